import type { DeploymentState } from './deployment.ts';

/** A request to the deployed app, less its login and its CSRF token. It has a path and never a host. */
export interface RequestTemplate {
  method: string;
  /** With `:name` for each value of the part `path`. */
  path: string;
  values: {
    in: 'path' | 'query' | 'body' | 'header' | 'cookie' | 'fragment';
    name: string;
    value: string;
    /** The value is a number, a list or the like, written as JSON. */
    isJson?: true;
  }[];
  encoding: 'form' | 'json' | 'multipart';
  /** The page that holds its form, and so a fresh CSRF token. */
  formPage?: string;
}

/** Where a check puts its marker. */
export interface ProofTarget {
  request: RequestTemplate;
  /** An index in `request.values`. A flag's leak has none. */
  slot?: number;
  /** A test login's name. With none, the request is anonymous. */
  login?: string;
  /** False if the code behind it only reads, so that a probe may widen what a query matches. */
  mayWrite?: boolean;
  /** The name of the flag that leaked. */
  flag?: string;
  /** What the same visitor sends first, for a leak that takes several steps. */
  before?: RequestTemplate[];
}

/** A request and its reply as HTTP text: untrusted, clipped, and with secrets and logins masked. */
export interface Exchange {
  request: string;
  status: number;
  reply: string;
}

/** Plain JSON. Store it whole, and hand it to a later audit to replay. */
export interface Proof {
  version: 1;
  /** The rule whose verifier made it. */
  rule: string;
  /** The deployment's folder. */
  folder: string;
  target: ProofTarget;
  /** What was seen, as plain text. */
  summary: string;
  control: Exchange;
  probe: Exchange;
  /** Where the proof is a difference: the probe again, with a false condition. */
  contrast?: Exchange;
  /** Sends the probe to the developer's own copy on localhost. */
  curl: string;
  /** A PNG, in base64. */
  screenshot?: string;
}

export interface StoredProof {
  /** The caller's own key, which the replay gives back. */
  id: string;
  proof: Proof;
}

export interface Replay {
  id: string;
  rule: string;
  /** Such as `GET /books query.author`. */
  place: string;
  /** `fix_verified` needs the control to work still, and every probe to be answered and to fail. */
  outcome: 'still_open' | 'fix_verified' | 'inconclusive';
  reason: string;
  /** The fresh proof, when it is still open. */
  proof?: Proof;
}

/** Why a finding stays `traced`. Neither outcome clears it. */
export interface ProofAttempt {
  outcome: 'not_confirmed' | 'not_tried';
  reason: string;
}

export interface LoginResult {
  folder: string;
  name: string;
  /** Set if it failed, which fails the layer. */
  failure?: string;
}

/** What the proof layer did. */
export interface ProofReport {
  /** Each in its last state. Empty if there were no instructions. */
  deployments: DeploymentState[];
  logins: LoginResult[];
  replays: Replay[];
  pagesCrawled: number;
  requestsSent: number;
  /** After the findings, every other known input is tried, until the time for that runs out. */
  inputsTried: number;
  inputsLeft: number;
}

/** Checks against one deployment. */
export interface ProofProgress {
  type: 'proving';
  folder: string;
  done: number;
  total: number;
}
