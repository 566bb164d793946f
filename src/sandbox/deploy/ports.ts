import type { Box } from '../sandbox.ts';

const LISTENING_SOCKET = /^\s*\d+: [\dA-F]+:([\dA-F]{4}) \S+ 0A /gm;

/** The lowest first, since debuggers and helpers tend to take high ones. */
export async function listeningPorts(box: Box): Promise<number[]> {
  const tables = await Promise.all(['tcp', 'tcp6'].map((name) => box.readFile(`/proc/net/${name}`)));
  const ports = [...tables.join('\n').matchAll(LISTENING_SOCKET)].map(([, hex = '']) => Number.parseInt(hex, 16));
  return [...new Set(ports)].sort((a, b) => a - b);
}
