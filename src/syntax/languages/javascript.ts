// JavaScript, TypeScript and TSX.
import {
  besideMisread,
  type Declared,
  declaredBy,
  endsChainWith,
  isTrailingComma,
  keyNamed,
  type Language,
  named,
} from '../language.js';
import { childIn, onlyChild, type SyntaxNode, setChildren, textOf, types } from '../node.js';

const functions = types(`function_declaration generator_function_declaration function_expression generator_function
  arrow_function method_definition`);
const isTypeBody = types('object_type interface_body');
const isParenthesized = types('parenthesized_expression parenthesized_type');
const endsOptionalChain = endsChainWith(
  'optional_chain ?.',
  'member_expression subscript_expression call_expression non_null_expression',
);
const isTypeOperator = types('union_type intersection_type');
/** Without parentheses, these are a directive, a declaration or a block. */
const isOtherAsStatement = types('string function_expression generator_function class object');
const needsRestOnItsLine = types('return throw yield using abstract accessor');
const isBesideCast = besideMisread('as satisfies');
const isCast = types('as_expression satisfies_expression');
const isPrefixed = types('await_expression unary_expression');
const isLooserThanCast = types('== != === !== & ^ | && || ?? ?');
const isLogical = types('&& ||');
const isModified = types('accessibility_modifier readonly');
const isBareKey = types('property_identifier string number');
const isJsxText = types('jsx_text html_character_reference');
const isPrototype = types('function_signature method_signature abstract_method_signature');
const isPlainName = types('identifier property_identifier private_property_identifier member_expression string');
const declaration = named(`function_declaration generator_function_declaration class_declaration method_definition
  abstract_class_declaration interface_declaration type_alias_declaration enum_declaration internal_module module`);
/** The field that names what each of these nodes assigns. */
const TARGETS = new Map([
  ['variable_declarator', 'name'],
  ['public_field_definition', 'name'],
  ['field_definition', 'property'],
  ['assignment_expression', 'left'],
  ['pair', 'key'],
]);

function isInForHeader({ parent }: SyntaxNode): boolean {
  return parent?.type === 'for_statement' || (parent?.parent?.type === 'for_statement' && parent.field !== 'body');
}

/** Without its semicolon, a field with one of these names is a keyword of the next member. The grammar misses that. */
const endsKeywordField = ({ parent, previous }: SyntaxNode): boolean =>
  parent?.type === 'class_body' && previous !== null && /^(?:static\s+)?(?:get|set|static)$/.test(textOf(previous));

/** A line break ends the statement or the type here, as after `return`, though the grammar often reads on. */
function isCutByLineBreak(node: SyntaxNode): boolean {
  const { next, parent } = node;
  if (next === null || next.type === ';') return false;
  const mustGoOn = needsRestOnItsLine(node) || (next.type === 'type_arguments' && parent?.type === 'generic_type');
  return mustGoOn && node.source.slice(node.end, next.start).includes('\n');
}

/** The grammar has the precedence of `as` wrong, and takes `a ?? b || c`, which the language refuses. */
function isBesideMisread(parentheses: SyntaxNode): boolean {
  const [outer, inner] = [parentheses.parent, onlyChild(parentheses)];
  const operators = [outer, inner].map((node) => (node?.type === 'binary_expression' ? node.children[1] : undefined));
  if (operators.some(isLogical) && operators.some((operator) => operator?.type === '??')) return true;
  const isNeedless = isCast(inner) ? isLooserThanCast(outer?.children[1]) : isCast(outer) && isPrefixed(inner);
  return !isNeedless && isBesideCast(parentheses);
}

/** After an empty statement, `'use strict'` is no directive. */
const endsDirectives = ({ parent }: SyntaxNode): boolean =>
  parent?.type === 'empty_statement' &&
  parent.next?.type === 'expression_statement' &&
  onlyChild(parent.next)?.type === 'string';

function isGrouping(node: SyntaxNode): boolean {
  if (isParenthesized(node)) {
    const decidesStatement = node.parent?.type === 'expression_statement' && isOtherAsStatement(onlyChild(node));
    return !decidesStatement && !endsOptionalChain(node) && !isBesideMisread(node);
  }
  if (node.type === 'formal_parameters') return node.parent?.type === 'arrow_function' && !!onlyChild(node);
  if (node.type === 'required_parameter') return node.children.length === 1;
  return isTypeOperator(node) && node.children.length === 2;
}

