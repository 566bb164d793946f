import { CheckCircleFillIcon } from '@primer/octicons-react';
import { Checkbox, Spinner } from '@primer/react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Challenge } from '../../src/contract/index.ts';
import { visitorCalls } from '../../src/contract/visitor-calls.ts';
import { request } from '../api/client.ts';
import { messageOf } from '../api/errors.ts';
import { Refusal } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import styles from './waitlist.module.css';

async function earnToken(): Promise<string> {
  const { challenge } = visitorCalls;
  const [{ solveAltcha }, { data }] = await Promise.all([
    import('./solve-altcha.ts'),
    request<Challenge>(challenge, challenge.path),
  ]);
  return solveAltcha(data);
}

/** Hands over its token as soon as work on it begins, so that a form sent meanwhile can wait for it. */
export function AltchaCheck({ onToken }: { onToken: (token: Promise<string | undefined>) => void }) {
  const { t } = useTranslation();
  const id = useId();
  const [state, setState] = useState<'idle' | 'working' | 'passed'>('idle');
  const [failure, setFailure] = useState<string>();

  async function work() {
    setState('working');
    setFailure(undefined);
    try {
      const token = await earnToken();
      setState('passed');
      return token;
    } catch (error) {
      setState('idle');
      setFailure(messageOf(error));
    }
  }

  return (
    <>
      <div className={styles.altcha}>
        <label htmlFor={id}>
          <Checkbox id={id} checked={state !== 'idle'} onChange={() => state === 'idle' && onToken(work())} />
          {t('bot_check.label')}
        </label>
        <span role="status">
          {state === 'working' && <Spinner size="small" srText={null} />}
          {state === 'passed' && <Tone tone="success" icon={CheckCircleFillIcon} />}
          {state !== 'idle' && t(`bot_check.states.${state}`)}
        </span>
      </div>
      <Refusal title={t('bot_check.failed')} cause={failure} />
    </>
  );
}
