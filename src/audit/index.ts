export { ruleHelp, rules } from '../engine/index.ts';
export { type AuditInput, audit } from './audit.ts';
export { Config } from './config/config.ts';
export { ConfigError } from './config/config-error.ts';
export { loadConfig } from './config/load.ts';
export { type Match, type Matchable, type Matching, matchFindings } from './match.ts';
