import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { packagePath } from '../../core/package-root.ts';
import type { ModelText } from '../types.ts';
import { Catalogue, ModelError } from './catalogue.ts';
import { type Model, modelSchema } from './schema.ts';

function parseModel({ name, text }: ModelText): { name: string; model: Model } {
  let document: unknown;
  try {
    document = load(text);
  } catch (error) {
    throw new ModelError(`${name} isn't valid YAML: ${(error as Error).message.split('\n')[0]}`);
  }
  const { data, error } = modelSchema.safeParse(document);
  if (data) return { name, model: data };
  const problems = error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  );
  throw new ModelError(`${name} isn't a valid model. ${problems.slice(0, 3).join('; ')}`);
}

let builtIn: ModelText[] | undefined;
const parsed = new WeakMap<ModelText, ReturnType<typeof parseModel>>();

function parseOnce(text: ModelText): ReturnType<typeof parseModel> {
  const model = parsed.get(text) ?? parseModel(text);
  parsed.set(text, model);
  return model;
}

export function builtInModels(): readonly ModelText[] {
  const folder = packagePath('src', 'engine', 'models');
  builtIn ??= readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.yml'))
    .sort()
    .map((name) => ({ name, text: readFileSync(`${folder}/${name}`, 'utf8') }));
  return builtIn;
}

/** Checks the models, and joins those of each language. */
export function loadCatalogues(texts: readonly ModelText[], languages: string[]): Map<string, Catalogue> {
  const models = texts.map(parseOnce);
  const stray = models.find(({ model }) => !languages.includes(model.language));
  if (stray) throw new ModelError(`${stray.name}: language must be one of ${languages.join(', ')}.`);
  return new Map(languages.map((id) => [id, new Catalogue(models.filter(({ model }) => model.language === id))]));
}
