export type SourceErrorCode =
  | 'path_unreadable'
  | 'too_large'
  | 'too_many_entries'
  | 'zip_corrupt'
  | 'zip_encrypted'
  | 'zip_escapes'
  | 'zip_unsupported'
  | 'url_invalid'
  | 'url_not_allowed'
  | 'host_not_found'
  | 'repository_not_found'
  | 'ref_not_found'
  | 'fetch_failed'
  | 'fetch_timed_out'
  | 'history_missing';

/** The code that a user gave can't be read. The message names the cause, and is meant for that user. */
export class SourceError extends Error {
  override readonly name = 'SourceError';

  constructor(
    readonly code: SourceErrorCode,
    message: string,
  ) {
    super(message);
  }
}
