export { analyse } from './analyse.ts';
export { ModelError } from './modelling/catalogue.ts';
export { ruleHelp, rules } from './rules/rules.ts';
export { tuneRuntimeForScanning } from './tune-runtime.ts';
export type { EngineInput, EngineResult, ModelText, Trace } from './types.ts';
