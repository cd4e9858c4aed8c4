import { explainRule, listRules } from '../../authoring/explain.js';
import type { RunCommand } from '../command.js';

export const run: RunCommand = async ({ operands: [name] }, terminal) => {
  terminal.print(`${(name === undefined ? listRules() : explainRule(name)).join('\n')}\n`);
  return 0;
};
