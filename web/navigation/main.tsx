import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import styles from './shell.module.css';

export function SkipLink() {
  const { t } = useTranslation();
  return (
    <a className={styles.skip} href="#content">
      {t('navigation.skip')}
    </a>
  );
}

/** The page's content. It takes the focus when a link is followed, as a freshly loaded page would. */
export function Main({ className, children }: { className: string | undefined; children: ReactNode }) {
  const element = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const followedLink = useNavigationType() === NavigationType.Push;
  const focusedPath = useRef<string>(undefined);

  useEffect(() => {
    if (followedLink && focusedPath.current !== pathname) element.current?.focus({ preventScroll: true });
    focusedPath.current = pathname;
  }, [pathname, followedLink]);

  return (
    <main id="content" ref={element} tabIndex={-1} className={className}>
      {children}
    </main>
  );
}
