import * as z from 'zod';
import { STATE_MINUTES } from '../../src/contract/index.ts';

const STATE_KEY = 'idp-github-state';

const tripSchema = z.object({
  current_date: z.number(),
  state: z.string(),
  /** The organisation that an install is for. */
  organisation_id: z.string().optional(),
  /** Set if the operator is linking their identity, which returns to the sign-in's address. */
  links_identity: z.boolean().optional(),
  return_to: z.string().optional(),
});

export type Trip = z.output<typeof tripSchema>;
type Details = Omit<Trip, 'current_date' | 'state'>;

export function rememberTrip(state: string, details: Details = {}): void {
  localStorage.setItem(STATE_KEY, JSON.stringify({ current_date: Date.now(), state, ...details }));
}

export function leaveForGitHub({ url, state }: { url: string; state: string }, details?: Details): void {
  rememberTrip(state, details);
  window.location.assign(url);
}

/** Gives the trip that this browser began, and forgets it. */
export function takeTrip(): Trip | undefined {
  const stored = localStorage.getItem(STATE_KEY);
  localStorage.removeItem(STATE_KEY);
  try {
    return tripSchema.parse(JSON.parse(stored ?? ''));
  } catch {
    return undefined;
  }
}

type Arrival = { code: string; state: string; problem?: undefined } | { problem: Problem };
type Problem = 'code_missing' | 'state_missing' | 'state_mismatch';

/** Someone else's code, sent in a link, would sign this browser in to their account. The state rules that out. */
export function checkArrival(query: URLSearchParams, trip: Trip | undefined): Arrival {
  const code = query.get('code');
  const state = query.get('state');
  if (!code) return { problem: 'code_missing' };
  if (!state) return { problem: 'state_missing' };
  if (trip?.state !== state || Date.now() - trip.current_date > STATE_MINUTES * 60_000) {
    return { problem: 'state_mismatch' };
  }
  return { code, state };
}
