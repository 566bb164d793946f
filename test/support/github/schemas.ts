import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { packagePath } from '../../../src/core/package-root.ts';

const samples = { 'date-time': '2026-01-01T00:00:00Z', uri: 'https://github.test/', email: 'someone@example.test' };

/** One of GitHub's published descriptions. The package's index would load 400 MB, so one file is read. */
class Description {
  readonly document;
  readonly #ajv = addFormats(new Ajv({ strict: false, logger: false, validateSchema: false, inlineRefs: false }));
  readonly #added = new Set<string>();

  constructor(name: string) {
    const text = readFileSync(
      packagePath('node_modules', '@octokit', name, 'generated', 'api.github.com.json'),
      'utf8',
    );
    this.document = JSON.parse(text);
  }

  resolve(node) {
    return node?.$ref
      ? this.resolve(
          node.$ref
            .split('/')
            .slice(1)
            .reduce((at, key) => at[key], this.document),
        )
      : node;
  }

  /** As JSON Schema, with the schemas that it refers to registered. */
  #convert(node) {
    if (Array.isArray(node)) return node.map((each) => this.#convert(each));
    if (node === null || typeof node !== 'object') return node;
    if (typeof node.$ref === 'string') {
      const name = node.$ref.split('/').at(-1);
      if (!this.#added.has(name)) {
        this.#added.add(name);
        this.#ajv.addSchema(this.#convert(this.resolve(node)), name);
      }
      return { $ref: name };
    }
    const { nullable, example, examples, discriminator, ...rest } = node;
    const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, this.#convert(value)]));
    return nullable === true ? { anyOf: [{ type: 'null' }, schema] } : schema;
  }

  readonly #validators = new Map();

  /** What is wrong with `value`, if anything. */
  check(schema, value): string | undefined {
    if (!this.#validators.has(schema)) this.#validators.set(schema, this.#ajv.compile(this.#convert(schema)));
    const validate = this.#validators.get(schema);
    return validate(value) ? undefined : this.#ajv.errorsText(validate.errors);
  }

  /** `given`, with a plain value for each required field that it leaves out. */
  fill(node, given?) {
    const schema = this.resolve(node) ?? {};
    if (given !== undefined && (given === null || typeof given !== 'object')) return given;
    const types = [schema.type].flat();
    if (given === undefined && (schema.nullable || types.includes('null'))) return null;
    const choice = (schema.oneOf ?? schema.anyOf)?.find((each) => given === undefined || each.type !== 'null');
    if (choice && !schema.properties) return this.fill(choice, given);
    if (schema.allOf) return schema.allOf.reduce((value, part) => this.fill(part, value), given);
    if (Array.isArray(given)) return given.map((item) => this.fill(schema.items, item));
    if (given !== undefined || schema.properties || types.includes('object')) {
      const defined = Object.keys(given ?? {}).filter((name) => given[name] !== undefined);
      const names = [...new Set([...(schema.required ?? []), ...defined])];
      return Object.fromEntries(names.map((name) => [name, this.fill(schema.properties?.[name], given?.[name])]));
    }
    if (schema.enum) return schema.enum[0];
    if (types.includes('array')) return [];
    if (types.includes('boolean')) return false;
    return types.includes('integer') || types.includes('number') ? 1 : (samples[schema.format] ?? 'x');
  }
}

const rest = new Description('openapi');
const webhooks = new Description('openapi-webhooks');

const jsonSchemaOf = (description: Description, part) =>
  description.resolve(part)?.content?.['application/json']?.schema;

/** One documented call, such as `GET /repos/{owner}/{repo}`. */
export function operationOf(route: string) {
  const [method, path] = route.split(' ');
  const operation = rest.document.paths[path]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub documents no ${route}`);
  const parameters = (operation.parameters ?? []).map((each) => rest.resolve(each));
  const bodySchema = jsonSchemaOf(rest, operation.requestBody);

  function checkParameters(place: string, given: Record<string, string>) {
    return Object.entries(given).map(([name, text]) => {
      const parameter = parameters.find((each) => each.in === place && each.name === name);
      if (!parameter) return `${name} isn't a parameter`;
      const { type } = rest.resolve(parameter.schema);
      const problem = rest.check(parameter.schema, type === 'integer' || type === 'boolean' ? JSON.parse(text) : text);
      return problem && `${name}: ${problem}`;
    });
  }

  function checkBody(body) {
    if (body === undefined) return operation.requestBody?.required ? ['the body is missing'] : [];
    // The schemas allow extra fields, which would let a misspelt one through.
    const known = rest.resolve(bodySchema)?.properties ?? (bodySchema ? body : {});
    const unknown = Object.keys(body).filter((name) => !(name in known));
    return [bodySchema && rest.check(bodySchema, body), ...unknown.map((name) => `${name} isn't a field`)];
  }

  return {
    successStatus: Number(Object.keys(operation.responses).find((status) => status.startsWith('2'))),
    problemsOf: ({ params, query, body }): string[] =>
      [...checkParameters('path', params), ...checkParameters('query', query), ...checkBody(body)].filter(Boolean),
    fillReply: (status: number, body) => rest.fill(jsonSchemaOf(rest, operation.responses[status]), body),
  };
}

/** A whole payload for an event such as `pull_request.opened`. Throws unless it matches GitHub's schema. */
export function payloadOf(event: string, given: object) {
  const described = webhooks.document.webhooks[event.replace(/[._]/g, '-')];
  if (!described) throw new Error(`GitHub documents no ${event} event`);
  const schema = jsonSchemaOf(webhooks, described.post.requestBody);
  const payload = webhooks.fill(schema, given);
  const problem = webhooks.check(schema, payload);
  if (problem) throw new Error(`GitHub would never send this ${event}: ${problem}`);
  return payload;
}
