import { blank } from '../../util.ts';

const UNREADABLE = /@[\w.]+(?=\s*\.\.\.)|^import\s+module\s+[\w.]+\s*;|(?<=\b(?:case|instanceof)\s+)final(?=\s)/gm;

/** Blanks the valid Java that the grammar can't parse, none of which runs. */
export const mend = (text: string) => text.replace(UNREADABLE, blank);
