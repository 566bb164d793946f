import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type FindingsReport, findingStateSchema, type Scan } from '../../../src/contract/index.ts';
import { Place } from '../../code/place.tsx';
import { reveal } from '../../code/reveal.ts';
import { gapCount, missedDependencies, outcomeOf } from '../../scans/outcome.ts';
import { useLayers } from '../../scans/use-layers.ts';
import { formatMoment } from '../dates.ts';
import styles from './report.module.css';

type Scope = FindingsReport['scopes'][number];

function Line({ name, children }: { name: string; children: ReactNode }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{children}</td>
    </tr>
  );
}

function verdictOf({ scan, states }: Scope) {
  if (!scan) return 'unscanned';
  const outcome = outcomeOf(scan);
  if ((outcome === 'clean' || outcome === 'flawed') && missedDependencies(scan)) return 'incomplete';
  if (outcome !== 'clean') return outcome;
  // What the code silences, or only an agent or the running app could show, is on record though this scan lists nothing.
  return states.open + states.reopened + states.dismissed > 0 ? 'flawed' : 'clean';
}

function CoverageLines({ scan }: { scan: Scan }) {
  const { t, i18n } = useTranslation();
  const layers = useLayers(scan.coverage);
  if (!scan.coverage) return null;
  const { files_read, lines_read, skipped_counts, skipped, review } = scan.coverage;
  const gaps = skipped.filter(({ gap }) => gap);
  const leftOut = skipped_counts.filter(({ gap }) => !gap);
  return (
    <>
      {layers.map(({ layer, status, reason }) => (
        <Line key={layer} name={t(`coverage.layer.${layer}`)}>
          {t(`coverage.layer_status.${status}`)}
          {reason && <p>{reveal(reason)}</p>}
        </Line>
      ))}
      <Line name={t('coverage.title')}>
        {t('coverage.read', {
          files: t('coverage.files', { count: files_read }),
          lines: t('coverage.lines', { count: lines_read }),
        })}
      </Line>
      {review && (
        <Line name={t('report.review')}>
          {t('report.reviewed', { done: review.reviewed, all: review.reviewed + review.not_reviewed })}
        </Line>
      )}
      {gaps.length > 0 && (
        <Line name={t('report.gaps')}>
          {gaps.map(({ path, reason }) => (
            <p key={`${path} ${reason}`}>
              <Place file={path} /> · {t(`coverage.reason.${reason}`)}
            </p>
          ))}
          {gapCount(scan) > gaps.length && t('triage.more', { count: gapCount(scan) - gaps.length })}
        </Line>
      )}
      {leftOut.length > 0 && (
        <Line name={t('coverage.left_out')}>
          {leftOut.map(({ reason, count }) => (
            <p key={reason}>
              {t(`coverage.reason.${reason}`)} ({count.toLocaleString(i18n.language)})
            </p>
          ))}
        </Line>
      )}
    </>
  );
}

function ScanLines({ scan, name }: { scan: Scan; name: string }) {
  const { t, i18n } = useTranslation();
  return (
    <>
      <Line name={name}>
        {t('triage.scan', { number: scan.number })} · {formatMoment(scan.finished_at ?? scan.created_at, i18n.language)}
      </Line>
      {scan.git_branch && <Line name={t('scan.facts.branch')}>{reveal(scan.git_branch)}</Line>}
      <Line name={t('scan.facts.commit')}>
        {scan.git_commit ? <code>{scan.git_commit}</code> : t('report.no_commit')}
      </Line>
      <CoverageLines scan={scan} />
    </>
  );
}

/** What was scanned in one project, how fully, and what is on record. */
export function ReportScope({ scope }: { scope: Scope }) {
  const { t, i18n } = useTranslation();
  const { project, scan, read_by, states } = scope;
  const verdict = verdictOf(scope);
  return (
    <div className={styles.part}>
      <h3>{reveal(project.name)}</h3>
      <div className={styles.verdict} data-short={verdict !== 'clean' && verdict !== 'flawed'}>
        <strong>{t(`report.verdict.${verdict}`)}</strong>
        {scan?.fail_message && <p>{reveal(scan.fail_message)}</p>}
        {scan && missedDependencies(scan) && <p>{t('dependencies.unchecked')}</p>}
        {scan?.change && <p>{t('report.only_change', { branch: reveal(scan.change.base_branch) })}</p>}
      </div>
      {scan && (
        <table className={styles.rows} aria-label={reveal(project.name)}>
          <tbody>
            <Line name={t('report.on_record')}>
              {findingStateSchema.options
                .map((state) =>
                  t('triage.filter.chosen', {
                    name: t(`findings.filter.${state}`),
                    value: states[state].toLocaleString(i18n.language),
                  }),
                )
                .join(' · ')}
            </Line>
            <ScanLines scan={scan} name={t('report.scan')} />
            {read_by && <ScanLines scan={read_by} name={t('report.read_by')} />}
          </tbody>
        </table>
      )}
    </div>
  );
}
