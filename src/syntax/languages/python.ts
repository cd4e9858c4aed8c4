import {
  besideMisread,
  declaredBy,
  isOnlyComma,
  isParenthesized,
  isTrailingComma,
  type Language,
  named,
  type Quoted,
  unescapeQuotes,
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

const misreadsAssignment = types('conditional_expression interpolation');

/** Without them, `:=` takes in all of `a if b else c`, and in an f-string it starts a format. */
const boundsAssignment = (parentheses: SyntaxNode): boolean =>
  misreadsAssignment(parentheses.parent) && onlyChild(parentheses)?.type === 'named_expression';

function quoted(node: SyntaxNode): Quoted | null {
  const [opening, letters = '', quotes = ''] = /^([a-z]*)('''|"""|'|")/i.exec(textOf(node)) ?? [];
  if (opening === undefined) return null;
  const prefix = [...letters.toLowerCase().replace('u', '')].sort().join('');
  return { prefix, opening: opening.length, closing: quotes.length, escapesQuotes: !prefix.includes('r') };
}

/** Plain strings side by side are one string, wherever they are split. */
function joined(strings: SyntaxNode[]): string | undefined {
  const pieces = strings.map((string) => {
    const quotes = quoted(string);
    return quotes?.prefix === '' ? unescapeQuotes(textOf(string).slice(quotes.opening, -quotes.closing)) : null;
  });
  // An octal escape would take in the digits of the next piece.
  return pieces.some((piece) => piece === null || /\\\d{1,2}$/.test(piece)) ? undefined : `"${pieces.join('')}`;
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

export const python: Language = {
  grammar: 'python',
  endings: ['py', 'pyi', 'pyw'],
  interpreter: /\bpython/,
  isDirective: (comment) => /^#\s*(?:-\*-\s*)?(?:en)?coding[:=]/.test(comment),
  isDocstring(node) {
    const { parent } = node;
    if (node.type !== 'expression_statement' || node.children.length !== 1) return false;
    if (node.previous !== null && parent?.children.find((child) => child.type !== 'comment') !== node) return false;
    const isDocumented = parent?.type === 'module' || hasDocstring(parent?.parent);
    return isDocumented && onlyChild(node)?.type === 'string' && /^[ru]?['"]/i.test(textOf(node));
  },
  strings: types('string format_specifier'),
  interpolations: types('interpolation'),
  quoted,
  isOptional: (node) =>
    node.type === ';' ||
    node.type === 'line_continuation' ||
    isOptionalComma(node) ||
    // An empty tuple is nothing but its parentheses.
    (isParenthesis(node) && hasOptionalParentheses(node.parent) && node.parent?.children.length !== 2) ||
    (node.field === 'superclasses' && node.children.length === 2),
  isGrouping: (node) =>
    (isParenthesized(node) && !isBesideMisread(node) && !boundsAssignment(node)) ||
    (node.type === 'tuple_pattern' && node.children.length === 3),
  normalise(node) {
    if (isBody(node)) markMisindented(node);
    if (isTuple(node) && childOfType(node, ',')) node.type = 'tuple';
    if (node.type === 'concatenated_string') node.spelling = joined(node.children);
    // `f"{a = }"` prints its own spaces.
    if (node.type === 'interpolation' && childOfType(node, '=')) node.spelling = textOf(node);
  },
  bodies: isBody,
  blocks: types(`if_statement elif_clause else_clause for_statement while_statement try_statement except_clause
    finally_clause with_statement match_statement case_clause`),
  functions: types('function_definition lambda'),
  declared(node) {
    const target = node.type === 'assignment' ? childIn(node, 'left') : undefined;
    return target?.type === 'identifier' ? declaredBy(target, 'variable') : functionOrClass(node);
  },
  wrappers: types('decorated_definition expression_statement'),
  attributes: types('decorator'),
};
