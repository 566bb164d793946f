import { CheckCircleFillIcon, CopyIcon, DownloadIcon, SkipIcon, XCircleFillIcon } from '@primer/octicons-react';
import { Button, Flash, Label, Stack } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { FindingPatch } from '../../src/contract/index.ts';
import { saveFile } from '../api/client.ts';
import { reveal } from '../code/reveal.ts';
import { copyText } from '../ui/clipboard.ts';
import { List, Row } from '../ui/list.tsx';
import { Muted, Section } from '../ui/page.tsx';
import { Tone } from '../ui/tone.tsx';
import styles from './patch.module.css';

const looks = {
  passed: { tone: 'success', icon: CheckCircleFillIcon, variant: 'success' },
  failed: { tone: 'danger', icon: XCircleFillIcon, variant: 'danger' },
  not_run: { tone: 'muted', icon: SkipIcon, variant: 'secondary' },
} as const;

function kindOf(line: string): string | undefined {
  if (/^(--- (a\/|\/dev\/null)|\+\+\+ b\/)/.test(line)) return 'file';
  return { '@': 'hunk', '+': 'added', '-': 'removed' }[line.charAt(0)];
}

function Diff({ diff }: { diff: string }) {
  const { t } = useTranslation();
  const lines = diff.replace(/\r?\n$/, '').split(/\r?\n/);
  return (
    <section className={styles.diff} aria-label={t('patch.diff')} translate="no">
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines never move
        <div key={index} data-kind={kindOf(line)}>
          {reveal(line)}
        </div>
      ))}
    </section>
  );
}

function Check({ check: { name, status, detail } }: { check: FindingPatch['checks'][number] }) {
  const { t } = useTranslation();
  const { tone, icon, variant } = looks[status];
  return (
    <li>
      <Row
        icon={<Tone tone={tone} icon={icon} />}
        title={t(`patch.check.${name}`)}
        details={reveal(detail)}
        trailing={<Label variant={variant}>{t(`patch.status.${status}`)}</Label>}
      />
    </li>
  );
}

export function Patch({ patch, rule }: { patch: FindingPatch; rule: string }) {
  const { t } = useTranslation();
  const { summary, diff, masked, checks } = patch;
  const actions = (
    <Stack direction="horizontal" gap="condensed" wrap="wrap">
      <Button
        size="small"
        leadingVisual={CopyIcon}
        onClick={() => copyText(diff, { copied: t('output.copied'), failed: t('output.copy_failed') })}
      >
        {t('patch.copy')}
      </Button>
      <Button
        size="small"
        leadingVisual={DownloadIcon}
        onClick={() => saveFile(`${rule}.patch`, new Blob([diff], { type: 'text/x-diff' }))}
      >
        {t('patch.download')}
      </Button>
    </Stack>
  );
  return (
    <Section title={t('patch.title')} actions={actions}>
      {checks.some(({ status }) => status === 'failed') && <Flash variant="warning">{t('patch.failed')}</Flash>}
      <p className={styles.summary}>{reveal(summary)}</p>
      <Diff diff={diff} />
      <Muted>{masked ? t('patch.masked') : t('patch.advice')}</Muted>
      <List label={t('patch.checks')}>
        {checks.map((check) => (
          <Check key={check.name} check={check} />
        ))}
      </List>
    </Section>
  );
}
