import type { SkipReason } from '../../core/coverage.ts';

export const skipLabels: Record<SkipReason, string> = {
  test: 'test code',
  vendored: 'vendored code',
  generated: 'generated code',
  ignored: 'ignored by .proofline.yml',
  minified: 'minified',
  binary: 'binary',
  too_large: 'too large',
  link: 'link, not followed',
  unsupported_language: 'unsupported language',
  syntax_error: 'syntax error',
  over_budget: 'too complex to finish',
  unreadable: 'unreadable',
  engine_error: 'engine error',
};
