export { snapshotFolder } from './folder.ts';
export { type AddressPolicy, permittedAddresses, type Resolver } from './git/address-policy.ts';
export { snapshotMergeBase } from './git/base.ts';
export { fetchGit } from './git/fetch.ts';
export { Mirror, type Remote } from './git/mirror.ts';
export { checkBranchName, checkGitUrl } from './git/url.ts';
export { defaultLimits } from './limits.ts';
export { SourceError } from './source-error.ts';
export { checkZip, extractZip, isZip } from './zip/extract.ts';
