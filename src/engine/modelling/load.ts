import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { packagePath } from '../../core/package-root.ts';
import { Cache, hashOf } from '../cache.ts';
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

const builtInTexts = new Map<string, ModelText[]>();
const builtInModels = new Map<string, NamedModel[]>();

function textsOf(language: string): ModelText[] {
  const folder = packagePath('src', 'engine', 'models', language);
  return memo(builtInTexts, language, () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.yml'))
      .sort()
      .map((name) => ({ name: `${language}/${name}`, text: readFileSync(`${folder}/${name}`, 'utf8') })),
  );
}

const hashOfTexts = (texts: ModelText[]) => hashOf(texts.map(({ text }) => text).join('\0'));

/** The build parses the built-in models in advance. Code that runs from its source has no build to trust. */
function openParsed(language: string): Promise<Cache<NamedModel[]> | undefined> {
  return Cache.open(import.meta.url.endsWith('.ts') ? undefined : packagePath('dist'), `models-${language}`);
}

export async function saveParsedModels(language: string): Promise<void> {
  const cache = await openParsed(language);
  cache?.set(hashOfTexts(textsOf(language)), textsOf(language).map(parseModel));
  await cache?.save();
}

async function builtIn(language: string): Promise<NamedModel[]> {
  const texts = textsOf(language);
  const parsed = builtInModels.has(language) ? undefined : (await openParsed(language))?.get(hashOfTexts(texts));
  return memo(builtInModels, language, () => parsed ?? texts.map(parseModel));
}

/** A scan's library models. The built-in ones of a language are read only when it is met. */
export class Models {
  private constructor(
    private readonly texts: ModelText[],
    private readonly own: NamedModel[],
  ) {}

  /** Checks a user's models at once, so that a mistake in one doesn't wait for a scan. */
  static async load(texts: ModelText[], languages: string[]): Promise<Models> {
    const own = texts.map(parseModel);
    const stray = own.find(({ model }) => !languages.includes(model.language));
    if (stray) throw new ModelError(`${stray.name}: language must be one of ${languages.join(', ')}.`);
    const models = new Models(texts, own);
    for (const language of new Set(own.map(({ model }) => model.language))) await models.catalogue(language);
    return models;
  }

  hash(language: string): string {
    return hashOfTexts([...textsOf(language), ...this.texts]);
  }

  async catalogue(language: string): Promise<Catalogue> {
    return new Catalogue([
      ...(await builtIn(language)),
      ...this.own.filter(({ model }) => model.language === language),
    ]);
  }
}
