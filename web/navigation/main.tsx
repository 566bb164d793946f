import { type ReactNode, useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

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