/** Joins each run of text in an element into the one string that JSX makes of it. */
function joinJsxText(element: SyntaxNode): void {
  const children: SyntaxNode[] = [];
  let [run, from] = ['', element.start];
  for (const child of element.children) {
    if (isJsxText(child)) continue;
    run += element.source
      .slice(from, child.start)
      .split('\n')
      .map((line, index) => (index > 0 ? line.replace(/^[ \t]+/, '') : line))
      .map((line, index, lines) => (index < lines.length - 1 ? line.replace(/(?<![ \t])[ \t]+$/, '') : line))
      .filter((line) => line !== '')
      .join(' ');
    from = child.end;
    if (child.type === 'jsx_expression' && child.children.length === 2) continue;
    if (child.type === 'jsx_expression' && /^\{(['"]) \1\}$/.test(textOf(child))) {
      run += ' ';
      continue;
    }
    const start = children.at(-1)?.end ?? child.start;
    const between = element.source.slice(start, child.start);
    const margin = between.trim() === '' ? 0 : between.length - between.trimStart().length;
    const place = { start: start + margin, end: start + (between.trimEnd().length || between.length) };
    if (run !== '') children.push({ ...child, ...place, type: 'jsx_text', children: [], spelling: `>${run}` });
    children.push(child);
    run = '';
  }
  element.children = children;
}

/** The grammar reads `await f<T>(a)` as `(await f)<T>(a)`, and `!f<T>(a)` likewise. */
function mendPrefixedCall(call: SyntaxNode): void {
  const [prefixed, ...rest] = call.children;
  const [operator, callee] = prefixed?.children ?? [];
  if (!prefixed || !operator || !callee || !isPrefixed(prefixed)) return;
  [call.type, prefixed.type] = [prefixed.type, call.type];
  [prefixed.field, callee.field] = [callee.field, prefixed.field];
  [prefixed.start, prefixed.end] = [callee.start, call.end];
  setChildren(prefixed, [callee, ...rest]);
  setChildren(call, [operator, prefixed]);
}

function declared(node: SyntaxNode): Declared | null {
  if (isPrototype(node)) return declaredBy(childIn(node, 'name'), 'prototype');
  if (node.type === 'property_signature') return declaredBy(childIn(node, 'name'), 'member');
  if (node.parent?.type === 'enum_body') return declaredBy(childIn(node, 'name') ?? node, 'member');
  if (node.type === 'shorthand_property_identifier') return keyNamed(node);
  if (node.parent?.type === 'formal_parameters' && node.children.some(isModified))
    return declaredBy(childIn(node, 'pattern'), 'constructed');
  const field = TARGETS.get(node.type);
  if (field === undefined) return declaration(node);
  const [name, value] = [childIn(node, field), node.children.at(-1)];
  if (isPlainName(name) && (functions(value) || value?.type === 'class')) return declaredBy(name);
  if (node.type === 'pair') return isBareKey(name) ? keyNamed(name) : null;
  if (name?.children[0]?.type === 'this') return declaredBy(childIn(name, 'property'), 'constructed');
  return isPlainName(name) ? declaredBy(name, 'variable') : null;
}

export const javascript: Language = {
  grammar: 'javascript',
  // The grammar takes a `let` that is alone on its line for a variable.
  prepare: (source) => source.replace(/^([ \t]*let[ \t]*)\n/gm, '$1 '),
  isDirective: (comment) =>
    /^\/\/\/\s*<reference|^\/[/*][\s*]*(?:@(?:jsx|ts-(?:no)?check|ngInject|\w+-environment)|webpack[A-Z]\w+:)/.test(
      comment,
    ),
  strings: types('string template_string template_literal_type regex'),
  interpolations: types('template_substitution'),
  quoted: (node) =>
    node.type === 'string'
      ? { prefix: '', opening: 1, closing: 1, escapesQuotes: node.parent?.type !== 'jsx_attribute' }
      : null,
  isOptional: (node) =>
    (node.type === ';' && !isInForHeader(node) && !endsKeywordField(node) && !endsDirectives(node)) ||
    isTrailingComma(node) ||
    (node.type === ',' && isTypeBody(node.parent)) ||
    (!node.isNamed && node.previous === null && isTypeOperator(node.parent)) ||
    (node.type === 'arguments' && node.children.length === 2 && node.parent?.type === 'new_expression'),
  isGrouping,
  normalise(node) {
    if (node.type === 'jsx_element') joinJsxText(node);
    if (node.type === 'call_expression') mendPrefixedCall(node);
    if (isCutByLineBreak(node)) node.spelling = `${textOf(node)}\n`;
    const isKey = node.type === 'string' && (node.field === 'key' || node.parent?.type === 'property_signature');
    if (isKey && /^.[A-Za-z_$][\w$]*.$/.test(textOf(node))) node.spelling = textOf(node).slice(1, -1);
  },
  bodies: types('program statement_block class_body switch_case switch_default'),
  blocks: types(`if_statement for_statement for_in_statement while_statement do_statement try_statement catch_clause
    switch_statement switch_case switch_default with_statement`),
  functions,
  declared,
  lists: types('array arguments'),
  wrappers: types(`export_statement lexical_declaration variable_declaration expression_statement
    ambient_declaration`),
  attributes: types('decorator'),
};

export const typescript: Language = { ...javascript, grammar: 'typescript' };

export const tsx: Language = { ...typescript, grammar: 'tsx' };
