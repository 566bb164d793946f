import { RequestError } from '../platform/request-error.ts';
import { SourceError } from '../sources/index.ts';

/** Turns a fault in the user's zip or URL into a refusal of their call. */
export async function refuseBadSource<T>(check: () => Promise<T>): Promise<T> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    throw new RequestError(error.code === 'too_large' || error.code === 'too_many_entries' ? 413 : 400, error.message);
  }
}
