import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseJson, TOO_LARGE } from '../json/parse.js';
import type { JsonInput } from '../model/document.js';
import { CannotRun } from '../model/errors.js';
import { quote } from '../text/phrases.js';
import { readInput } from './files.js';

export function readJson(path: string, cwd: string): JsonInput {
  if (/^(?:-$|\s*\{)/.test(path) && !existsSync(resolve(cwd, path))) {
    throw new CannotRun(`There is no file ${quote(path)}. Put the JSON in a file, or pipe it in and name /dev/stdin.`);
  }
  const read = readInput(path, cwd);
  return { path, ...('bytes' in read ? parseJson(read.bytes) : { problems: [TOO_LARGE] }) };
}
