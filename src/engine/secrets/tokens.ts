import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Secret } from './secret.ts';
import { isPlaceholder } from './values.ts';

/** Secretlint's rules that we run, with what each finds. Its checks of URLs and AWS keys don't give the value's place. */
const KINDS: Record<string, string> = {
  '1password': '1Password token',
  anthropic: 'Anthropic key',
  databricks: 'Databricks token',
  docker: 'Docker token',
  figma: 'Figma token',
  github: 'GitHub token',
  gitlab: 'GitLab token',
  grafana: 'Grafana token',
  groq: 'Groq key',
  'hashicorp-vault': 'Vault token',
  huggingface: 'Hugging Face token',
  linear: 'Linear key',
  notion: 'Notion token',
  npm: 'npm token',
  openai: 'OpenAI key',
  sendgrid: 'SendGrid key',
  shopify: 'Shopify token',
  slack: 'Slack token',
  vercel: 'Vercel token',
};
/** What the tokens of those rules start with. Most files hold none of it, and so need none of the rules. */
const MARKS =
  /(?:npm|gsk|hf|lin_api|ntn|shp(?:pa|ca|at|ss)|gh[pousr]|github_pat|glc|glsa|ops|vc[piark]|dckr_pat|figd)_[\w+/-]{20}|xox[bpaor]-|xapp-|hooks\.slack\.com|T3BlbkFJ|sk-ant-|SG\.\w{16}|glpat-|hv[sbr]\.[\w-]{20}|dapi[\da-fA-F]{32}/;
const SHORTEST_TOKEN = 20;

const OTHER_TOKENS =
  /(?<![\w-])(?:(?<aws>(?:AKIA|ASIA)[A-Z\d]{16})|(?<stripe>(?:[sr]k_live|whsec)_[A-Za-z\d]{20,250})|(?:[sr]k_test_|AIza|sk-)[\w-]{24,250}|eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{16,2000})(?![\w-])/g;
const KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** Lines of base64, and what may join them: escapes, quotes, comment signs, and an encrypted key's headers. */
const KEY_BODY = /(?:(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]{0,100}|[\w+/=\s\\"'`,.#*;])+/y;
const LONGEST_KEY = 20_000;

type Scanner = (typeof rules)[number];
type Context = Parameters<Scanner['create']>[0];
type Source = Parameters<NonNullable<ReturnType<Scanner['create']>['file']>>[0];

/** The rules are run directly: masking can't wait for a promise, and no comment in the text may turn it off. */
function bySecretlint(text: string): Secret[] {
  const found: Secret[] = [];
  for (const rule of MARKS.test(text) ? rules : []) {
    const kind = KINDS[rule.meta.id.replace('@secretlint/secretlint-rule-', '')];
    if (!kind) continue;
    const report = ({ range: [start, end] }: { range: readonly [number, number] }) => {
      if (end - start >= SHORTEST_TOKEN) found.push({ start, end, kind, severity: 'high' });
    };
    const context = { createTranslator: () => () => undefined, report } as unknown as Context;
    rule.create(context, {}).file?.({ content: text, filePath: '', ext: '' } as Source);
  }
  return found;
}

function otherTokens(text: string): Secret[] {
  return [...text.matchAll(OTHER_TOKENS)].flatMap(({ 0: value, index: start, groups }): Secret[] => {
    const kind = groups?.aws ? 'AWS access key' : groups?.stripe && 'Stripe key';
    if (!kind && !/\d/.test(value)) return [];
    return [{ start, end: start + value.length, kind: kind || 'token', severity: kind ? 'high' : undefined }];
  });
}

function privateKeys(text: string): Secret[] {
  return [...text.matchAll(KEY_HEADER)].flatMap(({ 0: header, index }): Secret[] => {
    const start = index + header.length;
    KEY_BODY.lastIndex = 0;
    const body = KEY_BODY.exec(text.slice(start, start + LONGEST_KEY))?.[0] ?? '';
    // Code that only names the header has no line of a key after it.
    const lines = [...body.matchAll(/[A-Za-z\d+/]{40,}=*/g)];
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last || first.index > 200 || new Set(first[0]).size < 8) return [];
    const length = text.startsWith('-----END', start + body.length) ? body.length : last.index + last[0].length;
    return [{ start, end: start + length, kind: 'private key', severity: 'high' }];
  });
}

/** Secrets that their own format gives away, wherever they stand. */
export function findTokens(text: string): Secret[] {
  const isInvented = (value: string) => /example|x{6}|0{8}/i.test(value) || new Set(value.slice(-16)).size < 5;
  const isReal = ({ start, end }: Secret) => {
    const value = text.slice(start, end);
    return !isInvented(value) && !(/[_-][a-z]+[_-][a-z]+$/i.test(value) && isPlaceholder(value));
  };
  return [...[...bySecretlint(text), ...otherTokens(text)].filter(isReal), ...privateKeys(text)];
}
