const SNIFFED_BYTES = 4096;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

function utf16Encoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // With no byte order mark, source code still shows as a zero in nearly every other byte.
  const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const [first, second] = [bytes[2 * pair], bytes[2 * pair + 1]];
    if (first !== 0 && second === 0) little++;
    if (first === 0 && second !== 0) big++;
  }
  if (little > pairs * 0.6) return 'utf-16le';
  return big > pairs * 0.6 ? 'utf-16be' : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  const wide = utf16Encoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder(hasUtf8Mark ? 'utf-8' : 'windows-1252').decode(bytes);
  }
}

function looksBinary(text: string): boolean {
  const head = text.slice(0, SNIFFED_BYTES);
  let controls = 0;
  for (let index = 0; index < head.length; index++) {
    const code = head.charCodeAt(index);
    if (code < 9 || (code > 13 && code < 27)) controls++;
  }
  // One stray control character must not hide a source file from the scan.
  return controls > 2 && controls > head.length / 50;
}

/** A file's text with `\n` line ends and no byte order mark, however it was saved. Undefined if it is binary. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decodeBytes(bytes);
  return looksBinary(text) ? undefined : text.replace(/\r\n?/g, '\n');
}
