import { childIn, childOfType, type SyntaxNode, textOf, types } from '../../../syntax/node.js';
import { afterKeyword, type Import, importOfPath, NO_ROLES, namedChildren, type Roles } from './roles.js';

function imported(node: SyntaxNode): Import[] {
  const prefix = childOfType(node, 'namespace_name');
  return namedChildren(childIn(node, 'body') ?? node)
    .filter(({ type }) => type === 'namespace_use_clause')
    .map((clause) => {
      const path = [prefix, namedChildren(clause)[0]].map((part) => (part ? textOf(part) : '')).join('\\');
      return importOfPath(clause, path, childIn(clause, 'alias'));
    });
}

export const php: Roles = {
  ...NO_ROLES,
  declarations: types('assignment_expression foreach_statement catch_clause const_element property_element enum_case'),
  constant(node) {
    const isDefine = node.type === 'function_call_expression' && textOf(node.children[0] ?? node) === 'define';
    const [name, value] = isDefine ? namedChildren(childIn(node, 'arguments')) : [];
    return name ? { name: textOf(name).slice(1, -1), value } : null;
  },
  outerNames: types('global_declaration'),
  imports: types('namespace_use_declaration'),
  imported,
  sees: 'all',
  access: ['->', '?->', '::'],
  interpolated: /(\$[A-Za-z_]\w*)/,
  calls: types(`function_call_expression member_call_expression nullsafe_member_call_expression scoped_call_expression
    object_creation_expression`),
  keys: types('array_element_initializer argument'),
  controls: types('conditional_expression case_statement default_statement match_conditional_expression'),
  exits: /^(?:die|exit|abort)$/,
  prints: /^error_log\(/,
  defines: [
    afterKeyword('function|class|interface|trait|enum|const'),
    /\b(?:const \w+|case) (\w+)\s*=/,
    /\bdefine\(\s*['"](\w+)/,
  ],
  hasNamedArguments: true,
};
