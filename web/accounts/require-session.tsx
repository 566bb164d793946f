import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { useToken } from '../api/token.ts';

export function RequireSession() {
  const { pathname, search } = useLocation();
  return useToken() === null ? <Navigate to="/login" replace state={{ return_to: pathname + search }} /> : <Outlet />;
}
