import { posix } from 'node:path';

const extensionsByLanguage = {
  Astro: 'astro',
  C: 'c',
  'C#': 'cs cshtml razor aspx',
  'C++': 'cc cpp cxx',
  Clojure: 'clj cljs',
  CoffeeScript: 'coffee',
  Dart: 'dart',
  Elixir: 'ex exs heex',
  Erlang: 'erl',
  Go: 'go',
  Groovy: 'groovy',
  Haskell: 'hs',
  HTML: 'html htm',
  Java: 'java jsp',
  Kotlin: 'kt',
  Lua: 'lua',
  Perl: 'pl pm',
  PHP: 'php phtml',
  PowerShell: 'ps1',
  Ruby: 'rb erb',
  Rust: 'rs',
  Scala: 'scala',
  Shell: 'sh bash',
  Svelte: 'svelte',
  Swift: 'swift',
  Vue: 'vue',
};

const languageByExtension = new Map(
  Object.entries(extensionsByLanguage).flatMap(([language, extensions]) =>
    extensions.split(' ').map((extension) => [`.${extension}`, language]),
  ),
);

/** Names the language of source code that the engine may have passed over, so that coverage can list it. */
export function otherLanguageOf(path: string): string | undefined {
  return languageByExtension.get(posix.extname(path).toLowerCase());
}
