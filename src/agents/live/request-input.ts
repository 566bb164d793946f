import { z } from 'zod';
import type { RequestTemplate } from '../../core/proof.ts';
import { valuesOf } from '../../proof/index.ts';

const MAX_VALUE_LENGTH = 10_000;
const MAX_FIELDS = 30;
/** These say where a request goes and where it ends. */
const FRAMING = /^(host|content-length|transfer-encoding|connection|upgrade|expect|te|trailer)$/i;

export const pathInput = z
  .string()
  .max(2000)
  .regex(/^\/(?!\/)[!-[\]-~]*$/, 'Give a percent-encoded path such as /notes/1, never a URL.');

const fields = <Value extends z.ZodType>(value: Value) =>
  z
    .record(z.string().max(200), value)
    .refine((given) => Object.keys(given).length <= MAX_FIELDS, `Give at most ${MAX_FIELDS} fields.`)
    .refine((given) => JSON.stringify(given).length <= MAX_VALUE_LENGTH, 'The values are too long.')
    .optional();

export const requestInput = z.object({
  method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).default('GET'),
  path: pathInput,
  params: fields(z.string()).describe('Values for each :name in the path.'),
  query: fields(z.string()),
  body: fields(z.unknown()),
  encoding: z.enum(['json', 'form', 'multipart']).default('json'),
  headers: fields(z.string()),
});

export function toTemplate({
  method,
  path: address,
  encoding,
  ...parts
}: z.output<typeof requestInput>): RequestTemplate {
  const [, path = '/', search] = /^([^?#]*)([^#]*)/.exec(address) ?? [];
  const { params = {}, query = {}, body = {}, headers = {} } = parts;
  for (const [name, value] of Object.entries(headers)) {
    if (FRAMING.test(name) || !/^[\w-]+$/.test(name) || /[^ -~]/.test(value))
      throw new Error(`The header ${name} can't be set to that.`);
  }
  const values = [
    ...valuesOf('path', Object.entries(params)),
    ...valuesOf('query', [...new URLSearchParams(search), ...Object.entries(query)]),
    ...valuesOf('body', Object.entries(body)),
    ...valuesOf('header', Object.entries(headers)),
  ];
  return { method, path, values, encoding };
}
