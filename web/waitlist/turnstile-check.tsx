import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PublicForm } from '../../src/contract/visitor-calls.ts';
import { Refusal } from '../ui/states.tsx';

interface Turnstile {
  render(container: HTMLElement, options: object): string;
  remove(widget: string): void;
}

let loading: Promise<Turnstile> | undefined;

function loadTurnstile(src: string): Promise<Turnstile> {
  loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = () => resolve(Reflect.get(window, 'turnstile'));
    script.onerror = () => {
      loading = undefined;
      reject(new Error('Turnstile did not load.'));
    };
    document.head.append(script);
  });
  return loading;
}

interface Props {
  site_key: string;
  script_url: string;
  form: PublicForm;
  /** Must be the same function on each render. */
  onToken: (token: string | undefined) => void;
}

export function TurnstileCheck({ site_key, script_url, form, onToken }: Props) {
  const { t, i18n } = useTranslation();
  const container = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    let isShown = true;
    let remove = () => {};
    const forget = () => onToken(undefined);
    const options = { sitekey: site_key, action: form, language: i18n.language, size: 'flexible' };
    loadTurnstile(script_url)
      .then((turnstile) => {
        if (!isShown || !container.current) return;
        const callbacks = { callback: onToken, 'expired-callback': forget, 'error-callback': forget };
        const widget = turnstile.render(container.current, { ...options, ...callbacks });
        remove = () => turnstile.remove(widget);
      })
      .catch(() => setFailed(true));
    return () => {
      isShown = false;
      remove();
    };
  }, [site_key, script_url, form, i18n.language, onToken]);

  if (hasFailed) return <Refusal title={t('bot_check.failed')} cause={t('bot_check.blocked')} />;
  return <div ref={container} />;
}
