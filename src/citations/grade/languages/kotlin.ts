import { childOfType, textOf, types } from '../../../syntax/node.js';
import { afterKeyword, CONSTANT, importOfPath, isLastStatement, NO_ROLES, type Roles } from './roles.js';

export const kotlin: Roles = {
  ...NO_ROLES,
  declarations: types('property_declaration for_statement catch_block class_parameter'),
  isBlockScoped: () => true,
  assignments: types('assignment'),
  imports: types('import package_header'),
  imported(node) {
    const path = textOf(node).replace(/^import\s|\sas\s.*/gs, '');
    return node.type === 'import' ? [importOfPath(node, path, childOfType(node, 'identifier'))] : [];
  },
  sees: 'all',
  access: ['.', '?.', '::'],
  interpolated: /(?<=\$\{?)([A-Za-z_]\w*)/,
  calls: types('call_expression'),
  closures: types('lambda_literal'),
  keys: types('value_argument'),
  controls: types('when_entry catch_block'),
  moduleAttributes: types('file_annotation'),
  exits: /^(?:exitProcess|System\.exit|error|TODO)$/,
  prints: /^(?:print(?:ln)?|\w+\.printStackTrace)\(/,
  isResult: (node) => isLastStatement(node) && node.parent?.type === 'lambda_literal',
  defines: [afterKeyword('fun|class|object|interface|const val'), CONSTANT],
  hasTailValues: true,
  hasImplicitThis: true,
  hasNamedArguments: true,
};
