export { matchPath } from './paths.ts';
export { type FreshCopy, onFreshCopy, type ProofRequest, prove, type Running } from './prove.ts';
export { replayProof } from './replay.ts';
export { placeOf } from './web/requests.ts';
