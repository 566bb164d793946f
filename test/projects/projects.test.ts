import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { api, MAX_ZIP_BYTES, pathOf } from '../../src/contract/index.ts';
import { uploadOf } from '../support/fixtures.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { BOOTSTRAP_TOKEN, eventually, suiteServer, zipForm } from '../support/server.ts';
import { writeZip } from '../support/zip-writer.ts';

const storedFiles = async (folder) => (await readdir(folder, { recursive: true })).filter((name) => name.includes('.'));

describe('projects', () => {
  const server = suiteServer('postgres');

  test('projects are listed newest first, a page at a time, and a new one shifts no page', async () => {
    const client = await server.addStranger();
    const ids = [];
    for (let day = 1; day <= 5; day++) {
      const id = await client.createProject({ type: 'sample' });
      await server.db
        .updateTable('projects')
        .set({ created_at: new Date(2020, 0, day) })
        .where('id', '=', id)
        .execute();
      ids.unshift(id);
    }
    const pages = await client.pages(api.projects.list, {}, { limit: 2 });
    expect(pages.map((page) => page.map(({ id }) => id))).toEqual([ids.slice(0, 2), ids.slice(2, 4), ids.slice(4)]);

    const { headers } = await client.send(api.projects.list, {}, { query: { limit: 4 } });
    await client.createProject({ type: 'sample' });
    const cursor = headers.get('link').match(/cursor=([\w-]+)/)[1];
    expect(await client.ok(api.projects.list, {}, { query: { cursor } })).toMatchObject([{ id: ids[4] }]);
  });

  test('replacing a zip drops the old one, and deleting the project drops the rest', async () => {
    const { client, db, platform } = server;
    const project = await client.createProject(uploadOf({ 'app.js': flawedApp() }));
    expect(await client.ok(api.projects.get, { project })).toMatchObject({ indexer_chunks_count: 1 });
    const [first] = await storedFiles(platform.folder.blobs);
    await client.ok(api.projects.replaceZip, { project }, { body: uploadOf({ 'main.js': flawedApp() }) });
    await eventually(async () => expect(await storedFiles(platform.folder.blobs)).not.toContain(first));
    expect((await client.scan(project)).findings).toMatchObject([{ file: 'main.js' }]);

    expect(await readdir(platform.folder.cache)).toContain(project);
    await client.ok(api.projects.delete, { project });
    expect((await client.send(api.projects.get, { project })).status).toBe(404);
    for (const table of ['scans', 'scan_reports', 'findings', 'sightings', 'finding_events'] as const) {
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
    await eventually(async () => {
      expect(await storedFiles(platform.folder.blobs)).toEqual([]);
      expect(await readdir(platform.folder.cache)).not.toContain(project);
    });
  });
});

describe('a zip upload', () => {
  const server = suiteServer('postgres');
  const good = writeZip([{ name: 'app.js', content: flawedApp() }]);

  async function expectNothingKept() {
    await eventually(async () => expect(await readdir(server.platform.folder.scratch)).toEqual([]));
    expect(await storedFiles(server.platform.folder.blobs)).toEqual([]);
    expect(await server.client.ok(api.projects.list)).toEqual([]);
  }

  function openUpload(headers = {}) {
    const upload = request(server.url + pathOf(api.projects.create, { org: server.client.org }), {
      method: 'POST',
      headers: {
        authorization: `Bearer ${BOOTSTRAP_TOKEN}`,
        'content-type': 'multipart/form-data; boundary=b',
        ...headers,
      },
    });
    upload.write('--b\r\nContent-Disposition: form-data; name="zip_upload"; filename="big.zip"\r\n\r\nPK');
    return upload.on('error', () => {});
  }

  test.each([
    ['not a zip', zipForm(Buffer.from('just some text')), /zip/i],
    ['empty', zipForm(Buffer.alloc(0)), /zip/i],
    ['cut short', zipForm(good.subarray(0, -30)), /corrupt/],
    ['encrypted', zipForm(writeZip([{ name: 'app.js', content: 'x'.repeat(40), flags: 1 }])), /encrypted/],
    ['escaping', zipForm(writeZip([{ name: '../app.js' }])), /\.\.\/app\.js/],
    ['sent with no type', zipForm(good, 'app.zip', {}), /^type:/],
    ['absent', new FormData(), /zip_upload: a zip file is required|can't be read/],
  ])('that is %s is refused with the cause', async (_case, body, cause) => {
    const reply = await server.client.send(api.projects.create, {}, { body });
    expect([reply.status, reply.body.error]).toEqual([400, expect.stringMatching(cause)]);
    await expectNothingKept();
  });

  test('that declares too large a size is refused before it is sent', async () => {
    const upload = openUpload({ 'content-length': MAX_ZIP_BYTES * 2 });
    const [reply] = await once(upload, 'response');
    expect([reply.statusCode, await json(reply)]).toEqual([
      413,
      { error: 'The zip is larger than the limit of 500 MB.' },
    ]);
    upload.destroy();
  });

  test('that declares no size is refused just past the limit', async () => {
    const upload = openUpload();
    const replied = once(upload, 'response');
    const megabyte = Buffer.alloc(2 ** 20, 'x');
    for (let sent = 0; sent < MAX_ZIP_BYTES; sent += megabyte.length) {
      await new Promise((written) => upload.write(megabyte, written));
    }
    upload.end('\r\n--b--\r\n');
    expect((await replied)[0].statusCode).toBe(413);
    await expectNothingKept();
  });

  test('that is abandoned leaves no file', async () => {
    const upload = openUpload();
    await eventually(async () => expect(await readdir(server.platform.folder.scratch)).toHaveLength(1));
    upload.destroy();
    await expectNothingKept();
  });

  test("is named after its file, unless it's given a name", async () => {
    const create = (...form) => server.client.ok(api.projects.create, {}, { body: zipForm(good, ...form) });
    expect(await create('Café 2.ZIP')).toMatchObject({
      name: 'Café 2.ZIP',
      code_provider: 'zip_upload',
      status: 'awaiting_deployment_instructions',
    });
    expect(await create('a.zip', { type: 'zip_upload', name: 'Büro' })).toMatchObject({ name: 'Büro' });
  });

  test("can't replace the code of another kind of project", async () => {
    const project = await server.client.createProject({ type: 'sample' });
    expect((await server.client.send(api.projects.replaceZip, { project }, { body: zipForm(good) })).status).toBe(409);
  });
});
