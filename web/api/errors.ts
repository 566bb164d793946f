import { t } from 'i18next';

export class ApiError extends Error {
  /** Zero if no reply came. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function unreachable(): ApiError {
  return new ApiError(0, t('errors.unreachable'));
}

/** The server's own cause for a reply that isn't a success. */
export function refusal(status: number, text: string): ApiError {
  try {
    const cause: unknown = JSON.parse(text)?.error;
    return new ApiError(status, typeof cause === 'string' && cause !== '' ? cause : t('errors.unknown'));
  } catch {
    return new ApiError(status, t('errors.unparsable'));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : t('errors.unknown');
}

/** Whether the same request could succeed later. */
export function isTemporary(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status === 0 || error.status === 429 || error.status >= 500;
}
