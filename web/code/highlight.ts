import bash from 'refractor/bash';
import { refractor } from 'refractor/core';
import go from 'refractor/go';
import java from 'refractor/java';
import json from 'refractor/json';
import php from 'refractor/php';
import ruby from 'refractor/ruby';
import sql from 'refractor/sql';
import tsx from 'refractor/tsx';
import yaml from 'refractor/yaml';

// TSX brings JavaScript, TypeScript, JSX and HTML with it.
for (const grammar of [tsx, json, sql, yaml, bash, go, java, php, ruby]) refractor.register(grammar);
refractor.alias({
  jsx: ['mjs', 'cjs'],
  typescript: ['mts', 'cts'],
  markup: ['htm', 'ejs', 'erb', 'hbs', 'jsp', 'njk', 'svelte', 'twig', 'vue'],
  php: ['phtml'],
});

/** Grammars are regular expressions, which a crafted line could keep busy. */
const LONGEST_HIGHLIGHTED = 10_000;

export interface Token {
  text: string;
  /** The grammar's name for it, such as `keyword`. */
  kind?: string | undefined;
}

type Node = ReturnType<typeof refractor.highlight>['children'][number];

function flatten(nodes: Node[], kind?: string): Token[] {
  return nodes.flatMap((node) => {
    if (node.type === 'text') return [{ text: node.value, kind }];
    if (node.type !== 'element') return [];
    const { className } = node.properties;
    return flatten(node.children, Array.isArray(className) ? String(className[1]) : kind);
  });
}

/** The tokens' texts always add up to the code. */
export function tokenise(code: string, language: string): Token[] {
  if (code.length > LONGEST_HIGHLIGHTED || !refractor.registered(language)) return [{ text: code }];
  return flatten(refractor.highlight(code, language).children);
}

export function languageOf(path: string): string {
  // A script with no extension is known by its shebang, and only Node's are read.
  const extension = /\.([a-z\d]+)$/i.exec(path)?.[1]?.toLowerCase() ?? 'js';
  return extension === 'js' ? 'jsx' : extension;
}
