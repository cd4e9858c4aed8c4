// Which classes a class inherits from.
import type { Code, Definition } from '../../syntax/code.js';
import { childIn, type SyntaxNode, textOf, types } from '../../syntax/node.js';

const isBaseList = types(`base_class_clause base_list base_clause class_interface_clause superclass super_interfaces
  extends_interfaces type_list class_heritage extends_clause implements_clause extends_type_clause delegation_specifiers`);
const isNoBase = types('access_specifier type_arguments keyword_argument');

const named = (node: SyntaxNode | undefined): SyntaxNode[] => node?.children.filter(({ isNamed }) => isNamed) ?? [];

const listedIn = (node: SyntaxNode): SyntaxNode[] =>
  named(node).flatMap((child) => (isBaseList(child) ? listedIn(child) : child));

/** PHP's `use A` and Ruby's `include A`. */
function mixedInBy(statement: SyntaxNode): SyntaxNode[] {
  if (statement.type === 'use_declaration') return named(statement);
  const method = statement.type === 'call' && statement.children[0];
  return method && /^(?:include|prepend|extend)$/.test(textOf(method)) ? named(childIn(statement, 'arguments')) : [];
}

/** The names of a class's bases and mixins, without their qualifiers and type arguments. */
export function basesOf(type: SyntaxNode): { name: string; node: SyntaxNode }[] {
  return type.children
    .filter((child) => isBaseList(child) || child.field === 'superclasses')
    .flatMap(listedIn)
    .concat(named(childIn(type, 'body')).flatMap(mixedInBy))
    .filter((node) => !isNoBase(node))
    .map((node) => ({ node, name: /^[^<[(]*?(\w+)\s*(?:[<[(]|$)/.exec(textOf(node).slice(0, 200))?.[1] ?? '' }))
    .filter(({ name }) => !/^(?:object|Object|Generic|)$/.test(name));
}

/** Inside any `export` and decorators. */
function nodeOf(code: Code, { offsets }: Definition): SyntaxNode | undefined {
  let node: SyntaxNode | undefined = code.nodeAround(offsets);
  while (node && !code.language.declared(node)) node = named(node).at(-1);
  return node;
}

/** Whether `base` is among the bases of a class, or among theirs. `filesWith` gives the code that may define a class. */
export function inherits(name: string, base: string, filesWith: (name: string) => Code[]): boolean {
  const seen = new Set([name]);
  for (const one of name === base ? [] : seen) {
    const types = filesWith(one).flatMap((code) =>
      code.named(one).flatMap((definition) => (!definition.kind && nodeOf(code, definition)) || []),
    );
    for (const parent of types.flatMap(basesOf)) seen.add(parent.name);
  }
  return name !== base && seen.has(base);
}
