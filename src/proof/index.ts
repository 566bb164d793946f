export { matchPath } from './paths.ts';
export { type ProofRequest, prove } from './prove.ts';
export { placeOf } from './web/requests.ts';
