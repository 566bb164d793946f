const yaml = require('js-yaml');

require('express')().post('/settings', (req) => {
  yaml.load(req.body.text); // clean: CWE-502
});
