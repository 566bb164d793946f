// These reorder or hide the text around them, so that code could show as something it isn't.
const INVISIBLE = /[\p{Bidi_Control}\u200b\u2028\u2029\ufeff]|(?![\t\n])\p{Cc}/gu;

/** Spells out invisible control characters in text that comes from a scanned tree. */
export function reveal(text: string): string {
  return text.replace(INVISIBLE, (character) => {
    return `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`;
  });
}
