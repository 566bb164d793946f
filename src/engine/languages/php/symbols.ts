import type { IrImport } from '../../ir/ir.ts';

// How a PHP file names what it declares and what it uses. The front end writes these, and the resolver reads them.

export type SymbolKind = 'class' | 'function' | 'constant' | 'global';

/** The import of the file that it is written in. */
export const OWN_FILE = '<own>';
/** The start of the import of an included file. Its path follows, with `*` for each part that isn't known. */
export const INCLUDED = 'include ';

export const shortName = (name: string) => name.slice(name.lastIndexOf('\\') + 1);

/** The field under which a file exports a symbol. The case of a class or a function doesn't count. */
export function symbolKey(kind: string, name: string): string {
  return `${kind} ${kind === 'class' || kind === 'function' ? name.toLowerCase() : name}`;
}

/** Imports the first of some full names that exists. */
export function symbolImport(kind: SymbolKind, ...names: string[]): IrImport {
  return { specifier: [kind, ...names].join(' '), member: shortName(names[0] ?? '') };
}

/** A namespace, and the names that its `use` statements bring in. */
export class Namespace {
  private readonly aliases = new Map<string, string>();

  constructor(private readonly name = '') {}

  alias(kind: SymbolKind, alias: string, full: string): void {
    this.aliases.set(symbolKey(kind, alias), full.replace(/^\\/, ''));
  }

  /** The full name of something that is declared here. */
  qualify(name: string): string {
    return this.name ? `${this.name}\\${name}` : name;
  }

  className(written: string): string {
    if (written.startsWith('\\')) return written.slice(1);
    const [first = '', ...rest] = written.split('\\');
    if (first.toLowerCase() === 'namespace') return this.qualify(rest.join('\\'));
    return [this.aliases.get(symbolKey('class', first)) ?? this.qualify(first), ...rest].join('\\');
  }

  /** The full names that a function or a constant may have. A bare one falls back on the global namespace. */
  candidates(kind: SymbolKind, written: string): string[] {
    if (written.includes('\\')) return [this.className(written)];
    const aliased = this.aliases.get(symbolKey(kind, written));
    return aliased ? [aliased] : [...new Set([this.qualify(written), written])];
  }
}
