import { types } from '../../../syntax/node.js';
import { afterKeyword, CONSTANT, isLastStatement, NO_ROLES, type Roles } from './roles.js';

const isClause = types('rescue else ensure');

export const ruby: Roles = {
  ...NO_ROLES,
  declarations: types('assignment for exception_variable'),
  sees: 'all',
  access: ['.', '&.', '::'],
  calls: types('call'),
  closures: types('block do_block'),
  keys: types('pair'),
  controls: types('conditional'),
  exits: /^(?:raise|fail|throw|exit!?|abort)$/,
  prints: /^(?:puts|print|pp?|warn|(?:\$std(?:err|out)|STD(?:ERR|OUT))\.puts)(?![\w.=?!])/,
  isResult: (node) => isLastStatement(node) || isClause(node.next),
  defines: [afterKeyword('def|class|module'), CONSTANT],
  hasImplicitThis: true,
  hasNamedArguments: true,
  hasTailValues: true,
  hasBareCalls: true,
};
