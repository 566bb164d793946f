import type { RequestTemplate } from '../core/proof.ts';
import { MASK } from '../sandbox/index.ts';

const TOKEN_NAME = /(token|jwt|api[_-]?key|sess(ion)?[_-]?(id|key)?|^sid|^auth)$/i;
const MIN_LENGTH = 8;

const isToken = (name: string, value: string) => TOKEN_NAME.test(name) && value.length >= MIN_LENGTH;

/** The values in a request's address that may stand for a session, by name. */
export function tokensOf({ path, values }: Pick<RequestTemplate, 'path' | 'values'>): [string, string][] {
  const inPath = new URLSearchParams(/\?.*/s.exec(path)?.[0]);
  const given = values.flatMap((each): [string, string][] => (each.in === 'query' ? [[each.name, each.value]] : []));
  return [...inPath, ...given].filter(([name, value]) => isToken(name, value));
}

export const maskedTokensOf = (request: RequestTemplate) =>
  tokensOf(request).flatMap(([name, value]) => (value === MASK ? [name] : []));

/** A stored request with this deployment's tokens in place of its masks. */
export function withTokens(request: RequestTemplate, tokens: Map<string, string>): RequestTemplate {
  const path = request.path.replace(/(?<=[?&])([^=&]+)=\[masked\]/g, (written, name) => {
    const token = tokens.get(name);
    return token ? `${name}=${encodeURIComponent(token)}` : written;
  });
  const values = request.values.map((each) =>
    each.in === 'query' && each.value === MASK ? { ...each, value: tokens.get(each.name) ?? MASK } : each,
  );
  return { ...request, path, values };
}
