import { createContext, useContext } from 'react';
import { useSearchParams, useNavigate, useLocation } from 'react-router-dom';
const Ctx = createContext(null);
export function P({ children }) { const [p] = useSearchParams(); return <Ctx.Provider value={{ q: p.get('q'), k: 'a' }}>{children}</Ctx.Provider>; }
export function Q() { const { q, k } = useContext(Ctx);
  if (k) return <b dangerouslySetInnerHTML={{ __html: k }} />;
  return <b dangerouslySetInnerHTML={{ __html: q }} />; // expect: CWE-79
}
