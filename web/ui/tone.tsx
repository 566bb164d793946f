import type { Icon } from '@primer/octicons-react';

export type ToneName = 'muted' | 'accent' | 'success' | 'attention' | 'severe' | 'danger' | 'done';

/** An icon in one of Primer's colours. It is decoration: the text beside it carries the meaning. */
export function Tone({ tone, icon: Glyph, size = 16 }: { tone: ToneName; icon: Icon; size?: number }) {
  return <Glyph fill={`var(--fgColor-${tone})`} size={size} />;
}
