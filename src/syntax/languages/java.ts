import { besideMisread, declaredBy, isParenthesized, isTrailingComma, type Language, named } from '../language.js';
import { childIn, onlyChild, types } from '../node.js';

const bodies = types(`program block class_body interface_body constructor_body enum_body_declarations
  switch_block_statement_group`);
const declaration = named(`class_declaration interface_declaration enum_declaration record_declaration
  annotation_type_declaration method_declaration constructor_declaration compact_constructor_declaration`);
const isBesideMisread = besideMisread('instanceof', 'assignment_expression');
const member = named('enum_constant annotation_type_element_declaration', 'member');
const isField = types('field_declaration constant_declaration');

export const java: Language = {
  grammar: 'java',
  // The compiler reads `\u000a` as a line break, which ends a comment.
  isDirective: (comment) => /\\u+00(?:0[ad]|2[af])/i.test(comment),
  strings: types('string_literal'),
  isOptional: (node) =>
    isTrailingComma(node) ||
    (node.type === ',' && node.next?.type === 'enum_body_declarations') ||
    (node.type === ';' && bodies(node.parent)),
  isGrouping: (node) =>
    (isParenthesized(node) && !isBesideMisread(node)) || (node.type === 'inferred_parameters' && !!onlyChild(node)),
  bodies,
  blocks: types(`if_statement for_statement enhanced_for_statement while_statement do_statement try_statement
    try_with_resources_statement catch_clause finally_clause switch_expression switch_rule synchronized_statement
    static_initializer`),
  functions: types('method_declaration constructor_declaration compact_constructor_declaration lambda_expression'),
  declared(node) {
    if (isField(node)) return declaredBy(childIn(childIn(node, 'declarator'), 'name'), 'variable');
    const isComponent = node.type === 'formal_parameter' && node.parent?.parent?.type === 'record_declaration';
    return isComponent ? declaredBy(childIn(node, 'name'), 'member') : (declaration(node) ?? member(node));
  },
  attributes: types('annotation marker_annotation'),
};
