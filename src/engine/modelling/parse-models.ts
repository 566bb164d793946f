/** Run by the build, so that no scan has to parse the built-in models. */
import { runtimes } from '../languages/runtimes.ts';
import { saveParsedModels } from './load.ts';

for (const { language } of runtimes) await saveParsedModels(language);
