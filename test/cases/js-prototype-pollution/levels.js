function copyInto(target, source) {
  for (const key of Object.keys(source)) {
    if (typeof source[key] === 'object') {
      target[key] = target[key] || {}; // clean: CWE-1321
      copyInto(target[key], source[key]);
    } else target[key] = source[key]; // expect: CWE-1321
  }
}

require('express')().post('/levels', (req) => copyInto({}, req.body));
