import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readInputs } from '../../src/action/inputs.js';

const manifest = parse(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'));
const read = (given) => readInputs((name) => ({ token: 'token', ...given })[name] ?? '');

test('action.yml declares the inputs that are read, with the same defaults', () => {
  const asked = [];
  const fromManifest = readInputs((name) => {
    asked.push(name);
    return name === 'token' ? 'token' : (manifest.inputs[name].default ?? '');
  });
  expect(new Set(asked)).toEqual(new Set(Object.keys(manifest.inputs)));
  expect(fromManifest).toEqual(read({}));
  expect(fromManifest).toEqual({ token: 'token', checkName: 'Evidence Check', comment: false, maxAnnotations: 500 });
});

test.each([
  [{ files: 'a/*.json\r\n\n  b/{x,y}.json ' }, { files: ['a/*.json', 'b/{x,y}.json'] }],
  [{ files: 'a,b.json, {c.json,d.json}' }, { files: ['a,b.json', '{c.json,d.json}'] }],
  [{ 'fail-on': 'Warning' }, { failOn: 'warning' }],
  [{ comment: 'TRUE' }, { comment: true }],
  [{ 'max-annotations': '0' }, { maxAnnotations: 0 }],
])('%j is read', (given, expected) => {
  expect(read(given)).toMatchObject(expected);
});

test.each([
  [{ 'fail-on': 'warnings' }, 'fail-on is "warnings"; expected error, warning or never. Did you mean "warning"?'],
  [{ comment: 'yes' }, 'comment is "yes"; expected true or false.'],
  [{ 'max-annotations': '-1' }, 'max-annotations is "-1"; expected a whole number'],
  [{ 'max-annotations': '1.5' }, 'max-annotations is "1.5"'],
  [{ token: '' }, 'token is empty'],
  [{ token: 'two\nlines' }, /^The input token holds a space or a line break; store the secret again\.$/],
  [{ comment: 'yes', 'max-annotations': 'all' }, /comment.*max-annotations/],
])('%j is refused', (given, message) => {
  expect(() => read(given)).toThrow(message);
});
