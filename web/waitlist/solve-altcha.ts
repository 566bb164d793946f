import { sha256 } from '@noble/hashes/sha2.js';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Challenge } from '../../src/contract/index.ts';

const TRIES_BETWEEN_PAUSES = 10_000;

// A timer would be slowed to a crawl in a hidden tab.
function letPageRespond(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Finds the number behind an ALTCHA challenge. It hashes in script, because plain HTTP pages have no Web Crypto. */
export async function solveAltcha({ maxnumber, ...challenge }: Challenge): Promise<string> {
  const wanted = hexToBytes(challenge.challenge);
  for (let number = 0; number <= maxnumber; number++) {
    if (sha256(utf8ToBytes(challenge.salt + number)).every((byte, index) => byte === wanted[index])) {
      return btoa(JSON.stringify({ ...challenge, number }));
    }
    if (number % TRIES_BETWEEN_PAUSES === 0) await letPageRespond();
  }
  throw new Error('The challenge has no answer.');
}
