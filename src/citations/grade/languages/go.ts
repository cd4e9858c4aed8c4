import { childIn, type SyntaxNode, textOf, types } from '../../../syntax/node.js';
import { afterKeyword, type Import, NO_ROLES, type Roles } from './roles.js';

/** A line in `struct {…}` or `const (…)`. */
const FIELD_OR_CONSTANT = /^\t(?!(?:return|if|for|switch|select|case|defer|go|var|err|_) )(\w+) +[\w*[=]/;

/** The major version in a path is the version of a dependency, and no other place. */
function imported(node: SyntaxNode): Import[] {
  const module = textOf(childIn(node, 'path') ?? node)
    .slice(1, -1)
    .replace(/[/.]v\d+(?=\/|$)/, '');
  const alias = childIn(node, 'name');
  const name = alias ? textOf(alias) : module.replace(/^.*\/(?:go-)?|[-.]go$/g, '');
  return [{ name: name === '.' ? '*' : name, module, member: null, node }];
}

export const go: Roles = {
  ...NO_ROLES,
  declarations: types('short_var_declaration var_spec const_spec range_clause receive_statement'),
  isBlockScoped: () => true,
  assignments: types('assignment_statement'),
  imports: types('import_declaration import_spec package_clause'),
  imported: (node) => (node.type === 'import_spec' ? imported(node) : []),
  sees: 'folder',
  calls: types('call_expression'),
  keys: types('keyed_element'),
  isCondition: ({ field, parent }) =>
    (field === 'initializer' && parent?.type === 'if_statement') ||
    (field === 'value' && parent?.type === 'expression_case'),
  exits: /^(?:panic|os\.Exit|.*\.(?:Fatal|Panic)(?:f|ln|w)?)$/,
  prints: /^(?:fmt\.Print(?:f|ln)?\(|fmt\.Fprint(?:f|ln)?\(os\.Std(?:err|out),|print(?:ln)?\()/,
  defines: [afterKeyword('func|type|const'), /^var (\w+)/, FIELD_OR_CONSTANT],
};
