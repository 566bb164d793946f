import { extensionOf, frontEndFor } from './languages/index.ts';

export { analyse } from './analyse.ts';
export { ModelError } from './modelling/catalogue.ts';
export { ruleHelp, rules } from './rules/rules.ts';
export type { EngineInput, EngineResult, ModelText, Trace } from './types.ts';

/** Whether a front end reads files with this name's extension. */
export function isSupportedFile(path: string): boolean {
  return frontEndFor(extensionOf(path)) !== undefined;
}
