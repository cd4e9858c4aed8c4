// What the graders need to know of a language, beyond its rules in `syntax/languages/`.
import { type SyntaxNode, type Types, textOf, types } from '../../../syntax/node.js';

/** One name that an import brings into a file. */
export interface Import {
  /** As the file calls it; `*` for all that the module has. */
  name: string;
  /** Its segments are joined by `/`. A relative one starts with `.`. */
  module: string;
  /** What the module calls it; null when it is the module itself. */
  member: string | null;
  node: SyntaxNode;
}

export interface FailedCall {
  callee: string;
  /** The variables that take its results. */
  values: string[];
}

export interface Roles {
  /** Nodes that bring in a variable or a constant, with or without a value. Parameters are known without a list. */
  declarations: Types;
  /** Nodes that set a name which is declared elsewhere. */
  assignments: Types;
  /** A constant that is defined in another way, and the qualifier that its uses have. */
  constant(node: SyntaxNode): { name: string; owner?: string; value?: SyntaxNode } | null;
  /** Whether a declaration's name ends with its block, and not with its function. */
  isBlockScoped(declaration: SyntaxNode): boolean;
  /** Statements such as `global`, whose names are not the function's own. */
  outerNames: Types;
  imports: Types;
  imported(node: SyntaxNode): Import[];
  /** What follows a module's name in the path of its file. */
  moduleEndings: string[];
  /** Which other files' definitions it can use with no import. */
  sees: 'none' | 'folder' | 'all';
  /** The tokens between a thing and its member. */
  access: string[];
  /** Finds the names in a string that is one token. */
  interpolated?: RegExp;
  calls: Types;
  /** Bodies that are passed to a call, and are no functions to the grammar. */
  closures: Types;
  /** Nodes whose first part names the rest. */
  keys: Types;
  /** What decides whether code runs, beside the language's `blocks`. */
  controls: Types;
  /** Conditions that the grammar does not call so. */
  isCondition(node: SyntaxNode): boolean;
  /** What decides whether a node applies, and is no control around it: `if:` in a YAML mapping, or a case above it. */
  conditionsIn(node: SyntaxNode): SyntaxNode[];
  /** Attributes of a whole module. */
  moduleAttributes: Types;
  /** Callees that never return. */
  exits?: RegExp;
  /** For a way out that only hands on the error of a call, as an exception would, that call. */
  failedCall(exit: SyntaxNode): FailedCall | null;
  /** Statements that print, beside the calls of a logger. */
  prints?: RegExp;
  /** Whether a statement's value is that of its body, so that a log line there is a result. */
  isResult(statement: SyntaxNode): boolean;
  /** Null for code. For a type annotation or a cast, the code in it that remains without the type. */
  withoutType(node: SyntaxNode): SyntaxNode[] | null;
  /** Each finds, on one line, a name that other files may use. See `changed-names.ts`. */
  defines: RegExp[];
  /** A method can name its class's members without `this`. */
  hasImplicitThis?: true;
  /** Callers may pass an argument by its parameter's name. */
  hasNamedArguments?: true;
  /** A call needs no parentheses. */
  hasBareCalls?: true;
  /** A function gives the value of its last expression, with no `return`. */
  hasTailValues?: true;
  /** It has keys and values, and nothing in it runs. */
  isData?: true;
}

const NONE = types('');

export const NO_ROLES: Roles = {
  declarations: NONE,
  assignments: NONE,
  constant: () => null,
  isBlockScoped: () => false,
  outerNames: NONE,
  imports: NONE,
  imported: () => [],
  moduleEndings: [],
  sees: 'none',
  access: ['.'],
  calls: NONE,
  closures: NONE,
  keys: NONE,
  controls: NONE,
  isCondition: () => false,
  conditionsIn: () => [],
  moduleAttributes: NONE,
  failedCall: () => null,
  isResult: () => false,
  withoutType: () => null,
  defines: [],
};

/** `class Cart`, `def self.total`, `func (c *Cart) Total`. */
export const afterKeyword = (keywords: string): RegExp =>
  new RegExp(
    String.raw`(?<![\w.])(?:${keywords})\s+(?:\([^()]*\)\s*|<[^()]*>\s*)?(?:\w+\.)?([A-Za-z_$\x80-\uffff][\w$\x80-\uffff]*)`,
  );

/** `limit = 5` at the margin, and `LIMIT = 5` anywhere. Other assignments are mostly to local variables. */
export const CONSTANT = /^(?:(?=\S)(?:\w+ )*([\w$]+)|\s+(?:\w+ )*(_?[A-Z]\w*))\s*(?::[^=]*)?=(?!=)/;

/** `static bool mayPay(`: a type and then a name, as the languages after C have it. */
export const TYPED_FUNCTION =
  /^(?!\s*(?:return|new|else|throw|await)\b)[^=]*?[\w>\]*&?]\s+[*&]*(?:\w+::)*(\w+)(?:<[\w, ]*>)?\s*\(/;

/** `static final int limit = 5`. */
export const TYPED_CONSTANT = /\b(?:static|const|constexpr|readonly|public)\b[^=(]*?\b(\w+)(?:\[\w*\])?\s*=/;

/** The import of `a.b.C`, perhaps under another name. */
export function importOfPath(node: SyntaxNode, path: string, alias?: SyntaxNode): Import {
  const segments = path.match(/[\p{L}\p{N}_$*]+/gu) ?? [];
  const member = segments.pop() ?? '';
  return { name: alias ? textOf(alias) : member, module: segments.join('/'), member, node };
}

export const namedChildren = (node: SyntaxNode | null | undefined): SyntaxNode[] =>
  node?.children.filter((child) => child.isNamed) ?? [];

export const isLastStatement = (node: SyntaxNode): boolean => !node.next || (!node.next.isNamed && !node.next.next);
