import type { Settings } from '../../platform/settings.ts';
import { readSandboxSettings, type SandboxSettings } from '../../sandbox/index.ts';

const read = new WeakMap<Settings, Promise<SandboxSettings>>();

/** Read once, and only when needed, since it asks npm and pip for their registries. */
export function sandboxSettingsOf(settings: Settings): Promise<SandboxSettings> {
  const known = read.get(settings) ?? readSandboxSettings({ ...process.env, ...settings.sandbox }, [settings.DATA_DIR]);
  read.set(settings, known);
  return known;
}

/** A bad value stops the start, like any other setting's. */
export async function checkSandboxSettings(settings: Settings): Promise<void> {
  if (Object.keys(settings.sandbox).length > 0) await sandboxSettingsOf(settings);
}
