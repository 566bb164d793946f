import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP } from 'node:net';
import { codeOf } from '../../core/errors.ts';
import { type AddressPolicy, permittedAddresses, SourceError } from '../../sources/index.ts';

const LONGEST_WAIT_SECONDS = 10;

/** Owners read its message, so it holds no part of the URL or of the reply. */
export class Undelivered extends Error {
  /** Trying again wouldn't help. */
  readonly isFinal: boolean;

  constructor(message: string, isFinal: boolean) {
    super(message);
    this.isFinal = isFinal;
  }
}

export async function checkedAddresses(url: URL, policy: AddressPolicy): Promise<string[]> {
  try {
    return await permittedAddresses(url, policy);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    if (error.code === 'host_not_found') throw new Undelivered("The URL's host wasn't found.", false);
    const remedy = "The server's operator can allow others with NOTICE_ALLOWED_HOSTS.";
    throw new Undelivered(`The URL must use https, and its host must be on a public address. ${remedy}`, true);
  }
}

/** Connects to the very addresses that it checked, follows no redirect, and reads nothing but the reply's status. */
export async function postJson(url: URL, body: string, headers: object, policy: AddressPolicy): Promise<void> {
  const addresses = (await checkedAddresses(url, policy)).map((address) => ({ address, family: isIP(address) }));
  const signal = AbortSignal.timeout(LONGEST_WAIT_SECONDS * 1000);
  const options = {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'user-agent': 'Proofline', ...headers },
    agent: false,
    autoSelectFamily: true,
    lookup: (_host: string, _options: object, answer: () => void) => process.nextTick(answer, null, addresses),
    signal,
  };
  const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options as object);
  let status: number;
  try {
    // A 101 closes the request with no response and no error, so the wait needs the signal too.
    const [reply] = (await once(request.end(body), 'response', { signal })) as [IncomingMessage];
    status = reply.statusCode ?? 0;
  } catch (error) {
    if (signal.aborted) throw new Undelivered(`There was no answer in ${LONGEST_WAIT_SECONDS} seconds.`, false);
    throw new Undelivered(`The connection failed (${codeOf(error) ?? 'no answer'}).`, false);
  } finally {
    request.on('error', () => {}).destroy();
  }
  if (status >= 200 && status < 300) return;
  if (status >= 300 && status < 400) throw new Undelivered("The answer was a redirect, which isn't followed.", true);
  throw new Undelivered(`The answer was HTTP ${status}.`, status < 500 && status !== 408 && status !== 429);
}
