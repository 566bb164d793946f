import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ensureOperator } from '../../src/accounts/operator.ts';
import { createZipProject, replaceZip } from '../../src/projects/zip.ts';
import { newFolder } from './databases.ts';
import { entriesOf, writeZip } from './zip-writer.ts';

/** Makes a zip project, or replaces one's zip, without the process that an upload starts to inspect it. */
export async function seedZip({ platform, client }, files, projectId?: string): Promise<string> {
  const upload = { path: join(await newFolder(), randomUUID()), fileName: 'app.zip', fields: {} };
  await writeFile(upload.path, writeZip(entriesOf(files)));
  const userId = await ensureOperator(platform.db);
  const project = projectId
    ? await replaceZip(platform, { userId, projectId }, upload)
    : await createZipProject(platform, { userId, organisationId: client.org }, upload);
  return project.id;
}
