// C and C++.
import { textOf, types } from '../../../syntax/node.js';
import { afterKeyword, CONSTANT, importOfPath, NO_ROLES, type Roles, TYPED_CONSTANT, TYPED_FUNCTION } from './roles.js';

export const cpp: Roles = {
  ...NO_ROLES,
  declarations: types(
    'declaration init_declarator field_declaration for_range_loop enumerator preproc_def preproc_function_def',
  ),
  isBlockScoped: () => true,
  assignments: types('assignment_expression'),
  imports: types('preproc_include using_declaration'),
  imported: (node) => (/^using (?!namespace\b)/.test(textOf(node)) ? [importOfPath(node, textOf(node).slice(6))] : []),
  sees: 'all',
  access: ['.', '->', '::'],
  calls: types('call_expression new_expression'),
  keys: types('initializer_pair'),
  controls: types('conditional_expression case_statement'),
  exits: /^(?:std::)?(?:_?exit|_Exit|abort|terminate|longjmp)$/,
  prints:
    /^(?:(?:std::)?(?:printf\(|puts\(|perror\(|fprintf\(std(?:err|out),|c(?:out|err|log)<<)|(?:printk|syslog|pr_(?:debug|info|warn|err))\(|[DV]?LOG\((?:INFO|WARNING|ERROR|\d)\)<<)/,
  defines: [afterKeyword('define|class|struct|enum'), TYPED_FUNCTION, /^(?:\w+::)*(\w+)\(/, TYPED_CONSTANT, CONSTANT],
  hasImplicitThis: true,
};
