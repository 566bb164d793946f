import type { Project } from '../../src/contract/index.ts';

const presets = {
  light: { agents: 15, steps: 15 },
  medium: { agents: 60, steps: 15 },
  high: { agents: 150, steps: 15 },
};
const CHUNKS_PER_SHARE = 100;

export type Preset = keyof typeof presets;
export const presetNames = Object.keys(presets) as Preset[];

/** A project of more than 100 chunks gets more agents, in proportion. */
export function sizeOf(preset: Preset, { indexer_chunks_count: chunks }: Pick<Project, 'indexer_chunks_count'>) {
  const { agents, steps } = presets[preset];
  // Multiplied first, so that a rounding error can't add an agent.
  const num_agents = Math.ceil((agents * Math.max(chunks ?? 0, CHUNKS_PER_SHARE)) / CHUNKS_PER_SHARE);
  return { kind: 'manual', num_agents, max_steps: steps } as const;
}
