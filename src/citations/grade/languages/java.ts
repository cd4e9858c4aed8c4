import { textOf, types } from '../../../syntax/node.js';
import { afterKeyword, CONSTANT, importOfPath, NO_ROLES, type Roles, TYPED_CONSTANT, TYPED_FUNCTION } from './roles.js';

export const java: Roles = {
  ...NO_ROLES,
  declarations: types(`variable_declarator enhanced_for_statement resource catch_formal_parameter enum_constant
    instanceof_expression`),
  isBlockScoped: () => true,
  assignments: types('assignment_expression'),
  imports: types('import_declaration package_declaration'),
  imported: (node) =>
    node.type === 'import_declaration' ? [importOfPath(node, textOf(node).replace(/^import\s+(?:static\s)?/, ''))] : [],
  sees: 'all',
  access: ['.', '::'],
  calls: types('method_invocation object_creation_expression explicit_constructor_invocation'),
  keys: types('element_value_pair'),
  controls: types('ternary_expression switch_block_statement_group'),
  isCondition: ({ previous }) => previous?.type === 'assert',
  exits: /^System\.exit$/,
  prints: /^(?:System\.(?:out|err)\.print(?:f|ln)?|\w+\.printStackTrace)\(/,
  defines: [afterKeyword('class|interface|enum|record'), TYPED_FUNCTION, TYPED_CONSTANT, CONSTANT],
  hasImplicitThis: true,
};
