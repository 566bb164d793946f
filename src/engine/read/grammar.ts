import { createRequire } from 'node:module';
import { Language, Parser } from 'web-tree-sitter';
import { memo } from '../util.ts';

const grammars = new Map<string, Promise<Language>>();
let runtime: Promise<void> | undefined;

export function loadGrammar(name: string): Promise<Language> {
  return memo(grammars, name, async () => {
    runtime ??= Parser.init();
    await runtime;
    return Language.load(
      createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`),
    );
  });
}
