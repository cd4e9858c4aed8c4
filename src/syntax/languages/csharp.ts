import {
  besideMisread,
  declaredBy,
  endsChainWith,
  isParenthesized,
  isTrailingComma,
  type Language,
  named,
} from '../language.js';
import { childIn, childOfType, onlyChild, type SyntaxNode, types } from '../node.js';

const declaration = named(`class_declaration interface_declaration struct_declaration enum_declaration
  record_declaration delegate_declaration method_declaration constructor_declaration property_declaration
  event_declaration local_function_statement`);
const isBesideMisread = besideMisread('is as ..', 'assignment_expression');
const isField = types('field_declaration event_field_declaration');
const isRegion = types('preproc_region preproc_endregion');
const isSuppression = (node: SyntaxNode): boolean => node.type === 'preproc_pragma' && !!childOfType(node, 'warning');
const endsOptionalChain = endsChainWith(
  '?',
  `conditional_access_expression member_access_expression element_access_expression
  invocation_expression postfix_unary_expression`,
);

/** `(a)(-b)` is a cast and `(a) - b` is not, but the grammar reads both as one. */
const decidesCast = (node: SyntaxNode): boolean =>
  node.parent?.type === 'cast_expression' && onlyChild(node)?.type === 'prefix_unary_expression';

export const csharp: Language = {
  grammar: 'c-sharp',
  strings: types('string_literal raw_string_literal character_literal interpolated_string_expression'),
  isOptional: (node) => isTrailingComma(node) || isRegion(node) || isSuppression(node),
  isGrouping: (node) =>
    isParenthesized(node) && !isBesideMisread(node) && !endsOptionalChain(node) && !decidesCast(node),
  bodies: types('compilation_unit block declaration_list switch_section'),
  blocks: types(`if_statement for_statement foreach_statement while_statement do_statement try_statement catch_clause
    finally_clause switch_statement using_statement lock_statement checked_statement unsafe_statement fixed_statement
    preproc_if preproc_elif preproc_else`),
  functions: types(`method_declaration constructor_declaration destructor_declaration operator_declaration
    accessor_declaration local_function_statement lambda_expression anonymous_method_expression`),
  declared(node) {
    if (node.type === 'namespace_declaration') return declaredBy(childIn(node, 'name'), 'scope');
    const isComponent = node.type === 'parameter' && node.parent?.parent?.type === 'record_declaration';
    if (isComponent || node.type === 'enum_member_declaration') return declaredBy(childIn(node, 'name'), 'member');
    if (!isField(node)) return declaration(node);
    const declarator = childOfType(childOfType(node, 'variable_declaration'), 'variable_declarator');
    return declaredBy(childIn(declarator, 'name'), 'variable');
  },
  attributes: types('attribute_list'),
};
