import { CheckCircleFillIcon, StopIcon, XIcon } from '@primer/octicons-react';
import { IconButton, Spinner } from '@primer/react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { dismissToast, type Toast, toastDuration, useToasts } from './toast-store.ts';
import styles from './toasts.module.css';
import { Tone } from './tone.tsx';

const icons = {
  success: <Tone tone="success" icon={CheckCircleFillIcon} />,
  error: <Tone tone="danger" icon={StopIcon} />,
  loading: <Spinner size="small" srText={null} />,
  blank: null,
};

function ToastCard({ id, kind, text }: Toast) {
  const { t } = useTranslation();
  const duration = toastDuration(kind, useLocation().pathname);
  const [isHeld, setHeld] = useState(false);

  useEffect(() => {
    if (isHeld || duration === undefined) return;
    const timer = setTimeout(() => dismissToast(id), duration);
    return () => clearTimeout(timer);
  }, [id, duration, isHeld]);

  return (
    <div className={styles.toast} onPointerEnter={() => setHeld(true)} onPointerLeave={() => setHeld(false)}>
      {icons[kind]}
      <p role={kind === 'error' ? 'alert' : undefined}>{text}</p>
      <IconButton
        icon={XIcon}
        variant="invisible"
        size="small"
        aria-label={t('common.dismiss')}
        onClick={() => dismissToast(id)}
        onFocus={() => setHeld(true)}
        onBlur={() => setHeld(false)}
      />
    </div>
  );
}

export function Toasts() {
  const { t } = useTranslation();
  return (
    <section className={styles.toasts} aria-label={t('common.notifications')} aria-live="polite">
      {useToasts().map((toast) => (
        <ToastCard key={toast.id} {...toast} />
      ))}
    </section>
  );
}
