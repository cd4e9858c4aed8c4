// C and C++, both read with the grammar of C++.
import { rememberedWeakly } from '../../collections/memo.js';
import {
  besideMisread,
  type Declared,
  declaredBy,
  isParenthesized,
  isTrailingComma,
  keyNamed,
  type Language,
  named,
} from '../language.js';
import { childIn, childOfType, onlyChild, type SyntaxNode, textOf, types } from '../node.js';

const functions = types('function_definition lambda_expression');
const isBracedList = types('initializer_list enumerator_list');
const isType = types('class_specifier struct_specifier union_specifier enum_specifier');
const hasDeclarator = types('function_definition declaration field_declaration type_definition');
const seesParentheses = types('argument_list call_expression decltype');
const isBesideMisread = besideMisread('delete', 'assignment_expression');
const macroOrAlias = named('preproc_def preproc_function_def alias_declaration concept_definition');
const MACRO_TOKEN = /\w*"(?:\\.|[^"\\])*"\w*|\w*'(?:\\.|[^'\\])*'|\/\/.*|[\w.]+|[-+*/%&|^<>=!#:]+|\S/gs;

/**
 * A macro sees the parentheses of its arguments, and `(max)(a, b)` is no macro call. `&(A::b)` is no pointer to a member.
 * The grammar reads `.*` as tightly as `.`.
 */
function needsParentheses(node: SyntaxNode): boolean {
  const inner = onlyChild(node);
  const isMemberPointer = inner?.type === 'qualified_identifier' || !!childOfType(inner, '.*');
  return isMemberPointer || seesParentheses(node.parent);
}

const macrosOf = rememberedWeakly(
  (root: SyntaxNode) => new Set(root.source.match(/(?<=#[ \t]{0,40}define[ \t]{1,40})\w+/g)),
);

/** Whether an operand is, or calls, a name in capitals or one that the file defines as a macro. */
function hasBareMacro(node: SyntaxNode, macros: Set<string>): boolean {
  if (node.type === 'identifier') return macros.has(textOf(node)) || /^_*[A-Z][A-Z\d_]*$/.test(textOf(node));
  const hasOperands = node.type.endsWith('_expression') && node.type !== 'parenthesized_expression';
  return hasOperands && node.children.some((child) => hasBareMacro(child, macros));
}

/** After `#define N 1+2`, `3*(N)` is not `3*N`. A name in an operation may be a macro of another file. */
function guardsMacro(node: SyntaxNode): boolean {
  const inner = onlyChild(node) as SyntaxNode;
  const isOperand = node.parent?.type.endsWith('_expression') ?? false;
  const isName = inner.type === 'identifier';
  if (isName && isOperand && node.parent?.type !== 'assignment_expression') return true;
  let root = node;
  while (root.parent) root = root.parent;
  return (isName || isOperand) && hasBareMacro(inner, macrosOf(root));
}

/** Under `decltype(auto)`, `return (a)` gives a reference and `return a` a copy. */
function decidesType({ parent }: SyntaxNode): boolean {
  if (parent?.type !== 'return_statement' && parent?.type !== 'init_declarator') return false;
  let owner = parent.parent;
  while (owner && parent.type === 'return_statement' && !functions(owner)) owner = owner.parent;
  const end = (childIn(owner, 'body') ?? childIn(owner, 'declarator'))?.start;
  return !!owner && /decltype\s*\(\s*auto/.test(owner.source.slice(owner.start, end));
}

function declared(node: SyntaxNode): Declared | null {
  if (node.type === 'namespace_definition') return declaredBy(childIn(node, 'name'), 'scope');
  if (isType(node)) return childIn(node, 'body') ? declaredBy(childIn(node, 'name')) : null;
  if (node.type === 'enumerator') return declaredBy(childIn(node, 'name'), 'member');
  if (node.type === 'initializer_pair') return keyNamed(childOfType(node.children[0], 'field_identifier'));
  if (!hasDeclarator(node)) return macroOrAlias(node);
  let name = childIn(node, 'declarator');
  let isFunction = false;
  while (name?.type.endsWith('_declarator')) {
    isFunction ||= name.type === 'function_declarator';
    name = childIn(name, 'declarator') ?? onlyChild(name);
  }
  if (node.type === 'function_definition' || node.type === 'type_definition') return declaredBy(name);
  return declaredBy(name, isFunction ? 'prototype' : 'variable');
}

export const cpp: Language = {
  grammar: 'cpp',
  strings: types('string_literal raw_string_literal char_literal'),
  isOptional: (node) => isTrailingComma(node) && isBracedList(node.parent),
  isGrouping: (node) =>
    isParenthesized(node) &&
    ![needsParentheses, isBesideMisread, guardsMacro, decidesType].some((counts) => counts(node)),
  normalise(node) {
    // The grammar leaves a macro's body as one piece of text.
    if (node.type !== 'preproc_arg' || !childOfType(node.parent, '#define') || textOf(node).includes('R"')) return;
    const tokens = textOf(node).replaceAll('\\\n', '').match(MACRO_TOKEN) ?? [];
    node.spelling = tokens.filter((token) => !token.startsWith('//')).join(' ');
  },
  bodies: types(`translation_unit compound_statement declaration_list field_declaration_list case_statement`),
  blocks: types(`if_statement for_statement for_range_loop while_statement do_statement try_statement catch_clause
    switch_statement preproc_if preproc_ifdef preproc_elif preproc_else`),
  functions,
  declared,
  lists: (node) => node.type === 'initializer_list' && node.parent?.type === 'initializer_list',
  wrappers: types('template_declaration'),
  attributes: types('attribute_specifier attribute_declaration ms_declspec_modifier'),
};
