import '@primer/primitives/dist/css/primitives.css';
import '@primer/primitives/dist/css/functional/themes/light.css';
import '@primer/primitives/dist/css/functional/themes/dark.css';
import './app/base.css';
import { BaseStyles } from '@primer/react';
import { ThemeProvider } from '@primer/react/next';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { createRouter } from './app/router.tsx';
import { startTranslations } from './i18n/start.ts';

// Zod tries `new Function` as it builds a schema, which the CSP reports. It reads this when it loads.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// The router starts to fetch the first page's code while the language loads.
const router = createRouter();
await startTranslations();

const container = document.getElementById('root');
if (!container) throw new Error('The page has no root element.');

createRoot(container).render(
  <ThemeProvider colorMode="auto" dayScheme="light" nightScheme="dark">
    <BaseStyles>
      <RouterProvider router={router} />
    </BaseStyles>
  </ThemeProvider>,
);
