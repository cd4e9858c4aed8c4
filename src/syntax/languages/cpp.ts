// C and C++, both read with the grammar of C++.
import {
  besideMisread,
  type Declared,
  declaredBy,
  isParenthesized,
  isTrailingComma,
  type Language,
  named,
} from '../language.js';
import { childIn, childOfType, onlyChild, type SyntaxNode, textOf, types } from '../node.js';

const isBracedList = types('initializer_list enumerator_list');
const isType = types('class_specifier struct_specifier union_specifier enum_specifier');
const hasDeclarator = types('function_definition declaration field_declaration type_definition');
const seesParentheses = types('argument_list call_expression decltype');
const isBesideMisread = besideMisread('delete', 'assignment_expression');
const macroOrAlias = named('preproc_def preproc_function_def alias_declaration concept_definition');
const MACRO_TOKEN = /\w*"(?:\\.|[^"\\])*"\w*|\w*'(?:\\.|[^'\\])*'|\/\/.*|[\w.]+|[-+*/%&|^<>=!#:]+|\S/gs;

/**
 * A macro sees the parentheses of its arguments, and `(max)(a, b)` is no macro call. `&(A::b)` is no pointer to a member.
 * The grammar reads `.*` as tightly as `.`, and cannot tell `(type) - 1` from `(name) - 1`.
 */
function needsParentheses(node: SyntaxNode): boolean {
  const inner = onlyChild(node);
  const mayBeCast = node.previous === null && node.parent?.type === 'binary_expression' && inner?.type === 'identifier';
  const isMemberPointer = inner?.type === 'qualified_identifier' || !!childOfType(inner, '.*');
  return mayBeCast || isMemberPointer || seesParentheses(node.parent);
}

function declared(node: SyntaxNode): Declared | null {
  if (node.type === 'namespace_definition') return declaredBy(childIn(node, 'name'), 'scope');
  if (isType(node)) return childIn(node, 'body') ? declaredBy(childIn(node, 'name')) : null;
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
  endings: ['c', 'h', 'cc', 'cpp', 'cxx', 'c++', 'hh', 'hpp', 'hxx', 'h++', 'ipp', 'inl'],
  strings: types('string_literal raw_string_literal char_literal'),
  isOptional: (node) => isTrailingComma(node) && isBracedList(node.parent),
  isGrouping: (node) => isParenthesized(node) && !needsParentheses(node) && !isBesideMisread(node),
  normalise(node) {
    // The grammar leaves a macro's body as one piece of text.
    if (node.type !== 'preproc_arg' || !childOfType(node.parent, '#define') || textOf(node).includes('R"')) return;
    const tokens = textOf(node).replaceAll('\\\n', '').match(MACRO_TOKEN) ?? [];
    node.spelling = tokens.filter((token) => !token.startsWith('//')).join(' ');
  },
  bodies: types(`translation_unit compound_statement declaration_list field_declaration_list case_statement`),
  blocks: types(`if_statement for_statement for_range_loop while_statement do_statement try_statement catch_clause
    switch_statement preproc_if preproc_ifdef preproc_elif preproc_else`),
  functions: types('function_definition lambda_expression'),
  declared,
  wrappers: types('template_declaration'),
};
