export * from './shade.mjs';
export * as tools from './tools.mjs';
export { feed as default } from './tools.mjs';
