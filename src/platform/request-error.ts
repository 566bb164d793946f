/** A refusal that the caller caused. Its message is sent to them, so it names the cause and holds no secret. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: 400 | 401 | 402 | 403 | 404 | 409 | 413 | 415 | 429 | 503, message: string) {
    super(message);
    this.status = status;
  }
}

/** Also the answer for someone else's resource, so that an id reveals nothing. */
export function notFound(what: string): RequestError {
  return new RequestError(404, `${what} not found.`);
}
