import {
  besideMisread,
  type Declared,
  declaredBy,
  isOnlyComma,
  isParenthesized,
  isTrailingComma,
  keyNamed,
  type Language,
  named,
  type Quoted,
  unescaped,
} from '../language.js';
import { childIn, childOfType, onlyChild, type SyntaxNode, textOf, types } from '../node.js';

const isTuple = types('tuple expression_list tuple_pattern pattern_list');
const hasOptionalParentheses = types('tuple import_from_statement future_import_statement with_clause');
const isParenthesis = types('( )');
/** Elsewhere, a single item with a comma is a tuple. */
const isPlainList = types(`argument_list parameters lambda_parameters list set dictionary list_pattern dict_pattern
  class_pattern import_from_statement future_import_statement with_clause`);
const hasDocstring = types('function_definition class_definition');
const isBesideMisread = besideMisread('^ await');
const functionOrClass = named('function_definition class_definition');

function isOptionalComma(node: SyntaxNode): boolean {
  const isLast = node.type === ',' && node.next === null && node.parent?.type !== 'print_statement';
  return (isLast || isTrailingComma(node)) && (isPlainList(node.parent) || !isOnlyComma(node));
}

/** The grammar has a second set of nodes for annotations, and uses it unless they are in parentheses. */
const AS_EXPRESSION = new Map([
  ['generic_type', 'subscript'],
  ['member_type', 'attribute'],
]);
const isTypePart = types('binary_operator parenthesized_expression subscript');

/** However a union of types is grouped, it is the same type. */
function isUnion(node: SyntaxNode): boolean {
  if (node.type !== 'binary_operator' || node.children[1]?.type !== '|') return node.type === 'union_type';
  let outer = node.parent;
  while (isTypePart(outer)) outer = outer?.parent ?? null;
  return outer?.type === 'type';
}

const misreadsAssignment = types('conditional_expression interpolation');

/** Without them, `:=` takes in all of `a if b else c`, and in an f-string it starts a format. */
const boundsAssignment = (parentheses: SyntaxNode): boolean =>
  misreadsAssignment(parentheses.parent) && onlyChild(parentheses)?.type === 'named_expression';

