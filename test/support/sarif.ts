import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';

const library = pathToFileURL(createRequire(import.meta.url).resolve('@microsoft/sarif-multitool-ts'));
const schema = JSON.parse(readFileSync(new URL('../assets/sarif-2.1.0.schema.json', library), 'utf8'));
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

export function expectValidSarif(log: unknown) {
  validate(log);
  expect(validate.errors).toBeNull();
}
