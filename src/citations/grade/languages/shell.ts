import { type SyntaxNode, types } from '../../../syntax/node.js';
import { CONSTANT, isLastStatement, NO_ROLES, type Roles } from './roles.js';

/** What a function prints last is how it returns a value. */
const isResult = (node: SyntaxNode): boolean =>
  node.parent?.parent?.type === 'function_definition' && isLastStatement(node);

export const shell: Roles = {
  ...NO_ROLES,
  declarations: types('for_statement'),
  assignments: types('variable_assignment'),
  sees: 'all',
  access: [],
  interpolated: /(?<=\$\{?)([A-Za-z_]\w*)/,
  calls: types('command'),
  isCondition: ({ previous }) => previous?.type === 'elif',
  exits: /^(?:exit|exec|return|break|continue|die)$/,
  prints: /^(?:echo|printf(?!-v)|logger|log(?:_(?:debug|info|warn|error))?)(?!\w)/,
  isResult,
  defines: [/^\s*(?:function\s+([\w:-]+)|([\w:-]+)\s*\(\))/, CONSTANT],
  hasTailValues: true,
  hasBareCalls: true,
};
