import { execFile, execSync, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import vm from 'node:vm';
import crossSpawn from 'cross-spawn';
import { $, execa, execaCommand } from 'execa';
import express from 'express';
import { evaluate } from 'mathjs';
import puppeteer from 'puppeteer';
import { quote } from 'shell-quote';
import shell from 'shelljs';
import { Client } from 'ssh2';

const app = express();
const run = promisify(execFile);

app.post('/size', async (req, res) => {
  const { folder } = req.body;
  await run('du', ['-sh', '--', folder]); // clean: CWE-78
  await run('/bin/bash', ['-c', `du ${folder}`]); // expect: CWE-78
  spawn('sh', ['-c', 'du "$1"', 'sh', folder]); // clean: CWE-78
  execFile('du', [folder], { shell: true }, () => {}); // expect: CWE-78
  crossSpawn('du', [folder], { shell: false }); // clean: CWE-78
  crossSpawn(folder); // expect: CWE-78
  await execa('git', ['ls-remote', folder]); // expect: CWE-78
  await execa('git', ['ls-remote', '--', folder]); // clean: CWE-78
  await execaCommand(`du ${folder}`); // expect: CWE-78
  await $`du -- ${folder}`; // clean: CWE-78
  shell.exec(`du ${folder}`); // expect: CWE-78
  new Client().exec(`du ${folder}`); // expect: CWE-78
  execSync(quote(['du', '--', folder])); // clean: CWE-78
  res.end();
});

app.post('/calculate', async (req, res) => {
  const { formula, url } = req.body;
  vm.runInNewContext(formula); // expect: CWE-94
  vm.runInNewContext('formula.length', { formula }); // clean: CWE-94
  evaluate(formula); // expect: CWE-94
  const page = await (await puppeteer.launch()).newPage();
  await page.goto(url); // expect: CWE-918
  await page.evaluate(`show(${formula})`); // expect: CWE-94
  await page.evaluate((text) => show(text), formula); // clean: CWE-94
  res.end();
});
