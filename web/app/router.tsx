import { createBrowserRouter, type RouteObject } from 'react-router-dom';
import { SiteLayout } from '../site/site-layout.tsx';
import { Loading } from '../ui/states.tsx';
import { Crashed, Root } from './root.tsx';

const publicPages: RouteObject[] = [
  { index: true, lazy: async () => ({ Component: (await import('../site/landing/landing-page.tsx')).LandingPage }) },
  { path: 'about', lazy: async () => ({ Component: (await import('../site/about-page.tsx')).AboutPage }) },
  { path: 'contact', lazy: async () => ({ Component: (await import('../site/contact-page.tsx')).ContactPage }) },
  { path: 'privacy', lazy: async () => ({ Component: (await import('../site/legal-pages.tsx')).PrivacyPage }) },
  { path: 'terms', lazy: async () => ({ Component: (await import('../site/legal-pages.tsx')).TermsPage }) },
];

/** Knows only the public pages at first. The dashboard's routes, and the contract with them, load for any other. */
export function createRouter() {
  const root = { id: 'root', path: '/', Component: Root, ErrorBoundary: Crashed, HydrateFallback: Loading };
  let hasDashboard = false;
  return createBrowserRouter([{ ...root, children: [{ Component: SiteLayout, children: publicPages }] }], {
    async patchRoutesOnNavigation({ patch, signal }) {
      if (hasDashboard) return;
      const { routes } = await import('./routes.tsx');
      // The router drops the patch of a navigation that was given up.
      if (signal.aborted) return;
      patch(root.id, routes);
      hasDashboard = true;
    },
  });
}
