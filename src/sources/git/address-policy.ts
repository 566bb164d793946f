import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { SourceError } from '../source-error.ts';

/** Gives a host name's IP addresses. */
export type Resolver = (host: string) => Promise<string[]>;

export interface AddressPolicy {
  /** Each is `host` or `host:port`. These may be private, and may use plain http. */
  allowedHosts?: readonly string[];
  resolver?: Resolver;
}

const systemResolver: Resolver = async (host) => (await lookup(host, { all: true })).map(({ address }) => address);
const globalIpv6 = ipaddr.parseCIDR('2000::/3');

/** False for loopback, private, link-local and reserved ranges, and for IPv6 forms that wrap such an address. */
export function isPublicAddress(text: string): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(globalIpv6));
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === 'http:' ? 80 : 443));
}

function isAllowedHost(url: URL, { allowedHosts = [] }: AddressPolicy): boolean {
  const names = [url.hostname, `${url.hostname}:${portOf(url)}`];
  return allowedHosts.some((host) => names.includes(host.trim().toLowerCase()));
}

/** The addresses at which a URL may be reached. Connect to these, since a second lookup could answer otherwise. */
export async function permittedAddresses(url: URL, policy: AddressPolicy): Promise<string[]> {
  const isAllowed = isAllowedHost(url, policy);
  if (url.protocol !== 'https:' && !(isAllowed && url.protocol === 'http:')) throw httpsOnly();

  const host = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = isIP(host) ? [host] : await (policy.resolver ?? systemResolver)(host).catch(() => []);
  if (addresses.length === 0) throw new SourceError('host_not_found', `The host ${host} wasn't found.`);
  if (isAllowed || addresses.every(isPublicAddress)) return addresses;
  throw new SourceError(
    'url_not_allowed',
    `The host ${host} is not on a public address. The server's operator can allow it.`,
  );
}

export function httpsOnly(): SourceError {
  return new SourceError('url_not_allowed', 'Only https URLs can be fetched, such as https://github.com/owner/name.');
}
