import { expect, test } from 'vitest';
import { childIn, textOf } from '../../src/syntax/node.js';
import { parsed } from './support.js';

const SOURCE = 'def f(a):\n    if a > 500:  # why\n        return "b" "c"\n';

test('a node has its field, its neighbours and its tokens', async () => {
  const code = await parsed('py', SOURCE);
  const start = SOURCE.indexOf('a > 5');
  const node = code.nodeAround({ start, end: start + 5 });
  const tokens = code.within(node);
  expect([code.language.grammar, node.field, node.previous.type]).toEqual(['python', 'condition', 'if']);
  expect(code.texts.slice(tokens.start, tokens.end)).toEqual(['a', '>', '500']);
  expect(textOf(childIn(node.parent, 'consequence'))).toBe('return "b" "c"');
});

test('a tree is the same after many others have been asked for', async () => {
  const code = await parsed('py', SOURCE);
  const first = code.root;
  expect(code.root).toBe(first);
  for (let n = 0; n < 20; n++) expect((await parsed('py', `a = ${n}`)).root.type).toBe('module');
  expect(code.root).not.toBe(first);
  expect(code.root).toEqual(first);
});
