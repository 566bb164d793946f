const query = new URLSearchParams(location.search);
const title = document.getElementById('title');

title.innerHTML = query.get('name'); // expect: CWE-79
title.textContent = query.get('name'); // clean: CWE-79
title.innerHTML = `<a href="${location.origin}/">Home</a>`; // clean: CWE-79
title.insertAdjacentHTML('beforeend', window.name); // expect: CWE-79
document.write(decodeURIComponent(document.URL)); // expect: CWE-79
title.setAttribute('onclick', query.get('action')); // expect: CWE-79
title.setAttribute('title', query.get('action')); // clean: CWE-79
title.href = new URL(window.location).searchParams.get('link'); // expect: CWE-79

location.href = query.get('next'); // expect: CWE-601
window.location = location.hash.slice(1); // expect: CWE-601
location.assign(location.hash.replace('#', '')); // expect: CWE-601
window.open(query.get('next')); // expect: CWE-601
location.href = `/search?term=${query.get('term')}`; // clean: CWE-601
location.href = location.pathname + location.search; // clean: CWE-601
location.replace(location.hash); // clean: CWE-601
location.href = location.href.split('#')[0]; // clean: CWE-601

const script = document.createElement('script');
script.src = query.get('plugin'); // expect: CWE-79
document.createElement('img').src = query.get('photo'); // clean: CWE-79
setTimeout(`show('${query.get('tab')}')`, 10); // expect: CWE-94
setTimeout(() => console.log(query.get('tab')), 10); // clean: CWE-94

window.onmessage = (event) => eval(event.data.code); // expect: CWE-94
window.addEventListener('message', ({ data }) => {
  title.innerHTML = data.title; // expect: CWE-79
});
window.addEventListener('message', (event) => {
  if (event.origin !== 'https://hives.example') return;
  title.innerHTML = event.data.title; // clean: CWE-79
});

const nextIn = (address) => new URL(address).searchParams.get('next');
location.href = nextIn(location.href); // expect: CWE-601
document.querySelector('iframe').contentWindow.document.write(query.get('name')); // expect: CWE-79
