import { exec } from 'node:child_process';
import http from 'node:http';
import busboy from 'busboy';
import formidable from 'formidable';
import parseurl from 'parseurl';
import { Strategy } from 'passport-local';
import getRawBody from 'raw-body';

new Strategy((name, password, done) => exec(`id ${name}`, done)); // expect: CWE-78

http.createServer(async (req) => {
  exec(`logger ${parseurl(req).pathname}`); // expect: CWE-78
  exec(`logger ${await getRawBody(req)}`); // expect: CWE-78
  busboy({ headers: req.headers }).on('file', (name, file, { filename }) => exec(`touch ${filename}`)); // expect: CWE-78
  formidable().parse(req, (error, fields, files) => {
    exec(`label ${fields.name}`); // expect: CWE-78
    exec(`convert ${files.photo[0].filepath}`); // clean: CWE-78
    exec(`convert ${files.photo[0].originalFilename}`); // expect: CWE-78
  });
});
