function Frame() {
  this.leave = function (address) {
    document.location.href = address; // expect: CWE-601
  };
  this.listen = function (event) {
    this.leave(event.data);
  }.bind(this);
  window.addEventListener('message', this.listen);
}

new Frame();
