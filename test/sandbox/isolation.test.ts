import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../support/files.ts';
import { deploy, listenOutside, openBox, processesNamed, runIn, SERVER, settingsWith, uniqueName } from './support.ts';

/** Open to every user, so that only the sandbox can be what keeps code out. */
function openFolder(files = {}) {
  const folder = folderWith(files);
  chmodSync(folder, 0o777);
  return folder;
}

test("code can't read or write the host's files", async () => {
  const folder = openFolder({ 'secret.txt': 'the secret' });
  const box = await openBox();

  expect(await runIn(box, `cat ${folder}/secret.txt`)).toMatchObject({
    code: 1,
    output: expect.stringContaining('No such file'),
  });
  expect(await runIn(box, `mkdir -p ${folder}; echo x > ${folder}/written.txt`)).toMatchObject({ code: 0 });
  expect(readdirSync(folder)).toEqual(['secret.txt']);
});

test('a folder of programs is read-only, and a data folder inside it is hidden', async () => {
  const folder = openFolder({ 'tool.txt': 'a tool', 'data/secret.txt': 'the secret' });
  const box = await openBox(settingsWith({ programFolders: [folder], hiddenFolders: [join(folder, 'data')] }));

  expect(await runIn(box, `cat ${folder}/tool.txt; ls -A ${folder}/data`)).toEqual({ code: 0, output: 'a tool' });
  for (const place of [folder, `${folder}/data`, '', '/dev']) {
    expect((await runIn(box, `touch ${place}/written.txt`)).output).toContain('Read-only file system');
  }
});

test('a data folder stays hidden however the folder of programs is named', async () => {
  const [slashed, linked, same] = [1, 2, 3].map(() => openFolder({ 'tool.txt': 'tool ', 'data/secret.txt': 'secret' }));
  const link = join(openFolder(), 'link');
  symlinkSync(linked, link);
  const programFolders = [`${slashed}/`, link, join(same, 'data')];
  const hiddenFolders = [slashed, linked, same].map((folder) => join(folder, 'data'));
  const box = await openBox(settingsWith({ programFolders, hiddenFolders }));
  const script = `cat {${slashed},${link},${same}}/{tool.txt,data/secret.txt} 2>/dev/null || true`;

  expect((await runIn(box, script)).output).toBe('tool tool ');
});

test("no process in a box has the server's environment", async () => {
  const secret = uniqueName();
  vi.stubEnv('SERVER_SECRET', secret);
  onTestFinished(() => vi.unstubAllEnvs());
  const { output } = await runIn(await openBox(), 'cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline || true');

  expect(output).toContain('HOME=/work/home');
  expect(output).not.toContain(secret);
});

test("code can't connect to a listener outside, by port or by abstract name", async () => {
  const { url, seen } = await listenOutside();
  const name = uniqueName();
  const abstract = createServer(() => seen.connections++).listen(`\0${name}`);
  onTestFinished(() => abstract.close());
  await once(abstract, 'listening');
  const box = await openBox();

  expect((await runIn(box, `curl -s ${url}`)).code).toBe(7);
  const script = `require('net').connect('\\0${name}').on('error', (error) => console.log(error.code))`;
  expect((await runIn(box, `node -e "${script}"`)).output).toContain('ECONNREFUSED');
  expect(seen.connections).toBe(0);
  expect(await (await fetch(url)).text()).toBe('outside');
});

test("one scan can't see another's files, processes or app, and its tools reach only its own app", async () => {
  const name = uniqueName();
  const outside = await listenOutside();
  const { app } = await deploy(
    { start: `echo x > /tmp/${name}; exec -a ${name} node server.js` },
    { files: { 'server.js': SERVER } },
  );
  const [other, tools] = [await openBox(), await app.openTools()];
  const look = `ls -A /tmp /work/app; cat /proc/[0-9]*/cmdline | tr '\\0' '\\n' | grep -x '[m]${name.slice(1)}' || true`;

  expect((await runIn(app.box, look)).output.match(new RegExp(name, 'g'))).toHaveLength(2);
  for (const box of [other, tools]) expect((await runIn(box, look)).output).toBe('/tmp:\n\n/work/app:\n');
  expect((await runIn(other, `curl -s localhost:${app.port}`)).code).toBe(7);
  expect((await runIn(tools, `curl -s localhost:${app.port}`)).output).toBe('hello');
  expect((await runIn(tools, `curl -s ${outside.url}`)).code).toBe(7);
});

test('code is root neither inside nor outside, and has no capabilities', async () => {
  const name = uniqueName();
  const { app } = await deploy({ start: `exec -a ${name} node server.js` });
  const [pid] = processesNamed(name);

  expect(statSync(`/proc/${pid}`).uid).not.toBe(0);
  expect(readFileSync(`/proc/${pid}/status`, 'utf8')).toMatch(/CapEff:\s0+\n[\s\S]*NoNewPrivs:\s1/);
  expect((await runIn(app.box, 'id -u')).output).toBe('1000\n');
});

test('a box answers any number of calls', async () => {
  const box = await openBox();
  await box.writeFile('/tmp/note', 'kept');
  for (let call = 0; call < 600; call++) await box.readFile('/tmp/note');

  expect(await box.readFile('/tmp/note')).toBe('kept');
});

test('large streams cross unchanged, and an unread one holds up no other', async () => {
  const box = await openBox();
  const sent = randomBytes(5 * 2 ** 20);
  box.run({ script: 'yes' });

  expect((await buffer(box.run({ script: 'cat' }).stdio.end(sent))).equals(sent)).toBe(true);
});
