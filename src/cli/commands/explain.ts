import { explainRule, listRules } from '../../authoring/explain.js';
import type { Run } from '../command.js';

export const run: Run = async ({ operands: [name] }, terminal) => {
  terminal.print(`${(name === undefined ? listRules() : explainRule(name)).join('\n')}\n`);
  return 0;
};
