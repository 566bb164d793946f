import { randomUUID } from 'node:crypto';
import type { Project, Upload } from '../contract/index.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { checkZip } from '../sources/index.ts';
import { insertProject } from './create.ts';
import { newZipKey } from './files.ts';
import { lockProject, toProject } from './queries.ts';
import { refuseBadSource } from './source-check.ts';

const LONGEST_NAME = 255;

/** The blob is durable before `save` records it, so no row ever names a missing file. */
async function storeZip(
  { blobs }: Platform,
  projectId: string,
  upload: Upload,
  save: (zip: { zip_key: string; zip_name: string }) => Promise<Project>,
): Promise<Project> {
  await refuseBadSource(() => checkZip(upload.path));
  const key = newZipKey(projectId);
  const name = [...upload.fileName.replace(/\p{Cc}/gu, ' ').trim()].slice(0, LONGEST_NAME).join('');
  await blobs.put(key, upload.path);
  try {
    return await save({ zip_key: key, zip_name: name || 'upload.zip' });
  } catch (error) {
    // After any other error the commit may have happened, and a stray blob does less harm than a missing one.
    if (error instanceof RequestError) await blobs.remove(key);
    throw error;
  }
}

export function createZipProject(
  platform: Platform,
  organisationId: string,
  upload: Upload<{ name?: string }>,
): Promise<Project> {
  const id = randomUUID();
  return storeZip(platform, id, upload, (zip) =>
    insertProject(platform.db, {
      id,
      organisation_id: organisationId,
      name: upload.fields.name ?? zip.zip_name,
      code_provider: 'zip_upload',
      ...zip,
    }),
  );
}

export function replaceZip(platform: Platform, projectId: string, upload: Upload): Promise<Project> {
  return storeZip(platform, projectId, upload, (zip) =>
    platform.db.transaction().execute(async (tx) => {
      const project = await lockProject(tx, projectId);
      if (!project) throw notFound('Project');
      if (!project.zip_key) throw new RequestError(409, "This project's code doesn't come from a zip.");
      await tx.updateTable('projects').set(zip).where('id', '=', projectId).execute();
      await platform.queue.send(tx, 'blob.remove', { key: project.zip_key });
      return toProject(project);
    }),
  );
}
