import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createTwoFilesPatch } from 'diff';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { folderWith } from '../support/files.ts';
import { inventedText } from '../support/invented.ts';

const token = inventedText(32);
const flaw = "exec('ls ' + req.query.name);";
const appWith = (call: string, key = `'${token}'`) => `const { exec, execFile } = require('child_process');
require('fs').writeFileSync(__dirname + '/ran', '');
const apiKey = ${key};
require('express')().get('/list', (req) => {
  ${call}
});
`;
const repair = "execFile('ls', ['--', String(Number(req.query.name))]);";

test("an editor's assistant scans, reads a path, and checks its fixes", async () => {
  const cwd = folderWith({ 'app.js': appWith(flaw), '.proofline.yml': 'deploy: { start: node app.js }' });
  const client = new Client({ name: 'editor', version: '1' });
  const strayOutput: Error[] = [];
  client.onerror = (error) => strayOutput.push(error);
  const command = { command: process.execPath, args: [packagePath('dist', 'cli.js'), 'mcp'] };
  await client.connect(new StdioClientTransport({ ...command, cwd, env: { XDG_CACHE_HOME: folderWith() } }));
  onTestFinished(() => client.close());
  const call = async (name: string, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const [{ text }] = content as [{ text: string }];
    expect(text).not.toContain(token);
    return isError ? { error: text } : JSON.parse(text);
  };

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'scan',
    'list_findings',
    'get_finding',
    'check_fix',
  ]);
  expect(await call('list_findings')).toEqual({ error: expect.stringContaining('Call scan first') });
  expect(await call('scan', { path: 'nowhere' })).toEqual({ error: 'There is no folder at nowhere.' });
  expect(await call('scan', { path: folderWith({ 'a.txt': 'Words.' }) })).toMatchObject({
    complete: false,
    clean: false,
    total: 0,
  });

  const scan = await call('scan');
  expect(scan).toMatchObject({
    complete: true,
    clean: false,
    findings: [
      { cwe: 78, line: 5 },
      { cwe: 798, line: 3 },
    ],
  });
  const [{ id }, secret] = scan.findings;
  expect(await call('list_findings', { limit: 1 })).toMatchObject({ findings: [{ id }], nextOffset: 1 });
  const { path, fix } = await call('get_finding', { id });
  expect([path[0].kind, path.at(-1).code, fix]).toEqual([
    'source',
    expect.stringContaining(`5:   ${flaw}`),
    expect.stringContaining('execFile'),
  ]);
  expect(await call('get_finding', { id: 'other' })).toEqual({ error: expect.stringContaining('that id') });

  const patched = (code: string) =>
    call('check_fix', { id, patch: createTwoFilesPatch('a/app.js', 'b/app.js', appWith(flaw), code) });
  expect(await patched(appWith(repair))).toMatchObject({ status: 'fixed' });
  expect(await patched(appWith(flaw.replace('ls', 'dir')))).toMatchObject({ status: 'not_fixed' });
  expect(readFileSync(join(cwd, 'app.js'), 'utf8')).toBe(appWith(flaw));

  const edited = async (code: string, finding = id) => {
    writeFileSync(join(cwd, 'app.js'), code);
    return (await call('check_fix', { id: finding })).status;
  };
  expect(await edited(appWith(`${flaw} // proofline-ignore: trust me`))).toBe('ignored');
  expect(await edited(appWith('const = ;', 'process.env.KEY'))).toBe('inconclusive');
  expect(await call('list_findings')).toMatchObject({ complete: false, clean: false, total: 0 });
  expect(await edited(appWith(flaw.replace('ls', 'dir')))).toBe('not_fixed');
  expect(await edited(appWith(repair))).toBe('fixed');
  expect(await edited(appWith(repair, 'process.env.KEY'), secret.id)).toBe('fixed');
  expect(await call('list_findings')).toMatchObject({ clean: true });
  expect([existsSync(join(cwd, 'ran')), strayOutput]).toEqual([false, []]);
});
