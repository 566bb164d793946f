import './app/base.css';
import { BaseStyles } from '@primer/react';
import { ThemeProvider } from '@primer/react/next';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { routes } from './app/routes.tsx';
import { startTranslations } from './i18n/start.ts';

await startTranslations();

const container = document.getElementById('root');
if (!container) throw new Error('The page has no root element.');

createRoot(container).render(
  <ThemeProvider colorMode="auto" dayScheme="light" nightScheme="dark">
    <BaseStyles>
      <RouterProvider router={createBrowserRouter(routes)} />
    </BaseStyles>
  </ThemeProvider>,
);
