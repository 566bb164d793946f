location.href = location.href.split('=')[1]; // expect: CWE-601
location.href = location.href.split('#')[0];
location.href = location.href.split('?')[0] + '?a=1';
location.replace(new URL(location.href).searchParams.get('n')); // expect: CWE-601
window.addEventListener('hashchange', (e) => { document.body.innerHTML += decodeURIComponent(e.newURL); }); // expect: CWE-79
