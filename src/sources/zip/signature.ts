import { open } from 'node:fs/promises';

/** Whether a file holds these bytes, given as Latin-1 text, at an offset. */
export async function hasSignature(path: string, signature: string, offset = 0): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(signature.length), 0, signature.length, offset);
    return buffer.toString('latin1', 0, bytesRead) === signature;
  } finally {
    await file.close();
  }
}
