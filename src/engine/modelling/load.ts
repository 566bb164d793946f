import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { packagePath } from '../../core/package-root.ts';
import type { ModelText } from '../types.ts';
import { memo } from '../util.ts';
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

type NamedModel = ReturnType<typeof parseModel>;

const builtIn = new Map<string, NamedModel[]>();

function builtInModels(language: string): NamedModel[] {
  const folder = packagePath('src', 'engine', 'models', language);
  return memo(builtIn, language, () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.yml'))
      .sort()
      .map((name) => parseModel({ name: `${language}/${name}`, text: readFileSync(`${folder}/${name}`, 'utf8') })),
  );
}

/** Checks a user's models at once. Gives each language's catalogue, whose own models are read only when it is asked for. */
export function catalogueLoader(texts: ModelText[], languages: string[]): (language: string) => Catalogue {
  const models = texts.map(parseModel);
  const stray = models.find(({ model }) => !languages.includes(model.language));
  if (stray) throw new ModelError(`${stray.name}: language must be one of ${languages.join(', ')}.`);

  const catalogues = new Map<string, Catalogue>();
  const catalogueOf = (language: string) =>
    memo(
      catalogues,
      language,
      () => new Catalogue([...builtInModels(language), ...models.filter(({ model }) => model.language === language)]),
    );
  for (const { model } of models) catalogueOf(model.language);
  return catalogueOf;
}
