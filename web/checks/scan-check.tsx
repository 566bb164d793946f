import {
  CheckCircleIcon,
  CircleSlashIcon,
  ClockIcon,
  EyeClosedIcon,
  type Icon,
  LinkExternalIcon,
  SquareFillIcon,
  XCircleIcon,
} from '@primer/octicons-react';
import { Button, Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api, type Check, type CheckConclusion, type Scan } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { Place } from '../code/place.tsx';
import { reveal } from '../code/reveal.ts';
import { useProjectRole } from '../github/project-repository.tsx';
import type { ScanParams } from '../navigation/paths.ts';
import { useCatchUp } from '../scans/use-catch-up.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { EmptyList, List, Row } from '../ui/list.tsx';
import { Section } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { Tone, type ToneName } from '../ui/tone.tsx';
import styles from './checks.module.css';
import { PassForm } from './pass-form.tsx';

const icons: Record<CheckConclusion | 'in_progress', { tone: ToneName; icon: Icon }> = {
  in_progress: { tone: 'attention', icon: ClockIcon },
  success: { tone: 'success', icon: CheckCircleIcon },
  neutral: { tone: 'muted', icon: SquareFillIcon },
  failure: { tone: 'danger', icon: XCircleIcon },
  cancelled: { tone: 'muted', icon: CircleSlashIcon },
};

function CheckRows({ check }: { check: Check }) {
  const { t } = useTranslation();
  const { cause, override, pass } = check;
  const conclusion = check.conclusion ?? 'in_progress';
  const details = (
    <span className={styles.reason}>
      {t(`check.cause.${cause}`)} {override === 'report_only' && t('check.report_only')}
      {override === 'passed' &&
        pass &&
        t('check.passed', { name: reveal(pass.actor), reason: reveal(pass.reason ?? '') })}
    </span>
  );
  return (
    <List label={t('check.title')}>
      <li>
        <Row
          icon={<Tone {...icons[conclusion]} />}
          title={<strong>{t(`check.conclusion.${conclusion}`)}</strong>}
          details={details}
        />
      </li>
      {check.added_ignores.map(({ file, line, reason, in_effect }) => (
        <li key={`${file}:${line}`}>
          <Row
            icon={<Tone tone="muted" icon={EyeClosedIcon} />}
            title={<span className={styles.reason}>{t('check.added_ignore', { reason: reveal(reason) })}</span>}
            details={<Place file={file} line={line} />}
            trailing={!in_effect && <Label variant="attention">{t('check.no_effect')}</Label>}
          />
        </li>
      ))}
    </List>
  );
}

/** What a pull request's or a merge group's scan means for the merge. */
export function ScanCheck({ scan, params }: { scan: Scan; params: ScanParams }) {
  const { t } = useTranslation();
  const role = useProjectRole();
  const query = useCall(api.checks.get, params);
  useCatchUp(scan, query.mutate);
  const check = query.data;
  const toGitHub = check && (
    <Button as="a" href={check.url} size="small" trailingVisual={LinkExternalIcon}>
      {t('check.on_github')}
    </Button>
  );
  const blocks = check && check.conclusion !== 'success' && check.conclusion !== 'neutral';
  return (
    <Section title={t('check.title')} actions={toGitHub}>
      {check === undefined && <NotLoaded query={query} failure={t('check.not_loaded')} level="h3" />}
      {check === null && <EmptyList>{t('check.replaced')}</EmptyList>}
      {check && <CheckRows check={check} />}
      {blocks && role === 'owner' && (
        <Disclosure summary={t('check.pass.title')}>
          <PassForm params={params} onPassed={(passed) => query.mutate(passed, { revalidate: false })} />
        </Disclosure>
      )}
    </Section>
  );
}
