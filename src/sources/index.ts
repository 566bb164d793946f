export { snapshotFolder } from './folder.ts';
export type { AddressPolicy, Resolver } from './git/address-policy.ts';
export { snapshotMergeBase } from './git/base.ts';
export { fetchGit } from './git/fetch.ts';
export { checkBranchName, checkGitUrl } from './git/url.ts';
export { defaultLimits, type Limits } from './limits.ts';
export { SourceError, type SourceErrorCode } from './source-error.ts';
export { checkZip, extractZip } from './zip/extract.ts';
