import type { ProofTarget, RequestTemplate } from '../../core/proof.ts';
import type { HttpRequest } from './client.ts';

const BOUNDARY = 'proofline-boundary';

/** Text, a query operator such as `$ne`, or text that goes into a path without being escaped. */
export type Payload = string | { operator: string; operand: string | string[] } | { rawPath: string };

export interface BuiltRequest extends HttpRequest {
  fragment?: string;
}

type Field = [name: string, value: Payload];

function asText(value: Payload): string {
  if (typeof value === 'string') return value;
  return 'rawPath' in value ? value.rawPath : JSON.stringify({ [value.operator]: value.operand });
}

const isOperator = (value: Payload) => typeof value === 'object' && 'operator' in value;

function asPairs(fields: Field[]): [string, string][] {
  return fields.flatMap(([name, value]): [string, string][] => {
    if (!isOperator(value)) return [[name, asText(value)]];
    const key = `${name}[${value.operator}]${Array.isArray(value.operand) ? '[]' : ''}`;
    return [value.operand].flat().map((operand) => [key, operand]);
  });
}

function asQuery(fields: Field[]): string {
  return new URLSearchParams(asPairs(fields)).toString().replaceAll('+', '%20');
}

function encodeBody(fields: Field[], { encoding, values }: RequestTemplate): { type: string; body: string } {
  if (encoding === 'form') return { type: 'application/x-www-form-urlencoded', body: asQuery(fields) };
  if (encoding === 'json') {
    const members = fields.map(([name, value]) => {
      const isLiteral =
        isOperator(value) || values.some((own) => own.isJson && own.name === name && own.value === value);
      return `${JSON.stringify(name)}:${isLiteral ? asText(value) : JSON.stringify(asText(value))}`;
    });
    return { type: 'application/json', body: `{${members.join(',')}}` };
  }
  const parts = asPairs(fields).map(
    ([name, value]) =>
      `--${BOUNDARY}\r\nContent-Disposition: form-data; name=${JSON.stringify(name)}\r\n\r\n${value}\r\n`,
  );
  return { type: `multipart/form-data; boundary=${BOUNDARY}`, body: `${parts.join('')}--${BOUNDARY}--\r\n` };
}

function escaped(value: Payload): string {
  if (typeof value === 'object' && 'rawPath' in value) return value.rawPath;
  return encodeURIComponent(Buffer.from(asText(value)).toString());
}

/** `replaced` gives new values by their index, and `extra` adds fields to the body. */
export function buildRequest(
  template: RequestTemplate,
  replaced: Record<number, Payload> = {},
  extra: [string, string][] = [],
): BuiltRequest {
  const { method, path, values } = template;
  const fields = (part: string) =>
    values.flatMap(({ in: where, name, value }, index): Field[] =>
      where === part ? [[name, replaced[index] ?? value]] : [],
    );
  const inPath = new Map(fields('path'));
  const query = asQuery(fields('query'));
  const filled = path.replace(/:(\w+)/g, (written, name) =>
    inPath.has(name) ? escaped(inPath.get(name) ?? '') : written,
  );
  const headers = Object.fromEntries(fields('header').map(([name, value]) => [name.toLowerCase(), asText(value)]));
  const cookie = fields('cookie').map(([name, value]) => `${name}=${escaped(value)}`);
  if (cookie.length > 0) headers.cookie = cookie.join('; ');

  const [fragment] = fields('fragment').map(([name, value]) => (name && `${name}=`) + asText(value));
  const request = {
    method,
    path: query ? `${filled}?${query}` : filled,
    headers,
    fragment,
  };
  if (method === 'GET') return request;
  const { type, body } = encodeBody([...extra, ...fields('body')], template);
  return { ...request, headers: { ...headers, 'content-type': type }, body };
}

/** Such as `GET /books query.author`, as in a finding's `sources`. */
export function placeOf({ request, slot }: ProofTarget): string {
  const value = request.values[slot ?? -1];
  return `${request.method} ${request.path}${value ? ` ${value.in}${value.name && `.${value.name}`}` : ''}`;
}

export function pageRequest(path: string): RequestTemplate {
  return { method: 'GET', path, values: [], encoding: 'form' };
}

type Values = RequestTemplate['values'];

export function valuesOf(part: Values[number]['in'], pairs: Iterable<[string, unknown]>): Values {
  return [...pairs].map(([name, value]) =>
    typeof value === 'string'
      ? { in: part, name, value }
      : { in: part, name, value: JSON.stringify(value), isJson: true },
  );
}
