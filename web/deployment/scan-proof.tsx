import { QuestionIcon, ShieldCheckIcon, ShieldIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { ReplayLabel } from '../findings/proof.tsx';
import { paths, type ScanParams } from '../navigation/paths.ts';
import { LinkRow, List } from '../ui/list.tsx';
import { Muted, Section } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';

const icons = {
  fix_verified: <Tone tone="done" icon={ShieldCheckIcon} />,
  still_open: <Tone tone="danger" icon={ShieldIcon} />,
  inconclusive: <Tone tone="attention" icon={QuestionIcon} />,
};

/** What an ended scan did with the running app. */
export function ScanProof({ params }: { params: ScanParams }) {
  const { t } = useTranslation();
  const query = useCall(api.scans.proof, params);
  const proof = query.data;
  if (!proof) return query.error ? <NotLoaded query={query} failure={t('errors.fetch.proof')} level="h2" /> : null;
  if (proof.requests_sent === 0 && proof.replays.length === 0) return null;
  const { pages_crawled: pages, requests_sent: requests, inputs_tried: tried, inputs_left: left } = proof;
  return (
    <Section title={t('proof.checks')}>
      <Muted>{t('proof.work', { pages, requests, tried, inputs: tried + left })}</Muted>
      {proof.replays.length > 0 && (
        <List label={t('proof.replays')}>
          {proof.replays.map(({ finding_id, proved_in, title, place, outcome, reason }) => (
            <LinkRow
              key={finding_id}
              to={paths.finding({ ...params, scan: proved_in, finding: finding_id })}
              icon={icons[outcome]}
              title={title}
              details={
                <>
                  <code>{reveal(place)}</code>
                  <span>{reveal(reason)}</span>
                </>
              }
              trailing={<ReplayLabel outcome={outcome} />}
            />
          ))}
        </List>
      )}
    </Section>
  );
}
