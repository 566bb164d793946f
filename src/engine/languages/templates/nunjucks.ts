import { ExpressionReader } from './nunjucks-expression.ts';
import { DATA, isVariable, MACROS, member, type Script } from './script.ts';

const CLOSING: Record<string, string> = { '{': '}}', '%': '%}', '#': '#}' };

const variablesIn = (list: string) => [
  ...new Set(
    list
      .split(',')
      .map((item) => item.split('=')[0]?.trim() ?? '')
      .filter(isVariable),
  ),
];

function translateStatement(script: Script, content: string, offset: number, namespaces: Set<string>): void {
  const read = (text: string) => new ExpressionReader(text, namespaces).expression();
  const [, keyword = '', rest = ''] = /^\s*(\w*)(.*)$/s.exec(content) ?? [];
  const closeAs = (name: string) => script.blocks.at(-1)?.name === name && script.close();
  switch (keyword) {
    case 'for':
    case 'asyncEach':
    case 'asyncAll': {
      const [, names = '', list = ''] = /^(.*?)\sin\b(.*)$/s.exec(rest) ?? [];
      const variables = variablesIn(names).slice(-1);
      script.loop(variables[0] ?? 'ℂ2', read(list), offset);
      break;
    }
    case 'endfor':
    case 'endeach':
    case 'endall':
      closeAs('for');
      break;
    case 'if':
      script.open('if', ';if(ℂ){', offset);
      break;
    case 'elif':
    case 'elseif':
    case 'else':
      if (script.blocks.at(-1)?.name === 'if') script.write('}else if(ℂ){', offset);
      break;
    case 'endif':
      closeAs('if');
      break;
    case 'macro': {
      const [, name = '', parameters = ''] = /^\s*(\w*)\s*\(?([^)]*)/.exec(rest) ?? [];
      script.open('macro', `;${MACROS}${member(name)}=function(${variablesIn(parameters)}){`, offset);
      break;
    }
    case 'endmacro':
      closeAs('macro');
      break;
    case 'set': {
      const [, name, value = ''] = /^\s*(\w+)\s*=(.*)$/s.exec(rest) ?? [];
      if (name) script.write(`;${DATA}${member(name)}=${read(value)};`, offset);
      break;
    }
    case 'include':
    case 'extends':
      script.include(read(rest.replace(/ignore missing/, '')), offset);
      break;
    case 'import':
      namespaces.add(/\sas\s+(\w+)/.exec(rest)?.[1] ?? '');
      break;
    case 'call':
      script.write(`;${read(rest)};`, offset);
      break;
  }
}

/** Nunjucks escapes all output by default, so only the filter `safe` is a sink. */
export function translateNunjucks(script: Script): void {
  const { text } = script;
  const namespaces = new Set<string>();
  const opening = /\{([{%#])/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const mark = match[1] as string;
    const end = text.indexOf(CLOSING[mark] as string, opening.lastIndex);
    if (end < 0) return;
    const content = text.slice(opening.lastIndex, end).replace(/^-|-$/g, '');
    const verbatim = mark === '%' ? /^\s*(raw|verbatim)\s*$/.exec(content)?.[1] : undefined;
    opening.lastIndex = verbatim ? text.indexOf(`end${verbatim}`, end) : end + 2;
    if (opening.lastIndex < 0) return;
    if (mark === '{') script.escaped(new ExpressionReader(content, namespaces).expression(), match.index);
    else if (mark === '%') translateStatement(script, content, match.index, namespaces);
  }
}
