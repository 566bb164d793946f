import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Acting } from '../accounts/change-organisation.ts';
import { recordAction } from '../accounts/record-action.ts';
import type { Download, Project, Upload } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { checkZip } from '../sources/index.ts';
import { addProject } from './create.ts';
import type { Editor } from './deployment/change-project.ts';
import { newZipKey } from './files.ts';
import { findProject, lockProject, toProject } from './queries.ts';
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
  { userId, organisationId }: Acting,
  upload: Upload<{ name?: string }>,
): Promise<Project> {
  const id = randomUUID();
  return storeZip(platform, id, upload, (zip) =>
    addProject(platform, userId, {
      id,
      organisation_id: organisationId,
      name: upload.fields.name ?? zip.zip_name,
      code_provider: 'zip_upload',
      ...zip,
    }),
  );
}

export async function getZip(db: Db, projectId: string): Promise<{ key: string; name: string }> {
  const project = await findProject(db, projectId);
  if (!project?.zip_key || !project.zip_name) throw notFound('Zip');
  return { key: project.zip_key, name: project.zip_name };
}

export async function downloadZip({ db, blobs, folder }: Platform, projectId: string): Promise<Download> {
  const { key, name } = await getZip(db, projectId);
  const path = join(folder.scratch, `download-${randomUUID()}.zip`);
  await blobs.get(key, path);
  // The open file outlives its name, so nothing is left however the download ends.
  const file = await open(path).finally(() => rm(path, { force: true }));
  return { fileName: name, contentType: 'application/zip', body: file.createReadStream() };
}

export function replaceZip(platform: Platform, { userId, projectId }: Editor, upload: Upload): Promise<Project> {
  return storeZip(platform, projectId, upload, (zip) =>
    platform.db.transaction().execute(async (tx) => {
      const project = await lockProject(tx, projectId);
      if (!project) throw notFound('Project');
      if (!project.zip_key) throw new RequestError(409, "This project's code doesn't come from a zip.");
      await tx.updateTable('projects').set(zip).where('id', '=', projectId).execute();
      await recordAction(tx, { userId, projectId, action: 'project.replace_zip', target: zip.zip_name });
      await platform.queue.send(tx, 'blob.remove', { key: project.zip_key });
      return toProject(project);
    }),
  );
}
