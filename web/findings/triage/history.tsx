import { ClockIcon, type Icon, PersonIcon, ShieldCheckIcon, ShieldIcon, ShieldSlashIcon } from '@primer/octicons-react';
import { Link as PrimerLink, Timeline } from '@primer/react';
import { FeatureFlags } from '@primer/react/experimental';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { SWRResponse } from 'swr';
import type { FindingEvent } from '../../../src/contract/index.ts';
import { reveal } from '../../code/reveal.ts';
import { paths } from '../../navigation/paths.ts';
import { useProject } from '../../projects/project-layout.tsx';
import { Section } from '../../ui/page.tsx';
import { NotLoaded } from '../../ui/states.tsx';
import { TimeAgo } from '../../ui/time.tsx';
import { LIST_SEMANTICS } from '../finding-path.tsx';
import { DismissedAs } from './labels.tsx';
import styles from './triage.module.css';

const icons: Record<FindingEvent['type'], Icon> = {
  open: ShieldIcon,
  reopened: ShieldIcon,
  fixed: ShieldCheckIcon,
  dismissed: ShieldSlashIcon,
  ignored: ShieldSlashIcon,
  expired: ClockIcon,
  assigned: PersonIcon,
  unassigned: PersonIcon,
};

function Entry({ event }: { event: FindingEvent }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const { type, scan, kind, reason } = event;
  const Glyph = icons[type];
  const [actor, assignee] = [event.actor, event.assignee].map((name) => reveal(name ?? t('triage.history.someone')));
  const sentence = type === 'reopened' && scan ? 'back' : type;
  return (
    <Timeline.Item>
      <Timeline.Badge>
        <Glyph />
      </Timeline.Badge>
      <Timeline.Body className={styles.event}>
        <strong>
          {type === 'open' && event.actor
            ? t('imports.event', { actor })
            : t(`triage.history.${sentence}`, { actor, assignee })}
        </strong>
        {kind && (
          <>
            {' · '}
            <DismissedAs {...event} />
          </>
        )}
        {scan && (
          <>
            {' · '}
            <PrimerLink as={Link} inline to={paths.scan({ ...params, scan: scan.id })}>
              {t('triage.scan', { number: scan.number })}
            </PrimerLink>
          </>
        )}
        {' · '}
        <TimeAgo time={event.created_at} />
        {reason && <blockquote className={styles.reason}>{reveal(reason)}</blockquote>}
      </Timeline.Body>
    </Timeline.Item>
  );
}

export function History({ query }: { query: SWRResponse<FindingEvent[], unknown> }) {
  const { t } = useTranslation();
  const numbered = query.data?.map((event, number) => ({ event, number }));
  return (
    <Section title={t('triage.history.title')}>
      {numbered ? (
        <FeatureFlags flags={LIST_SEMANTICS}>
          <Timeline clipSidebar aria-label={t('triage.history.title')}>
            {numbered.map(({ event, number }) => (
              <Entry key={number} event={event} />
            ))}
          </Timeline>
        </FeatureFlags>
      ) : (
        <NotLoaded query={query} failure={t('triage.history.not_loaded')} level="h3" />
      )}
    </Section>
  );
}
