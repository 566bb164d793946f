import { SyntaxNode } from '../syntax.ts';
import type { Lowering } from './lowering.ts';
import { splitLast } from './names.ts';
import { arrayOf, declaredType, type JavaType, readType } from './types.ts';

// What a file declares, read before any of its code, since a class may use a member above its declaration.

export interface JavaField {
  name: string;
  node: SyntaxNode;
  type?: JavaType;
  initialiser?: SyntaxNode;
  annotations: SyntaxNode[];
  isStatic: boolean;
  isFinal: boolean;
}

export interface JavaParameter {
  name: string;
  node: SyntaxNode;
  type?: JavaType;
  annotations: SyntaxNode[];
  isVariadic?: boolean;
}

export interface JavaClass {
  name: string;
  /** With none, it is declared inside a method. */
  fullName?: string;
  node: SyntaxNode;
  /** The class that it extends, if any, comes first. */
  bases: JavaType[];
  annotations: SyntaxNode[];
  members: SyntaxNode[];
  fields: Map<string, JavaField>;
  methods: Map<string, SyntaxNode[]>;
  nested: JavaClass[];
}

export const isClassDeclaration = ({ type }: SyntaxNode) =>
  /^(class|interface|enum|record|annotation_type)_declaration$/.test(type);
export const hasModifier = (node: SyntaxNode, modifier: string) => node.find('modifiers')?.find(modifier) !== undefined;

export function annotationsOf(node: SyntaxNode): SyntaxNode[] {
  return node.find('modifiers')?.children.filter(({ type }) => type.endsWith('annotation')) ?? [];
}

export const annotationName = (java: Lowering, annotation: SyntaxNode) =>
  splitLast(java.text(annotation.get('name')))[1];

export function findAnnotation(java: Lowering, annotations: SyntaxNode[], names: RegExp): SyntaxNode | undefined {
  return annotations.find((annotation) => names.test(annotationName(java, annotation)));
}

export function parametersOf(java: Lowering, list: SyntaxNode | undefined): JavaParameter[] {
  return (list?.type === 'identifier' ? [list] : (list?.children ?? [])).map((node) => {
    const annotations = annotationsOf(node);
    if (node.type !== 'spread_parameter') {
      const name = java.text(node.get('name') ?? node);
      return { name, node, annotations, type: declaredType(java, node.get('type'), node) };
    }
    const element = readType(
      java,
      node.children.find(({ type }) => type !== 'modifiers'),
    );
    const name = java.text(node.find('variable_declarator')?.get('name'));
    return { name, node, annotations, type: arrayOf(element), isVariadic: true };
  });
}

function fieldsOf(java: Lowering, member: SyntaxNode): JavaField[] {
  const annotations = annotationsOf(member);
  if (member.type === 'enum_constant')
    return [{ name: java.text(member.get('name')), node: member, annotations, isStatic: true, isFinal: true }];
  const isConstant = member.type === 'constant_declaration';
  if (!isConstant && !/^(field|local_variable)_declaration$/.test(member.type)) return [];
  return member.children
    .filter(({ field }) => field === 'declarator')
    .map((node) => ({
      name: java.text(node.get('name')),
      node,
      type: declaredType(java, member.get('type'), node),
      initialiser: node.get('value'),
      annotations,
      isStatic: isConstant || hasModifier(member, 'static'),
      isFinal: isConstant || hasModifier(member, 'final'),
    }));
}

function basesOf(java: Lowering, node: SyntaxNode): JavaType[] {
  const interfaces = (node.get('interfaces') ?? node.find('extends_interfaces'))?.children[0]?.children ?? [];
  const extended = node.get('superclass')?.children[0] ?? node.get('type');
  return [extended, ...interfaces].flatMap((base) => readType(java, base) ?? []);
}

/** `node` is a declaration, or the `new` or enum constant that has a body. */
export function describeClass(java: Lowering, node: SyntaxNode, fullName?: string): JavaClass {
  const members = ((node.get('body') ?? node.find('class_body'))?.children ?? []).flatMap((member) =>
    member.type === 'enum_body_declarations' || member.type === 'ERROR' ? member.children : [member],
  );
  const components = parametersOf(java, node.get('parameters')).map((component) => ({
    ...component,
    isStatic: false,
    isFinal: true,
  }));
  const fields = [...components, ...members.flatMap((member) => fieldsOf(java, member))];
  const methods = new Map<string, SyntaxNode[]>();
  for (const member of members.filter(({ type }) => type === 'method_declaration')) {
    const name = java.text(member.get('name'));
    methods.set(name, [...(methods.get(name) ?? []), member]);
  }
  const bases = basesOf(java, node);
  return {
    name: java.text(node.get('name')) || (bases[0]?.name ?? ''),
    fullName,
    node,
    bases,
    annotations: annotationsOf(node),
    members,
    fields: new Map(fields.map((field) => [field.name, field])),
    methods,
    nested:
      fullName === undefined
        ? members.filter(isClassDeclaration).map((member) => describeClass(java, member))
        : classesIn(java, members, fullName),
  };
}

/** The class of the methods that stand outside any, as in a compact source file or after a syntax error. */
export function implicitClass(java: Lowering, root: SyntaxNode): JavaClass[] {
  const opened = (node: SyntaxNode): SyntaxNode[] => (node.type === 'ERROR' ? node.children.flatMap(opened) : [node]);
  const members = root.children.flatMap(opened).filter((node) => !isClassDeclaration(node));
  if (!members.some(({ type }) => type === 'method_declaration')) return [];
  const body = Object.assign(new SyntaxNode('class_body', 'body', root.start, root.end), { children: members });
  const node = Object.assign(new SyntaxNode('implicit_class', null, root.start, root.end), { children: [body] });
  return [{ ...describeClass(java, node), name: 'Main' }];
}

/** The classes among some declarations. Their names are known in the whole file from now on. */
export function classesIn(java: Lowering, nodes: SyntaxNode[], owner = java.names.package): JavaClass[] {
  return nodes.flatMap((node) => {
    if (node.type === 'ERROR') return classesIn(java, node.children, owner);
    if (!isClassDeclaration(node)) return [];
    const fullName = [owner, java.text(node.get('name'))].filter(Boolean).join('.');
    java.names.declare(fullName);
    return [describeClass(java, node, fullName)];
  });
}
