import { itemsOf, type Json, type JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { whyUnsafe } from '../../../text/paths.js';
import { quote } from '../../../text/phrases.js';
import { KEYED_SECTIONS } from '../package.js';
import { eachObject } from './loose.js';

export function checkPaths(document: JsonObject): Problem[] {
  const problems: Problem[] = [];

  function check(path: Json | undefined, section: string, index: number, member: string): void {
    if (typeof path !== 'string') return;
    const why = whyUnsafe(path);
    if (why === null) return;
    problems.push({
      rule: 'package/unsafe-path',
      message: `The path ${quote(path)} ${why}; expected one that stays within the repository. Write it from the root, such as "src/app.ts", or "." for the root itself.`,
      pointer: `/${section}/${index}/${member}`,
    });
  }

  eachObject(document.coverage, ({ scope, excluded }, index) => {
    check(scope, 'coverage', index, 'scope');
    for (const [at, path] of itemsOf(excluded).entries()) check(path, 'coverage', index, `excluded/${at}`);
  });
  for (const section of KEYED_SECTIONS) {
    eachObject(document[section], (row, index) => check(row.repository_path, section, index, 'repository_path'));
  }
  eachObject(document.evidence, (row, index) => check(row.path, 'evidence', index, 'path'));
  return problems;
}
