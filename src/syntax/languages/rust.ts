import {
  declaredBy,
  isOnlyComma,
  isParenthesized,
  isTrailingComma,
  keyNamed,
  type Language,
  named,
} from '../language.js';
import { childIn, onlyChild, type SyntaxNode, textOf, types } from '../node.js';

const isTuple = types('tuple_expression tuple_pattern tuple_type');
const mayEndWithComma = types('match_arm where_clause');
const isJump = types('return_expression break_expression continue_expression');
const takesBareExpression = types('match_arm closure_expression');
const isMacroRule = types('token_tree_pattern token_repetition_pattern token_repetition');
const isStatement = (node: SyntaxNode): boolean => /_(?:statement|declaration|item|definition)$/.test(node.type);
const declaration = named(`function_item struct_item enum_item union_item trait_item type_item mod_item const_item
  static_item macro_definition`);
const member = named('field_declaration enum_variant associated_type', 'member');
const isAlwaysUnit = types('for_expression while_expression');

const isCallee = (node: SyntaxNode | null): boolean =>
  node?.type === '!' || (node?.type === 'identifier' && textOf(node) !== 'in');

/** A macro's pattern matches its commas, and `$(a,)*` and `#(a,)*` repeat theirs. */
const keepsCommas = (list: SyntaxNode | null): boolean =>
  isMacroRule(list) || (list?.type === 'token_tree' && list.next?.type === '*');

/** In a macro's arguments, parentheses are a tuple unless they follow a name. */
const mayBeTuple = (list: SyntaxNode | null): boolean =>
  isTuple(list) || (list?.type === 'token_tree' && list.children[0]?.type === '(' && !isCallee(list.previous));

/** A semicolon decides a block's value, except after `return`, `break` or `continue`. */
const isJumpStatement = (node: SyntaxNode | null): boolean =>
  node?.type === 'expression_statement' && isJump(node.children[0]);

function isOptionalComma(node: SyntaxNode): boolean {
  if (node.type !== ',' || keepsCommas(node.parent)) return false;
  if (node.next === null) return mayEndWithComma(node.parent);
  return isTrailingComma(node) && !(mayBeTuple(node.parent) && isOnlyComma(node));
}

/** rustfmt adds and removes the braces around the one expression of a closure or a match arm. */
function isBracedExpression(node: SyntaxNode | null): boolean {
  if (node?.type !== 'block' || !takesBareExpression(node.parent) || node.children.length !== 3) return false;
  const inner = node.children[1] as SyntaxNode;
  return !isStatement(inner) || isJumpStatement(inner) || isBareExpression(inner);
}

/** The grammar makes a statement of an `if` or a `match` even where it is a block's value. */
const isBareExpression = (node: SyntaxNode): boolean =>
  node.type === 'expression_statement' && node.children.length === 1;

/** The grammar makes an empty statement of the `;` that throws away the value of a block's last `match` or `if`. */
function dropsValue({ previous, next }: SyntaxNode): boolean {
  if (previous === null || !isBareExpression(previous) || isAlwaysUnit(previous.children[0])) return false;
  let after = next;
  while (after?.type === 'empty_statement') after = after.next;
  return after?.type === '}';
}

export const rust: Language = {
  grammar: 'rust',
  strings: types('string_literal raw_string_literal'),
  isOptional: (node) =>
    isOptionalComma(node) ||
    (node.type === 'empty_statement' && !dropsValue(node)) ||
    (node.type === ';' && isJumpStatement(node.parent)),
  isGrouping: (node) =>
    // `(a.f)()` calls a field, and `a.f()` a method.
    (isParenthesized(node) && !(node.field === 'function' && onlyChild(node)?.type === 'field_expression')) ||
    isJumpStatement(node) ||
    isBareExpression(node) ||
    isBracedExpression(node),
  bodies: types('source_file block declaration_list'),
  blocks: types(`if_expression for_expression while_expression loop_expression match_expression match_arm unsafe_block
    async_block const_block try_block`),
  functions: types('function_item closure_expression'),
  declared(node) {
    if (node.type === 'impl_item') return declaredBy(childIn(node, 'type'), 'scope');
    if (node.type === 'field_initializer') return keyNamed(childIn(node, 'field'));
    if (node.type === 'function_signature_item') return declaredBy(childIn(node, 'name'), 'prototype');
    return declaration(node) ?? member(node);
  },
  lists: types('array_expression tuple_expression arguments'),
  attributes: types('attribute_item'),
};