function quoted(node: SyntaxNode): Quoted | null {
  const [opening, letters = '', quotes = ''] = /^([a-z]*)('''|"""|'|")/i.exec(textOf(node)) ?? [];
  if (opening === undefined) return null;
  const prefix = [...letters.toLowerCase().replace(/[uf]/g, '')].sort().join('');
  const escapes = { escapesQuotes: !prefix.includes('r'), doublesBraces: /[ft]/i.test(letters) };
  return { prefix, opening: opening.length, closing: quotes.length, ...escapes };
}

function piecesOf({ type, children }: SyntaxNode): SyntaxNode[] | null {
  if (type !== 'concatenated_string') return null;
  const pieces = children.filter((child) => child.type !== 'line_continuation');
  const prefixes = new Set(pieces.map((piece) => quoted(piece)?.prefix));
  // An octal escape would take in the digits of the next piece.
  const endsInOctal = pieces.some((piece) => /\\\d{1,2}['"]+$/.test(textOf(piece)));
  return prefixes.size === 1 && !prefixes.has(undefined) && !endsInOctal ? pieces : null;
}

function isDocumentation(node: SyntaxNode): boolean {
  const { parent } = node;
  if (node.type !== 'expression_statement' || node.children.length !== 1) return false;
  if (node.previous !== null && parent?.children.find((child) => child.type !== 'comment') !== node) return false;
  const isDocumented = parent?.type === 'module' || hasDocstring(parent?.parent);
  return isDocumented && onlyChild(node)?.type === 'string' && /^[ru]?['"]/i.test(textOf(node));
}

/** `@app.tool()` may hand a function's docstring to a user or a model. */
function isReadByDecorator(docstring: SyntaxNode): boolean {
  const owner = docstring.parent?.parent;
  if (owner?.type !== 'function_definition' || owner.parent?.type !== 'decorated_definition') return false;
  return owner.parent.children.some((child) => child.type === 'decorator' && onlyChild(child)?.type === 'call');
}

/** Formatters indent a docstring anew, so only its words count. */
function spellByWords(string: SyntaxNode): void {
  const quotes = quoted(string) as Quoted;
  const text = unescaped(textOf(string).slice(quotes.opening, -quotes.closing), quotes);
  string.spelling = `${quotes.prefix}"${text.trim().replace(/\s+/g, ' ')}`;
}

function declared(node: SyntaxNode): Declared | null {
  if (node.type === 'pair') return childIn(node, 'key')?.type === 'string' ? keyNamed(childIn(node, 'key')) : null;
  const target = node.type === 'assignment' ? childIn(node, 'left') : undefined;
  if (target?.type === 'identifier') return declaredBy(target, 'variable');
  const isField = target?.type === 'attribute' && /^self\.\w+$/.test(textOf(target));
  return isField ? declaredBy(childIn(target, 'attribute'), 'constructed') : functionOrClass(node);
}

const isBody = types('module block');

/** Null when something other than white space comes before it on its line. */
function indentOf({ source, start }: SyntaxNode): string | null {
  let from = start;
  while (source[from - 1] === ' ' || source[from - 1] === '\t') from--;
  return from === 0 || source[from - 1] === '\n' ? source.slice(from, start) : null;
}

/** Python refuses a statement that is out of line with its block, but the grammar takes it as part of the block. */
function markMisindented(body: SyntaxNode): void {
  const statements = body.children.filter((child) => child.isNamed && child.type !== 'line_continuation');
  const expected = statements[0] && indentOf(statements[0]);
  for (const statement of statements) {
    if ((indentOf(statement) ?? expected) !== expected) statement.type = `misindented_${statement.type}`;
  }
}

/** One that is never closed goes on to the end of the file or the line. */
const STRING = String.raw`"""(?:\\[^]?|[^\\])*?(?:"""|$)|'''(?:\\[^]?|[^\\])*?(?:'''|$)|"(?:\\[^]|[^\\\n"])*"?|'(?:\\[^]|[^\\\n'])*'?`;
/** Strings and comments, then brackets, then the white space that leads to a line's code. */
const BRACKETS_AND_BREAKS = new RegExp(`${STRING}|#.*|[()[\\]{}]|\\n\\s*`, 'g');

/** The grammar ends a block at a line that is indented less than its statement, even between brackets. */
function joinOutdentedLines(source: string): string {
  let [depth, indent, commentEnd] = [0, 0, -1];
  const joined = source.replace(BRACKETS_AND_BREAKS, (text: string, offset: number) => {
    if ('([{'.includes(text)) depth++;
    else if (')]}'.includes(text)) depth--;
    else if (text.startsWith('#')) commentEnd = offset + text.length;
    else if (text.startsWith('\n')) {
      const width = text.length - text.lastIndexOf('\n') - 1;
      if (depth === 0) indent = width;
      else if (width < indent && offset !== commentEnd) return ' '.repeat(text.length);
    }
    return text;
  });
  return depth === 0 ? joined : source;
}

export const python: Language = {
  grammar: 'python',
  prepare: joinOutdentedLines,
  isDirective: (comment) => /^#\s*(?:-\*-\s*)?(?:en)?coding[:=]/.test(comment),
  isDocstring: (node) => isDocumentation(node) && !isReadByDecorator(node),
  strings: types('string format_specifier'),
  interpolations: types('interpolation'),
  quoted,
  piecesOf,
  isOptional: (node) =>
    node.type === ';' ||
    node.type === 'line_continuation' ||
    isOptionalComma(node) ||
    // An empty tuple is nothing but its parentheses.
    (isParenthesis(node) && hasOptionalParentheses(node.parent) && node.parent?.children.length !== 2) ||
    (node.field === 'superclasses' && node.children.length === 2),
  isGrouping: (node) =>
    (isParenthesized(node) && !isBesideMisread(node) && !boundsAssignment(node)) ||
    (node.type === 'tuple_pattern' && node.children.length === 3) ||
    node.type === 'type' ||
    (node.type === 'type_parameter' && node.parent?.type === 'subscript') ||
    isUnion(node),
  normalise(node) {
    node.type = AS_EXPRESSION.get(node.type) ?? node.type;
    if (isBody(node)) markMisindented(node);
    if (isTuple(node) && childOfType(node, ',')) node.type = 'tuple';
    if (isDocumentation(node) && isReadByDecorator(node)) spellByWords(node.children[0] as SyntaxNode);
    // `f"{a = }"` prints its own spaces.
    if (node.type === 'interpolation' && childOfType(node, '=')) node.spelling = textOf(node);
  },
  bodies: isBody,
  blocks: types(`if_statement elif_clause else_clause for_statement while_statement try_statement except_clause
    finally_clause with_statement match_statement case_clause`),
  functions: types('function_definition lambda'),
  declared,
  lists: types('list tuple expression_list argument_list'),
  wrappers: types('decorated_definition expression_statement'),
  attributes: types('decorator'),
};
