import { Label, Link as PrimerLink } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Finding, FindingDetail, FindingProof } from '../../src/contract/index.ts';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';
import { useProject } from '../projects/project-layout.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Fields } from '../ui/fields.tsx';
import { Output } from '../ui/output.tsx';
import { Fact, Muted, Section } from '../ui/page.tsx';
import styles from './finding.module.css';

const replayColours = { fix_verified: 'done', still_open: 'danger', inconclusive: 'attention' } as const;

export function ReplayLabel({ outcome }: { outcome: keyof typeof replayColours }) {
  const { t } = useTranslation();
  return <Label variant={replayColours[outcome]}>{t(`proof.replay.${outcome}`)}</Label>;
}

/** Only what the running app showed: being traced is the usual case, and gets no label. */
export function ProofLabels({ finding: { evidence, replay } }: { finding: Finding }) {
  const { t } = useTranslation();
  return (
    <>
      {evidence === 'confirmed' && <Label variant="primary">{t(`finding.evidence.${evidence}.name`)}</Label>}
      {evidence === 'imported' && <Label>{t(`finding.evidence.${evidence}.name`)}</Label>}
      {replay?.outcome === 'fix_verified' && <ReplayLabel outcome={replay.outcome} />}
    </>
  );
}

export function ProofFacts({ finding: { proof_attempt: attempt, replay } }: { finding: FindingDetail }) {
  const { t } = useTranslation();
  const { params } = useProject();
  return (
    <>
      {attempt && (
        <Fact name={t('proof.title')}>
          {t(`proof.attempt.${attempt.outcome}`)}
          <Muted>{reveal(attempt.reason)}</Muted>
        </Fact>
      )}
      {replay && (
        <Fact name={t('proof.last_replay')}>
          <PrimerLink as={Link} to={paths.scan({ ...params, scan: replay.scan_id })}>
            {t(`proof.replay.${replay.outcome}`)}
          </PrimerLink>
          <Muted>{reveal(replay.reason)}</Muted>
        </Fact>
      )}
    </>
  );
}

export function Proof({ proof }: { proof: FindingProof }) {
  const { t } = useTranslation();
  return (
    <Section title={t('proof.title')}>
      <p className={styles.impact}>{reveal(proof.summary)}</p>
      {proof.login && <Muted>{t('proof.login', { name: proof.login })}</Muted>}
      <Output title={t('proof.request')} text={proof.probe.request} />
      <Output title={t('proof.reply')} text={proof.probe.reply} />
      {proof.contrast && <Output title={t('proof.contrast_request')} text={proof.contrast.request} />}
      {proof.contrast && <Output title={t('proof.contrast_reply')} text={proof.contrast.reply} />}
      {proof.screenshot && (
        <img
          className={styles.screenshot}
          src={`data:image/png;base64,${proof.screenshot}`}
          alt={t('proof.screenshot')}
        />
      )}
      <Output title={t('proof.curl')} text={proof.curl} />
      <div className={styles.help}>
        <Disclosure summary={t('proof.control')}>
          <Fields>
            <Output title={t('proof.control_request')} text={proof.control.request} />
            <Output title={t('proof.control_reply')} text={proof.control.reply} />
          </Fields>
        </Disclosure>
      </div>
    </Section>
  );
}
