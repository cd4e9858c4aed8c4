import { childIn, type SyntaxNode, textOf, types } from '../../../syntax/node.js';
import { afterKeyword, type Import, importOfPath, NO_ROLES, namedChildren, type Roles } from './roles.js';

function used(node: SyntaxNode | undefined, prefix: string): Import[] {
  if (!node) return [];
  if (node.type === 'use_list') return namedChildren(node).flatMap((child) => used(child, prefix));
  const path = `${prefix}::${textOf(childIn(node, 'list') || childIn(node, 'alias') ? (childIn(node, 'path') ?? node) : node)}`;
  if (node.type === 'scoped_use_list') return used(childIn(node, 'list'), path);
  return [importOfPath(node, path.replace(/\b(?:crate|super|self)\b/g, ''), childIn(node, 'alias'))];
}

export const rust: Roles = {
  ...NO_ROLES,
  declarations: types('let_declaration let_condition for_expression match_arm const_item static_item enum_variant'),
  isBlockScoped: () => true,
  assignments: types('assignment_expression'),
  imports: types('use_declaration extern_crate_declaration'),
  imported: (node) => used(childIn(node, 'argument'), ''),
  access: ['.', '::'],
  interpolated: /(?<=(?<!\{)\{)([A-Za-z_]\w*)(?=[:}])/,
  calls: types('call_expression macro_invocation'),
  keys: types('field_initializer'),
  isCondition: (node) => node.field === 'value' && node.next?.type === 'else',
  conditionsIn: ({ parent, previous }) =>
    parent?.type === 'let_declaration' && previous?.type === 'else' ? namedChildren(parent).slice(0, -1) : [],
  moduleAttributes: types('inner_attribute_item'),
  exits: /^(?:(?:\w+::)*(?:panic|bail|unreachable|todo|unimplemented)!|(?:std::)?process::(?:exit|abort))$/,
  prints: /^(?:(?:log|tracing)::)?(?:e?print(?:ln)?|trace|debug|info|warn|error)!\(/,
  defines: [afterKeyword('fn|struct|enum|trait|type|static(?: mut)?|const(?! fn)')],
  hasTailValues: true,
};
