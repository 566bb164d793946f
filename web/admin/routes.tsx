import { Navigate, type RouteObject } from 'react-router-dom';

export const adminRoute: RouteObject = {
  path: 'admin',
  lazy: async () => ({ Component: (await import('./admin-layout.tsx')).AdminLayout }),
  children: [
    { index: true, element: <Navigate to="services" replace /> },
    { path: 'services', lazy: async () => ({ Component: (await import('./services-page.tsx')).ServicesPage }) },
    { path: 'waitlist', lazy: async () => ({ Component: (await import('./waitlist-page.tsx')).WaitlistPage }) },
    { path: 'codes', lazy: async () => ({ Component: (await import('./codes-page.tsx')).CodesPage }) },
    { path: 'messages', lazy: async () => ({ Component: (await import('./messages-page.tsx')).MessagesPage }) },
    {
      path: 'organisations',
      lazy: async () => ({ Component: (await import('./organisations-page.tsx')).OrganisationsPage }),
    },
  ],
};
