// Nothing here loads the AI SDK.
export { costCeiling, MAX_AGENTS, MAX_STEPS, resolveLimits } from './cost.ts';
export { ModelSettingsError, modelName, parseModelSettings } from './settings.ts';
