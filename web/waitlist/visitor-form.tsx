import { Banner, Button } from '@primer/react';
import { useEffect, useRef, useState } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { formLimits, type PublicForm, visitorCalls } from '../../src/contract/visitor-calls.ts';
import { request } from '../api/client.ts';
import { messageOf } from '../api/errors.ts';
import { useAction } from '../api/use-action.ts';
import { useSite } from '../site/use-site.ts';
import { Refusal } from '../ui/states.tsx';
import { AltchaCheck } from './altcha-check.tsx';
import { TurnstileCheck } from './turnstile-check.tsx';
import { Field, MessageField } from './visitor-fields.tsx';
import styles from './waitlist.module.css';

type Token = Promise<string | undefined> | string | undefined;

const forms = {
  waitlist: { call: visitorCalls.register, noCompany: undefined },
  contact: { call: visitorCalls.contact, noCompany: null },
};

function BotCheck({ form, onToken }: { form: PublicForm; onToken: (token: Token) => void }) {
  const { t } = useTranslation();
  const { data: site, error } = useSite();
  if (site)
    return site.turnstile ? (
      <TurnstileCheck {...site.turnstile} form={form} onToken={onToken} />
    ) : (
      <AltchaCheck onToken={onToken} />
    );
  return error ? <Refusal title={t('bot_check.failed')} cause={messageOf(error)} /> : <div className={styles.altcha} />;
}

/** It takes the place of the button that had the focus, so it takes the focus too. */
function Thanks({ text }: { text: string }) {
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => alert.current?.focus(), []);
  return (
    <div ref={alert} role="alert" tabIndex={-1}>
      <Banner variant="success" title={text} />
    </div>
  );
}

interface Props {
  form: PublicForm;
  /** An address to start from. */
  email?: string;
}

/** The waitlist form, or the contact form, which also has a message. */
export function VisitorForm({ form, email }: Props) {
  const { t, i18n } = useTranslation();
  const element = useRef<HTMLFormElement>(null);
  const [token, setToken] = useState<Token>();
  const [tries, setTries] = useState(0);
  const [thanks, setThanks] = useState<string>();

  const submission = useAction(async () => {
    const { call, noCompany } = forms[form];
    const {
      'cf-turnstile-response': _copyOfToken,
      company,
      ...fields
    } = Object.fromEntries(new FormData(element.current ?? undefined));
    const turnstile_token = await token;
    if (!turnstile_token) throw new Error(t('bot_check.needed'));
    try {
      const body = { ...fields, company: String(company).trim() || noCompany, turnstile_token };
      const { message } = (await request<{ message: string }>(call, call.path, body)).data;
      // The API speaks only English.
      setThanks(i18n.language === 'en' ? message : t(`visitor_form.${form}.thanks`));
    } finally {
      // A token works once, whatever came of it.
      setToken(undefined);
      setTries((count) => count + 1);
    }
  });

  if (thanks) return <Thanks text={thanks} />;
  const limits = formLimits[form];
  const disabled = submission.isRunning;
  const name = { required: true, disabled, maxLength: limits.name };
  return (
    <form ref={element} className={styles.form} onSubmit={submission.submit}>
      <div className={styles.pair}>
        <Field label={t('visitor_form.first_name')} name="first_name" autoComplete="given-name" {...name} />
        <Field label={t('visitor_form.last_name')} name="last_name" autoComplete="family-name" {...name} />
      </div>
      <Field
        label={t('visitor_form.email')}
        name="email"
        type="email"
        autoComplete="email"
        required
        disabled={disabled}
        maxLength={limits.email}
        defaultValue={email}
      />
      <Field
        label={t('visitor_form.company')}
        name="company"
        autoComplete="organization"
        disabled={disabled}
        maxLength={limits.company}
      />
      {'body' in limits && <MessageField most={limits.body} disabled={disabled} />}
      <BotCheck key={tries} form={form} onToken={setToken} />
      <Refusal title={t('form.failed')} cause={submission.failure} />
      <Button
        type="submit"
        variant="primary"
        size="large"
        block
        loading={disabled}
        loadingAnnouncement={t('common.loading')}
      >
        {t(`visitor_form.${form}.action`)}
      </Button>
      <p className={styles.smallPrint}>
        <Trans i18nKey={'visitor_form.privacy'} components={{ privacy: <Link to="/privacy" /> }} />
      </p>
    </form>
  );
}
