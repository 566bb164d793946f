export * from './accounts.ts';
export * from './api.ts';
export * from './call.ts';
export * from './checks.ts';
export * from './findings.ts';
export * from './handler.ts';
export * from './projects.ts';
export * from './scans.ts';
