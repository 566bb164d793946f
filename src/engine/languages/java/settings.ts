import { elementsOf } from './annotations.ts';
import type { MethodCall } from './calls.ts';
import { findAnnotation, type JavaField } from './declarations.ts';
import { typeOf } from './expressions.ts';
import { textIn } from './literals.ts';
import type { Lowering } from './lowering.ts';

/** The import of a value from a bundled properties file. Its member is `key` or `key:default`, as Spring writes it. */
export const SETTINGS = '<settings>';

export function readSetting(java: Lowering, { objectNode, name, args, span }: MethodCall): number | undefined {
  if (name !== 'getProperty' || !/^(Properties|Environment)$/.test(typeOf(java, objectNode)?.name ?? ''))
    return undefined;
  const parts = args.map((argument) => java.constantOf(argument));
  if (java.local(java.text(objectNode))?.isFilled || !parts.every((part) => typeof part === 'string')) return undefined;
  return java.import({ specifier: SETTINGS, member: parts.join(':') }, span);
}

/** What `@Value("${key}")` puts in a field. */
export function injectedSetting(java: Lowering, { annotations, node }: JavaField): number | undefined {
  const written = textIn(java, elementsOf(java, findAnnotation(java, annotations, /^Value$/)).get('value'));
  const member = /^\$\{([^{}]+)\}$/.exec(written)?.[1];
  return member === undefined ? undefined : java.import({ specifier: SETTINGS, member }, node);
}
