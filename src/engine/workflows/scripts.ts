/** Something that a step's script hands on, with the variables and event fields that it is made from. */
export interface Handover {
  to: 'output' | 'env';
  name: string;
  /** Context paths, such as `env.title`. */
  from: string[];
}

const SHELL_VARIABLE = /\$(?:\{(?!\{)|env:)?([a-z_]\w*)/gi;
/** These leave a count, a digest or chosen characters. */
const SHELL_FILTER =
  /\b(tr\s+-(cd|dc|c)\b|wc\b|\w+sum\b|base64\b(?!\s+-+d)|grep\s+-\w*[oc])|\bsed\b[^|]*\[\^|\/\/\[[\^!]/;
const TARGET = />>?\s*["']?\$\{?(?:env:)?GITHUB_(OUTPUT|ENV)\b/;
const MAX_LINE = 2000;

const linesOf = (script: string) => script.split('\n').map((line) => line.slice(0, MAX_LINE).trim());

/** The variables that a piece of shell reads, as context paths. */
export function variablesIn(code: string): string[] {
  return [...code.matchAll(SHELL_VARIABLE)].map(([, name = '']) => `env.${name.toLowerCase()}`);
}

/** Follows a script's own variables back to the context. */
function resolver() {
  const locals = new Map<string, string[]>();
  const resolve = (paths: string[]) => [...new Set(paths.flatMap((path) => locals.get(path) ?? path))];
  return { resolve, assign: (name: string, paths: string[]) => locals.set(name, resolve(paths)) };
}

/** What a shell script writes to `$GITHUB_OUTPUT` and `$GITHUB_ENV`. `pathsIn` reads a line's expansions. */
export function shellHandovers(script: string, pathsIn: (code: string) => string[]): Handover[] {
  const { resolve, assign } = resolver();
  const handovers: Handover[] = [];
  const lines = linesOf(script);
  let group: string | undefined;
  let long: { handover: Handover; end: string } | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.startsWith('#')) continue;
    if (line === '{') group = TARGET.exec(lines.slice(index, index + 200).find((each) => each[0] === '}') ?? '')?.[1];
    if (line.startsWith('}')) group = undefined;
    const read = SHELL_FILTER.test(line) ? [] : [...variablesIn(line), ...pathsIn(line)];
    const assigned = /^(?:(?:export|local|readonly)\s+)?(\w+)=/.exec(line)?.[1];
    if (assigned) assign(`env.${assigned.toLowerCase()}`, read);

    const [, command, oldName] = /::set-(output|env) name=([\w-]+)::/.exec(line) ?? [];
    const target = command ?? TARGET.exec(line)?.[1] ?? group;
    if (!target) continue;
    if (long) {
      if (line.includes(long.end)) long = undefined;
      else long.handover.from.push(...resolve(read));
      continue;
    }
    const [, name = oldName, end] = /(?:^|["'\s])([\w-]+)(?:=|<<([^\s"']+))/.exec(command ? '' : line) ?? [];
    if (!name) continue;
    const handover: Handover = { to: /env/i.test(target) ? 'env' : 'output', name, from: resolve(read) };
    handovers.push(handover);
    if (end && line.split(end).length === 2) long = { handover, end };
  }
  return handovers;
}

const SCRIPT_FILTER =
  /\b(Number|parseInt|Boolean)\(|\.(includes|startsWith|endsWith|test)\(|\.length\b|[=!]==|\(\/\[\^/;

/** What a script for `actions/github-script` returns, sets as an output or exports. */
export function scriptHandovers(script: string): Handover[] {
  const { resolve, assign } = resolver();
  const handovers: Handover[] = [];
  const read = (code: string) =>
    SCRIPT_FILTER.test(code)
      ? []
      : (code.replace(/'[^']*'|"[^"]*"/g, '').match(/[\w$]+(\??\.[\w$]+)*/g) ?? []).map((chain) => {
          const [first = '', ...rest] = chain.toLowerCase().split(/\??\./);
          return [resolve([first])[0] ?? '', ...rest]
            .join('.')
            .replace(/^context\.payload\b/, 'github.event')
            .replace(/^process\.env\b/, 'env')
            .replace(/\.(trim|tolowercase|touppercase|slice|substring|split|replace|replaceall)$/, '');
        });
  for (const line of linesOf(script)) {
    const [, local, value] = /^(?:const|let|var)\s+([\w$]+)\s*=(.*)/.exec(line) ?? [];
    if (local && value) assign(local.toLowerCase(), read(value));
    const [, call, name, given] = /\bcore\.(setOutput|exportVariable)\(\s*['"`]([\w-]+)['"`]\s*,(.*)/.exec(line) ?? [];
    if (name && given) handovers.push({ to: call === 'setOutput' ? 'output' : 'env', name, from: read(given) });
    if (line.startsWith('return ')) handovers.push({ to: 'output', name: 'result', from: read(line.slice(7)) });
  }
  return handovers;
}

/** Whether a script may run the checked-out code, or a tool that takes its settings or plug-ins from it. */
export function runsCode(script: string): boolean {
  const tools =
    'npm|npx|yarn|pnpm|bun|deno|node|python3?|pip3?|pytest|tox|poetry|uv|pre-commit|make|cmake|mvn|gradle|ant|sbt|' +
    'bundle|rake|ruby|go|cargo|composer|php|dotnet|docker|terraform|bash|sh|source';
  return new RegExp(
    `(^|[;&|(]|sudo|\\w=\\S*)[ \\t]{0,40}((${tools})(\\s|$)|\\.{0,2}[\\w-]*/[\\w./-]+(\\s|$))`,
    'm',
  ).test(linesOf(script).join('\n'));
}
