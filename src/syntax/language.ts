// What the rules of a language say, and the rules that several languages share.
import type { Range } from '../collections/ranges.js';
import { childIn, onlyChild, type SyntaxNode, type Types, textOf, types } from './node.js';

/** A string literal whose quotes are a matter of style. */
export interface Quoted {
  /** What else decides its meaning, such as Python's `b` and `r`. */
  prefix: string;
  /** The lengths of its delimiters. */
  opening: number;
  closing: number;
  /** A backslash before a quote is only there to escape it. */
  escapesQuotes: boolean;
  /** `{{` stands for `{`. */
  doublesBraces?: boolean;
}

export interface Declared {
  /** The node that names it, perhaps with qualifiers. */
  name: SyntaxNode;
  /** A qualifier that is written apart from the name, such as a receiver's type. */
  owner?: SyntaxNode;
  /** Its names exactly, for a key, which can have any character. The last of an element's is its label. */
  names?: string[];
  /** Functions and types have none. Only they and a `constructed` field are defined inside a function. */
  kind?:
    | 'variable'
    /** A field of a type, or a member of an enum. */
    | 'member'
    /** A field that a constructor sets, or takes as a parameter. */
    | 'constructed'
    | 'key'
    /** Of a list. Its namesakes are its neighbours, and override nothing. */
    | 'element'
    /** It has no body. */
    | 'prototype'
    /** It only qualifies others. */
    | 'scope';
}

/** Whatever no rule sets aside is compared, so a missing rule causes a false alarm and never a missed edit. */
export interface Language {
  /** The file `tree-sitter-GRAMMAR.wasm`. */
  grammar: string;
  /** Gives a text of the same length and meaning that the grammar can read. */
  prepare?(source: string): string;
  /** After an error, the grammar may put the rest of the file under the wrong key. */
  mustParseWhole?: true;
  /** The grammar leaves the semicolons between statements out of its tree, and asks for some that are not needed. */
  hidesSemicolons?: true;
  /** Comments that a compiler or a framework reads. They count as code. */
  isDirective?(comment: string, following: () => string): boolean;
  /** The same, for the parts of a comment whose other words are prose. */
  annotationsIn?(comment: string): (Range & { spelling: string })[];
  isDocstring?(node: SyntaxNode): boolean;
  /** Literals with parts. Every character in them counts, except inside `interpolations`. */
  strings: Types;
  interpolations?: Types;
  quoted?(node: SyntaxNode): Quoted | null;
  /** The strings side by side that a node is made of, when they are one string wherever it is split. */
  piecesOf?(node: SyntaxNode): SyntaxNode[] | null;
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
  /** In code, nodes that may hold several objects with the same keys. */
  lists?(node: SyntaxNode): boolean;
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

/** The text of a string, without the escapes that only its kind of quotes needs. */
export function unescaped(text: string, quoted: Quoted | null | undefined): string {
  const plain = quoted?.escapesQuotes ? text.replace(/\\(['"])|(\\.)/gs, '$1$2') : text;
  return quoted?.doublesBraces ? plain.replace(/([{}])\1/g, '$1') : plain;
}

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
export function named(list: string, kind?: Declared['kind']): (node: SyntaxNode) => Declared | null {
  const isDefinition = types(list);
  return (node) => (isDefinition(node) ? declaredBy(childIn(node, 'name'), kind) : null);
}

/** `a` of `"a"`, `'a'` and Ruby's `:a`. */
export const unquoted = (node: SyntaxNode): string => textOf(node).replace(/^:?(['"`])(.*)\1$|^:/s, '$2');

export const keyNamed = (key: SyntaxNode | undefined): Declared | null =>
  key ? { name: key, kind: 'key', names: [unquoted(key)] } : null;

const LABEL_KEYS = ['name', 'id', 'key', 'sid'];

/** `[web]` for an element with `name: web`, so that it is known wherever it stands in its list. Else `[]`. */
export function elementLabel(pairs: SyntaxNode[], nameIn: (node: SyntaxNode) => string): string {
  const keys = pairs.map(({ children }) =>
    children.length === 3 ? nameIn(children[0] as SyntaxNode).toLowerCase() : '',
  );
  const value = LABEL_KEYS.map((key) => pairs[keys.indexOf(key)]?.children[2]).find(Boolean);
  return `[${value && !textOf(value).includes('\n') ? nameIn(value) : ''}]`;
}
