// What the rules of a language say, and the rules that several languages share.
import { childIn, onlyChild, type SyntaxNode, type Types, textOf, types } from './node.js';

/** A string literal whose quotes are a matter of style. */
export interface Quoted {
  /** What else decides its meaning, such as Python's `b` and `f`. */
  prefix: string;
  /** The lengths of its delimiters. */
  opening: number;
  closing: number;
  /** A backslash before a quote is only there to escape it. */
  escapesQuotes: boolean;
}

export interface Declared {
  /** The node that names it, perhaps with qualifiers. */
  name: SyntaxNode;
  /** A qualifier that is written apart from the name, such as a receiver's type. */
  owner?: SyntaxNode;
  /** A `variable` is no definition inside a function, a `prototype` has no body, and a `scope` only qualifies others. */
  kind?: 'variable' | 'prototype' | 'scope';
}

/** Whatever no rule sets aside is compared, so a missing rule causes a false alarm and never a missed edit. */
export interface Language {
  /** The file `tree-sitter-GRAMMAR.wasm`. */
  grammar: string;
  /** Code can move between files of one family. It is the grammar's name unless given. */
  family?: string;
  endings: string[];
  /** Matches the `#!` line of a script with no ending. */
  interpreter?: RegExp;
  /** Comments that a compiler reads. They count as code. */
  isDirective?(comment: string, following: () => string): boolean;
  isDocstring?(node: SyntaxNode): boolean;
  /** Literals with parts. Every character in them counts, except inside `interpolations`. */
  strings: Types;
  interpolations?: Types;
  quoted?(node: SyntaxNode): Quoted | null;
  /** Punctuation, or a whole node, that may be left out. */
  isOptional(node: SyntaxNode): boolean;
  /** A node that only groups its children, so that neither it nor its own brackets count. */
  isGrouping(node: SyntaxNode): boolean;
  /** Changes a node so that two ways to write the same thing become one. */
  normalise?(node: SyntaxNode): void;
  /** Whether two words touch is part of the meaning, as in a shell. */
  spacesSeparateWords?: true;
  /** Nodes whose children are statements. */
  bodies: Types;
  /** Statements and clauses that decide whether or how the code in them runs. */
  blocks: Types;
  functions: Types;
  declared(node: SyntaxNode): Declared | null;
  /** Parents that belong to the one definition in them, such as `export`. */
  wrappers?: Types;
  /** Decorators and the like, before a definition or at its start. */
  attributes?: Types;
}

const isCloser = types(') ] } >');

/** A comma after another comma or an opening bracket leaves a hole, and is not one. */
export const isTrailingComma = (node: SyntaxNode): boolean =>
  node.type === ',' && isCloser(node.next) && node.previous?.isNamed === true;

/** Where a list of one needs its comma, as a tuple does. */
export const isOnlyComma = (node: SyntaxNode): boolean =>
  node.parent?.children.find((child) => child.type === ',') === node;

export const isParenthesized = (node: SyntaxNode): boolean =>
  node.type === 'parenthesized_expression' && onlyChild(node) !== undefined;

const OPERATION =
  /binary|unary|_operator$|await|^(?:as|satisfies|is|is_pattern|instanceof|cast|ternary|conditional|error_suppression|range|update|sizeof|delete)_expression$|^(?:print_intrinsic|rescue_modifier|type_assertion|(?:union|intersection)_type)$/;
const isOperation = (node: SyntaxNode | null | undefined): boolean => !!node && OPERATION.test(node.type);
const isPostfix = types(`call_expression invocation_expression instantiation_expression non_null_expression
  update_expression postfix_unary_expression member_access_expression element_access_expression
  conditional_access_expression`);

/**
 * Tests for parentheses that count, since the grammar would give the same tree without them though the language does not.
 * Those are around the operand of `?.`, `!` and their like, around `loose` node types that are an operand, and where one
 * of the `operators`, whose precedence the grammar has wrong, meets another.
 */
export function besideMisread(operators: string, loose = ''): (parentheses: SyntaxNode) => boolean {
  const [isMisread, isLoose] = [types(operators), types(loose)];
  const hasMisread = (node: SyntaxNode | null | undefined): boolean =>
    !!node?.children.some((child) => !child.isNamed && isMisread(child));
  return (parentheses) => {
    const inner = onlyChild(parentheses);
    let outer = parentheses.parent;
    while (outer?.type.startsWith('parenthesized')) outer = outer.parent;
    if (outer?.type === 'constant_pattern') outer = outer.parent;
    if (!isOperation(inner)) return isLoose(inner) && isOperation(outer);
    return isPostfix(outer) || (isOperation(outer) && (hasMisread(outer) || hasMisread(inner)));
  };
}

/** `(a?.b).c` throws where `a?.b.c` does not. `links` are the node types of such a chain. */
export function endsChainWith(operators: string, links: string): (parentheses: SyntaxNode) => boolean {
  const [isOperator, isLink] = [types(operators), types(links)];
  return (parentheses) => {
    if (!isLink(parentheses.parent) || parentheses.previous !== null) return false;
    for (let link = onlyChild(parentheses); isLink(link); link = link?.children[0]) {
      if (link?.children.some(isOperator)) return true;
    }
    return false;
  };
}

export const unescapeQuotes = (text: string): string => text.replace(/\\(['"])|(\\.)/gs, '$1$2');

/** For languages where single and double quotes are alike unless the text has one of the `special` characters. */
export function quotedUnless(special: RegExp): (node: SyntaxNode) => Quoted | null {
  return (node) => {
    const text = textOf(node);
    const isPlain = /^['"]/.test(text) && !special.test(text);
    return isPlain ? { prefix: '', opening: 1, closing: 1, escapesQuotes: false } : null;
  };
}

export function declaredBy(name: SyntaxNode | undefined, kind?: Declared['kind']): Declared | null {
  return name ? { name, kind } : null;
}

/** Nodes of these types are definitions, and have a `name`. */
export function named(list: string): (node: SyntaxNode) => Declared | null {
  const isDefinition = types(list);
  return (node) => (isDefinition(node) ? declaredBy(childIn(node, 'name')) : null);
}
