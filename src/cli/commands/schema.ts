import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameMeant } from '../../authoring/unknown-name.js';
import { CannotRun } from '../../model/errors.js';
import { listed, quote } from '../../text/phrases.js';
import type { RunCommand } from '../command.js';
import { besideLauncher } from '../files.js';

const SUFFIX = '.schema.json';

export const run: RunCommand = async ({ operands: [name = ''] }, terminal) => {
  const folder = besideLauncher('schemas', terminal);
  const names = readdirSync(folder)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length))
    .sort();
  if (!names.includes(name)) {
    const guess = nameMeant(name.replace(/(?:\.schema)?\.json$/, ''), names);
    const remedy = guess ? `Did you mean "${guess}"?` : `The schemas are ${listed(names, 'and', 30)}.`;
    throw new CannotRun(`There is no schema ${quote(name)}. ${remedy}`);
  }
  terminal.print(readFileSync(join(folder, name + SUFFIX), 'utf8'));
  return 0;
};
