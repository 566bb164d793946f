jQuery.fn.badge = function (text) {
  this[0].innerHTML = text; // clean: CWE-79
};
