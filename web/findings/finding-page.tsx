import { ArrowLeftIcon, CopyIcon } from '@primer/octicons-react';
import { Button, Link as PrimerLink, Stack } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { api, type FindingDetail } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { Markdown } from '../code/markdown.tsx';
import { Place } from '../code/place.tsx';
import { reveal } from '../code/reveal.ts';
import { Patch } from '../fixes/patch.tsx';
import { useProjectRole } from '../github/project-repository.tsx';
import { paths } from '../navigation/paths.ts';
import { useProject } from '../projects/project-layout.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { DocumentTitle, Fact, Facts, Muted, PageHeading, Section, WithSidebar } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { Dated } from '../ui/time.tsx';
import { copyFinding } from './copy-finding.ts';
import styles from './finding.module.css';
import { FindingPath } from './finding-path.tsx';
import { Entry, SeverityLabel, StateLabel } from './labels.tsx';
import { Proof, ProofFacts, ProofLabels } from './proof.tsx';
import { TriageButtons, TriageFacts, TriageNotices } from './triage/finding-triage.tsx';
import { History } from './triage/history.tsx';
import { type Triage, useTriage } from './triage/use-triage.tsx';

function FindingFacts({ finding, triage }: { finding: FindingDetail; triage?: Triage }) {
  const { t } = useTranslation();
  return (
    <Facts>
      <TriageFacts finding={finding} triage={triage} />
      <Fact name={t('finding.facts.place')}>
        <Place file={finding.file} line={finding.line} />
      </Fact>
      {finding.entry && (
        <Fact name={t('finding.facts.entry')}>
          <Entry entry={finding.entry} />
        </Fact>
      )}
      {finding.new_inputs && (
        <Fact name={t('check.new_inputs')}>
          {finding.new_inputs.map((input) => (
            <p key={input}>
              <code translate="no">{reveal(input)}</code>
            </p>
          ))}
          <Muted>{t('check.new_inputs_text')}</Muted>
        </Fact>
      )}
      <Fact name={t('finding.facts.evidence')}>
        {t(`finding.evidence.${finding.evidence}.name`)}
        <Muted>{t(`finding.evidence.${finding.evidence}.meaning`)}</Muted>
      </Fact>
      <ProofFacts finding={finding} />
      {finding.cwe > 0 && (
        <Fact name={t('finding.facts.weakness')}>
          <PrimerLink
            href={`https://cwe.mitre.org/data/definitions/${finding.cwe}.html`}
            target="_blank"
            rel="noreferrer"
          >
            {t('finding.cwe', { id: finding.cwe })}
          </PrimerLink>
        </Fact>
      )}
      <Fact name={t('finding.facts.rule')}>
        <code translate="no">{finding.rule}</code>
      </Fact>
    </Facts>
  );
}

export function FindingPage() {
  const { t } = useTranslation();
  const { project, params: ofProject } = useProject();
  const { scan = '', finding: findingId = '' } = useParams();
  const params = { ...ofProject, scan, finding: findingId };
  const query = useCall(api.findings.get, params);
  const history = useCall(api.triage.history, params);
  const changes = useTriage(params.org, () => Promise.all([query.mutate(), history.mutate()]));
  const role = useProjectRole();
  const triage = role && role !== 'viewer' ? changes : undefined;
  const finding = query.data;
  if (!finding) return <NotLoaded query={query} failure={t('errors.fetch.finding')} />;

  const isImported = finding.evidence === 'imported';
  const actions = (
    <Stack direction="horizontal" gap="condensed" wrap="wrap">
      <Button as={Link} to={isImported ? paths.findings(params) : paths.scan(params)} leadingVisual={ArrowLeftIcon}>
        {t(isImported ? 'imports.back' : 'finding.back')}
      </Button>
      <Button leadingVisual={CopyIcon} onClick={() => copyFinding(finding)}>
        {t('finding.copy')}
      </Button>
      {triage && <TriageButtons finding={finding} triage={triage} />}
    </Stack>
  );
  return (
    <>
      <DocumentTitle parts={[finding.title, project.name]} />
      <PageHeading title={reveal(finding.title)} actions={actions}>
        <SeverityLabel severity={finding.severity} />
        <StateLabel state={finding.state} />
        <ProofLabels finding={finding} />
        <Dated event="first_found" time={finding.created_at} />
      </PageHeading>
      <TriageNotices finding={finding} />
      <WithSidebar sidebar={<FindingFacts finding={finding} triage={triage} />}>
        <Section title={t('finding.impact')}>
          <p className={styles.impact}>{reveal(finding.message)}</p>
        </Section>
        {finding.review && (
          <Section title={t('finding.review')}>
            <p className={styles.impact}>{reveal(finding.review)}</p>
          </Section>
        )}
        {finding.notes.length > 0 && (
          <Section title={t('finding.notes')}>
            {[...new Set(finding.notes)].map((note) => (
              <p key={note} className={styles.impact}>
                {reveal(note)}
              </p>
            ))}
          </Section>
        )}
        {finding.proof && <Proof proof={finding.proof} />}
        {finding.steps.length > 0 && (
          <Section title={t('finding.path')}>
            <FindingPath steps={finding.steps} />
          </Section>
        )}
        <Section title={t('finding.fix')}>
          <Markdown text={finding.fix} under="h2" />
        </Section>
        {finding.patch && <Patch patch={finding.patch} rule={finding.rule} />}
        {finding.help && (
          <div className={styles.help}>
            <Disclosure summary={t('finding.help')}>
              <Markdown text={finding.help} under="h2" />
            </Disclosure>
          </div>
        )}
        <History query={history} />
      </WithSidebar>
    </>
  );
}
