(function ($) {
  const tab = decodeURIComponent(location.hash.slice(1));
  $(tab).show(); // expect: CWE-79
  $(location.hash).show(); // clean: CWE-79
  $(`.tab-${tab}`).show(); // clean: CWE-79
  $(document).find(tab).show(); // clean: CWE-79
  $(`<li>${tab}</li>`).appendTo('ul'); // expect: CWE-79
  $('<li>').text(tab).appendTo('ul'); // clean: CWE-79
  $('#tabs').find('h2').html(tab); // expect: CWE-79

  $.fn.caption = function (options) {
    const settings = $.extend({}, { text: '' }, options);
    $(this).append(`<p>${settings.text}</p>`); // expect: CWE-79
  };
})(jQuery);
