import { Op } from '../../../ir/ir.ts';
import type { Linked } from '../../../link/link.ts';
import type { LinkedFunction } from '../../../link/program.ts';
import { type Adapter, joinRoute } from '../../../routes/adapter.ts';
import { symbolName } from './code.ts';

const WEB_ROOT = /^(.*\/)?(public|public_html|htdocs|www|webroot|web)\//;
/** A file that uses one of these runs inside a framework, which has routes of its own. */
const FRAMEWORK = /^(ABSPATH|add_action|add_filter|esc_html\w*|esc_attr\w*|(Illuminate|Symfony)\\.*)$/;

function namesUsedBy(linked: Linked, { firstValue, endValue }: LinkedFunction): string[] {
  const names: string[] = [];
  for (let value = firstValue; value < endValue; value++)
    if (linked.program.op(value) === Op.Import) names.push(symbolName(linked, value));
  return names;
}

/** Without a framework, a file is served at its own path. One that reads the request, and that none includes, is a page. */
export function pagesAdapter(): Adapter {
  return {
    endpoints(linked) {
      const { program, calls, pointsTo } = linked;
      const scripts = program.files
        .filter(({ frontEnd }) => !frontEnd.translate)
        .flatMap((file) => calls.functionsAt(pointsTo.exportsNode(file)));
      return scripts.flatMap((handler) => {
        const names = namesUsedBy(linked, handler);
        const isPage =
          names.some((name) => /^\$_(GET|POST|REQUEST|FILES)$/.test(name)) &&
          !names.some((name) => FRAMEWORK.test(name));
        if (!isPage || calls.callersOf(handler).length > 0) return [];
        const path = joinRoute(handler.file.path.replace(WEB_ROOT, ''));
        const methods = ['GET', ...(names.some((name) => /^\$_(POST|FILES)$/.test(name)) ? ['POST'] : [])];
        return methods.map((method) => ({ method, path, framework: 'php', handler, guards: [], schemas: new Map() }));
      });
    },
  };
}
