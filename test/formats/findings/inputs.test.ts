// Where the data of a dismissed finding's code comes from.
import { expect, test } from 'vitest';
import { inputsAt } from '../../../src/formats/findings/syntax.js';
import { folderSnapshot } from '../../../src/git/folder.js';
import { folder } from '../../support/repository.js';

const JS = `function find(req, db) {
  const { table } = settings;
  let sql = 'select ' + table;
  const rows = db.run(
    sql,
  );
  return rows;
}
`;
const PY = 'def load(path, body):\n    with open(path) as file:\n        data = file.read()\n    return loads(data)\n';
const GO = 'package a\nfunc run(r *Request) {\n\tname := config.Tool\n\texec.Command(name)\n}\n';

test.each([
  ['a.js', JS, '= settings', '= req.query', false],
  ['a.js', JS, 'table;', 'table; sql += req.body;', false],
  ['a.js', JS, "'select ' + table", "'select ' + quote(table)", false],
  ['a.js', JS, 'return rows', 'sql = req.body', true],
  ['a.js', JS, /table(?=;)/, 'table.trim()', true],
  ['a.js', JS, /sql/g, 'query', true],
  ['a.py', PY, 'open(path)', 'open(body)', false],
  ['a.py', PY, /path/g, 'name', true],
  ['a.go', GO, 'config.Tool', 'config.Other', false],
])('line 4 of %s has the same inputs %#', async (path, text, from, to, isSame) => {
  const inputsOf = (code) => inputsAt(folderSnapshot(folder({ [path]: code })), { path, start_line: 4, end_line: 4 });
  const [before, after] = [await inputsOf(text), await inputsOf(text.replace(from, to))];
  expect(before.join() === after.join()).toBe(isSame);
});
