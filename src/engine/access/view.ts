import type { Route } from '../../core/route.ts';
import { Op } from '../ir/ir.ts';
import type { Linked } from '../link/link.ts';
import type { LinkedFunction } from '../link/program.ts';
import { describe } from '../report/describe.ts';
import type { Endpoint } from '../routes/adapter.ts';
import type { DataAccess } from '../routes/data-access.ts';
import type { Reach } from '../routes/reach.ts';
import { memo } from '../util.ts';

// An app writes its own guards, so here names are all there is to go by.
const SIGN_IN =
  /auth(?!or(?!i[sz]))|(logged|signed)_?in|login_?required|(require|ensure|verify|check)s?_?(login|user|session|token|jwt)|(token|jwt|session)_?required|current_?(active_?)?user|jwt|secured|protect(?!ion)/i;
const PRIVILEGE = /admin|staff|superuser|role|permi[st]|privilege|authori[sz]|policy|owner/i;
const LETS_ANYONE_IN = /optional|public|anonymous|allow_?any|guest|skip|no_?auth|csrf/i;
/** Fields and variables that hold who is asking. */
const IDENTITY = /^(user|auth|session|principal|identity|current_?user|get_jwt_identity)$/i;
const ANY_CHECK =
  /user_?id|^uid$|token|signature|api_?key|cookie|^headers?$|^(can|may)[A-Z_]|^can$|access|allowed|belongs|forbid/i;
const REFUSALS: unknown[] = [401, 403];
const CHECK_DEPTH = 3;

/** A class such as `User` is data, and not the caller. */
export const isIdentity = (name: string) => IDENTITY.test(name) && !/^[A-Z]/.test(name);
export const isPrivilegeGuard = (guard: string) => PRIVILEGE.test(guard);
export const isGuard = (guard: string) =>
  (SIGN_IN.test(guard) || isPrivilegeGuard(guard)) && !LETS_ANYONE_IN.test(guard);
export const isOpenOnPurpose = ({ guards }: Route) =>
  guards.some((guard) => LETS_ANYONE_IN.test(guard) && !/csrf/i.test(guard));

/** What the rules of access control need to know of an app. */
export class AccessView {
  readonly served: { endpoint: Endpoint; route: Route }[];
  private readonly checking = new Map<LinkedFunction, boolean>();

  constructor(
    readonly linked: Linked,
    private readonly reach: Reach,
    readonly data: DataAccess,
    endpoints: Endpoint[],
    routes: Route[],
  ) {
    this.served = endpoints.map((endpoint, index) => ({ endpoint, route: routes[index] as Route }));
  }

  /** The handler and the functions close to it. */
  codeOf({ handler }: Endpoint): LinkedFunction[] {
    return [...this.reach.within([handler], CHECK_DEPTH)];
  }

  /** Whether that code shows any sign of asking who the caller is. Doubt counts as yes. */
  mayCheck(endpoint: Endpoint): boolean {
    return this.codeOf(endpoint).some((each) => memo(this.checking, each, () => this.hasCheck(each)));
  }

  private hasCheck({ firstValue, endValue }: LinkedFunction): boolean {
    const { program } = this.linked;
    for (let value = firstValue; value < endValue; value++) {
      const op = program.op(value);
      if (REFUSALS.includes(program.constant(value))) return true;
      if (op !== Op.Load && op !== Op.Input && op !== Op.Import && op !== Op.Parameter) continue;
      if (program.users(value).length === 0 || this.isStore(value)) continue;
      const name = op === Op.Load ? program.nameOf(value) : describe(program, value);
      if (isIdentity(name) || ANY_CHECK.test(name) || isGuard(name)) return true;
    }
    return false;
  }

  /** As `db.session` and `prisma.user` are. */
  isStore(value: number): boolean {
    return this.linked.calls.apisAt(value).some((api) => api.withTypes().some(({ data }) => data.length > 0));
  }
}
