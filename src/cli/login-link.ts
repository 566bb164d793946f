import { existsSync } from 'node:fs';
import { createOperatorLink, LOGIN_LINK_QUESTION } from '../accounts/login-link.ts';
import { dataFolderAt } from '../platform/data-folder.ts';
import { askLockHolder } from '../platform/folder-lock.ts';
import { createLog } from '../platform/log.ts';
import { openStorage } from '../platform/platform.ts';
import { loadSettings, publicUrlOf, type Settings } from '../platform/settings.ts';

/** Only one process may open the embedded database, so a running server makes the link for us. */
async function linkFromRunningServer({ DATA_DIR }: Settings): Promise<string | undefined> {
  const { lock, database } = dataFolderAt(DATA_DIR);
  const link = existsSync(lock) ? await askLockHolder(lock, LOGIN_LINK_QUESTION) : undefined;
  if (link || existsSync(database)) return link;
  // A link into a new, empty database would be no use to a server that runs elsewhere.
  throw new Error(
    `There is no database in ${DATA_DIR}. Start the server first, and run this with its DATA_DIR or DATABASE_URL.`,
  );
}

async function linkFromDatabase(settings: Settings): Promise<string> {
  const storage = await openStorage(settings, createLog(settings));
  try {
    return await createOperatorLink(storage.db, publicUrlOf(settings));
  } finally {
    await storage.close();
  }
}

export async function loginLink(): Promise<void> {
  const settings = loadSettings();
  const link = settings.DATABASE_URL ? undefined : await linkFromRunningServer(settings);
  process.stdout.write(`${link ?? (await linkFromDatabase(settings))}\n`);
}
