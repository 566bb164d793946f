import { Button } from '@primer/react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DocumentTitle } from '../../ui/page.tsx';
import { Band } from '../band.tsx';
import site from '../site.module.css';
import { Comparison } from './comparison.tsx';
import { Features, Steps } from './features.tsx';
import { Hero } from './hero.tsx';
import { Pricing } from './pricing.tsx';

const WaitlistDialog = lazy(async () => ({
  default: (await import('../../waitlist/waitlist-dialog.tsx')).WaitlistDialog,
}));

export function LandingPage() {
  const { t } = useTranslation();
  const [isJoining, setJoining] = useState(false);
  const join = () => setJoining(true);
  return (
    <>
      <DocumentTitle parts={[t('landing.title')]} />
      <Hero />
      <Comparison />
      <Steps />
      <Features />
      <Pricing onChoose={join} />
      <Band tinted title={t('landing.closing.title')} lead={t('landing.closing.lead')}>
        <Button className={site.centred} variant="primary" size="large" onClick={join}>
          {t('landing.closing.action')}
        </Button>
      </Band>
      <Suspense>{isJoining && <WaitlistDialog onClose={() => setJoining(false)} />}</Suspense>
    </>
  );
}
