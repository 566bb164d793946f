import { exec } from 'node:child_process';
import type { Router } from 'express';
import { body, param, validationResult } from 'express-validator';

const rules = [body('frames').trim().isInt(), body('name').escape()];

export function addScales(router: Router) {
  router.post('/scales', rules, (req, res) => {
    if (!validationResult(req).isEmpty()) return res.sendStatus(400);
    exec(`weigh ${req.body.frames}`); // clean: CWE-78
    exec(`label ${req.body.name}`); // expect: CWE-78
    res.send(`<p>${req.body.name}</p>`); // clean: CWE-79
  });
  router.get('/scales/:id', param('id').isInt(), (req) => exec(`weigh ${req.params.id}`)); // expect: CWE-78
}
