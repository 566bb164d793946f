const yaml = require('js-yaml');

require('express')().post('/settings', (req) => {
  yaml.load(req.body.text); // expect: CWE-502
  yaml.load(req.body.text, { schema: yaml.JSON_SCHEMA }); // clean: CWE-502
  yaml.safeLoad(req.body.text); // clean: CWE-502
});
