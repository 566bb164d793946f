import { Banner, Button, Dialog } from '@primer/react';
import { type RefObject, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type NewScan, type Project } from '../../src/contract/index.ts';
import { ApiError } from '../api/errors.ts';
import { useCall } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { useProject } from '../projects/project-layout.tsx';
import { BusyButton, Fields } from '../ui/fields.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { BillingLink } from './billing-link.tsx';
import { budgetUnits, DEFAULT_BUDGET } from './custom-budget.ts';
import { sizeOf } from './presets.ts';
import { type Choice, ScanChoices } from './scan-choices.tsx';
import { useStartScan } from './use-start-scan.ts';

const PAYMENT_REQUIRED = 402;

function requestOf(choice: Choice, budget: string, project: Project): NewScan {
  if (choice === 'free') return { kind: 'manual' };
  return choice === 'custom' ? { kind: 'manual', budget: budgetUnits(budget) } : sizeOf(choice, project);
}

function StartFailure({ cause, needsCredit }: { cause: string; needsCredit: boolean }) {
  const { t } = useTranslation();
  return (
    <Banner
      variant="critical"
      role="alert"
      title={t('start_scan.refused')}
      hideTitle
      description={t('scans.start_failed', { cause })}
      primaryAction={needsCredit && <BillingLink />}
    />
  );
}

interface Props {
  returnFocusRef: RefObject<HTMLElement | null>;
  onClose: () => void;
}

export function StartScanDialog({ returnFocusRef, onClose }: Props) {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const formId = useId();
  const options = useCall(api.agents.options, params);
  const [chosen, setChosen] = useState<Choice>();
  const [budget, setBudget] = useState(DEFAULT_BUDGET);
  const [needsCredit, setNeedsCredit] = useState(false);
  const choice = chosen ?? (options.data?.model && options.data.may_spend ? 'light' : 'free');

  const startScan = useStartScan();
  const start = useAction(() =>
    startScan(params, requestOf(choice, budget, project)).then(onClose, (error) => {
      setNeedsCredit(error instanceof ApiError && error.status === PAYMENT_REQUIRED);
      throw error;
    }),
  );
  const choose = (next: Choice) => {
    setChosen(next);
    start.clearFailure();
  };

  const footer = () => (
    <Dialog.Footer>
      <Button onClick={onClose}>{t('common.cancel')}</Button>
      <BusyButton type="submit" form={formId} variant="primary" disabled={!options.data} isBusy={start.isRunning}>
        {t('scans.start')}
      </BusyButton>
    </Dialog.Footer>
  );
  return (
    <Dialog
      title={t('scans.start')}
      width="large"
      returnFocusRef={returnFocusRef}
      renderFooter={footer}
      onClose={onClose}
    >
      {options.data ? (
        <form id={formId} onSubmit={start.submit}>
          <Fields>
            {start.failure && <StartFailure cause={start.failure} needsCredit={needsCredit} />}
            <ScanChoices
              options={options.data}
              choice={choice}
              onChoose={choose}
              budget={budget}
              onBudget={setBudget}
            />
          </Fields>
        </form>
      ) : (
        <NotLoaded query={options} failure={t('start_scan.options_failed')} level="h2" />
      )}
    </Dialog>
  );
}
