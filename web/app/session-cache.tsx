import { Outlet } from 'react-router-dom';
import { SWRConfig } from 'swr';
import { queryDefaults } from '../api/queries.ts';
import { useToken } from '../api/token.ts';

/** Each session has its own cache, so that nothing loaded for one user is shown to the next. */
export function SessionCache() {
  return (
    <SWRConfig key={useToken()} value={{ ...queryDefaults, provider: () => new Map() }}>
      <Outlet />
    </SWRConfig>
  );
}
