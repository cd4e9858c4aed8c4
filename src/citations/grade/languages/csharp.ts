import { childIn, textOf, types } from '../../../syntax/node.js';
import { afterKeyword, importOfPath, NO_ROLES, type Roles, TYPED_CONSTANT, TYPED_FUNCTION } from './roles.js';

export const csharp: Roles = {
  ...NO_ROLES,
  declarations:
    types(`variable_declarator foreach_statement catch_declaration declaration_expression declaration_pattern
    enum_member_declaration property_declaration`),
  isBlockScoped: () => true,
  assignments: types('assignment_expression'),
  imports: types('using_directive'),
  imported(node) {
    const alias = childIn(node, 'name');
    return alias ? [importOfPath(node, textOf(node).replace(/^[^=]*/, ''), alias)] : [];
  },
  sees: 'all',
  interpolated: /(?<=\{)([A-Za-z_]\w*)(?=[:,.}])/,
  calls: types('invocation_expression object_creation_expression implicit_object_creation_expression'),
  keys: types('argument'),
  controls: types('conditional_expression switch_section switch_expression switch_expression_arm'),
  isCondition: ({ previous }) => previous?.type === 'when',
  moduleAttributes: types('global_attribute'),
  exits: /^Environment\.(?:Exit|FailFast)$/,
  prints: /^(?:System\.)?(?:Console(?:\.Error|\.Out)?|Debug|Trace)\.Write(?:Line)?\(/,
  defines: [afterKeyword('class|interface|enum|record|struct'), TYPED_FUNCTION, TYPED_CONSTANT],
  hasImplicitThis: true,
  hasNamedArguments: true,
};
