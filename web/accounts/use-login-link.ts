import { t } from 'i18next';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { api, LOGIN_LINK_PARAMETER } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { storeToken } from '../api/token.ts';
import { showToast } from '../ui/toast-store.ts';

/** Trades the one-time token in the address, if there is one, for a session. */
export function useLoginLink(): { isPending: boolean; error: unknown; retry: () => void } {
  const navigate = useNavigate();
  const { hash, pathname } = useLocation();
  const inAddress = new URLSearchParams(hash.slice(1)).get(LOGIN_LINK_PARAMETER);
  const [attempt, setAttempt] = useState<{ isPending: boolean; error?: unknown }>({ isPending: false });
  const linkToken = useRef('');

  const exchange = useCallback(async () => {
    setAttempt({ isPending: true });
    try {
      const { token } = await send(api.login.useLink, {}, { token: linkToken.current });
      storeToken(token);
      showToast('success', t('login.success'));
      setAttempt({ isPending: false });
    } catch (error) {
      setAttempt({ isPending: false, error });
    }
  }, []);

  useEffect(() => {
    if (!inAddress) return;
    linkToken.current = inAddress;
    // Out of the address bar and the history, before anything else.
    navigate(pathname, { replace: true });
    exchange();
  }, [inAddress, pathname, navigate, exchange]);

  return { isPending: attempt.isPending || Boolean(inAddress), error: attempt.error, retry: exchange };
}
