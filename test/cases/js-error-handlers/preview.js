const scratch = document.implementation.createHTMLDocument('').createElement('div');
scratch.innerHTML = decodeURIComponent(location.hash); // clean: CWE-79
document.createElement('div').innerHTML = decodeURIComponent(location.hash); // expect: CWE-79
