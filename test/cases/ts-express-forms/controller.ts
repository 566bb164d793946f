import { exec } from 'node:child_process';

export class HivesController {
  show(req, res) {
    res.send(this.heading(req.params.id)); // expect: CWE-79
  }

  rename = (req, res) => {
    exec(`label ${req.body.name}`); // expect: CWE-78
    res.json(req.body); // clean: CWE-79
  };

  private heading(id: string) {
    return `<h1>${id}</h1>`;
  }
}
