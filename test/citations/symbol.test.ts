// A symbol watches all that it names, and nothing else.
import { expect, test } from 'vitest';
import { followText } from '../../src/citations/text/follow.js';
import { findDefinition } from '../../src/citations/text/symbols.js';
import { inWords, newSearch, treeOf } from './support.js';

async function told(ending, symbol, before, after, others = {}) {
  const path = `a.${ending}`;
  const tree = treeOf({ [path]: before });
  const place = await findDefinition(tree, path, symbol);
  return inWords(
    await followText({ tree, place }, treeOf({ [path]: after, ...others }), newSearch(), { parseIntact: true, symbol }),
  );
}

const [ONE, BETWEEN, TWO, THREE] = [
  'f(int a) { one(a); }',
  'g() { other(); }',
  'f(String a) { two(a); }',
  'f() { three(); }',
];
const classOf = (...methods) => `class A {\n${methods.map((method) => `  void ${method}\n`).join('')}}\n`;

test.each([
  ['what is between them is edited', classOf(ONE, 'g() { more(); }', TWO), 'holds 2-4'],
  ['they change places', classOf(TWO, ONE, BETWEEN), 'moved 2-3'],
  ['one is laid out anew', classOf(ONE, BETWEEN, TWO.replace('(a)', '( a )')), 'reformatted 2-4'],
  ['one is edited', classOf(ONE, BETWEEN, TWO.replace('two', 'none')), 'was edited, see 2-4'],
  ['one is new', classOf(ONE, BETWEEN, TWO, THREE), 'was edited, see 2-5'],
  ['one is lost', classOf(ONE, BETWEEN), 'was edited, see 2-2'],
  ['all are lost', classOf(BETWEEN), 'was deleted'],
])('overloads, when %s', async (_, after, expected) => {
  for (const ending of ['java', 'cs'])
    expect(await told(ending, 'A.f', classOf(ONE, BETWEEN, TWO), after)).toBe(expected);
});

test('overloads move to another file together', async () => {
  expect(
    await told('java', 'f', classOf(ONE, TWO), classOf(BETWEEN), { 'b.java': classOf(TWO, ONE).replace('A', 'B') }),
  ).toBe('moved b.java:2-3');
});

const GETTER = 'class A:\n    @property\n    def n(self):\n        return self._n\n';
const SETTER = '    @n.setter\n    def n(self, n):\n        self._n = n\n';
const STEPS = 'steps:\n  - name: a\n    run: x\n  - name: b\n    run: y\n';
const SWIFT = 'func may() -> Bool {\n    admin\n}\n';

test.each([
  ['a first overload', 'java', 'f', classOf(ONE), classOf(THREE, ONE), 'was edited, see 2-3'],
  [
    'an overload on its line',
    'java',
    'f',
    'class A { void f() {} }\n',
    'class A { void f() {} void f(int a) {} }\n',
    'was edited, see 1-1',
  ],
  [
    'a new element with that key',
    'yml',
    'steps.run',
    STEPS,
    `${STEPS}  - name: c\n    run: z\n`,
    'was edited, see 3-7',
  ],
  ['an edit of another element', 'yml', 'steps.a', STEPS, STEPS.replace('run: y', 'run: z'), 'holds 2-3'],
  ['a new setter', 'py', 'A.n', GETTER, GETTER + SETTER, 'was edited, see 2-7'],
  ['an edited setter', 'py', 'A.n', GETTER + SETTER, GETTER + SETTER.replace('= n', '= 0'), 'was edited, see 2-7'],
  [
    'a new setter',
    'js',
    'n',
    'class A {\n  get n() {}\n}\n',
    'class A {\n  get n() {}\n  set n(a) {}\n}\n',
    'was edited, see 2-3',
  ],
  [
    'a new signature',
    'ts',
    'f',
    'function f(a) {}\n',
    'function f(a: 1): 1;\nfunction f(a) {}\n',
    'was edited, see 1-2',
  ],
  [
    'a definition that overrides it, which is a cause',
    'py',
    'f',
    'def f():\n    a()\n',
    'def f():\n    a()\ndef f():\n    b()\n',
    'holds 1-2',
  ],
  ['a new prototype', 'c', 'f', 'int f(void) {}\n', 'int f(void);\nint f(void) {}\n', 'moved 2-2'],
  ['another key of its line edited', 'json', 'a', '{ "a": 1, "b": 2 }\n', '{ "a": 1, "b": 3 }\n', 'holds 1-1'],
  [
    'an edit of it on a shared line',
    'json',
    'a',
    '{ "a": 1, "b": 2 }\n',
    '{ "a": 10, "b": 2 }\n',
    'was edited, see 1-1',
  ],
  ['a line added above', 'swift', 'may', SWIFT, `import A\n${SWIFT}`, 'moved 2-4'],
  ['a new body', 'swift', 'may', SWIFT, `${SWIFT.replace('admin', 'true')}func other() {\n}\n`, 'was edited, see 1-3'],
  ['a new attribute', 'swift', 'may', SWIFT, `@discardableResult\n${SWIFT}`, 'was edited, see 1-4'],
  ['a comment around it', 'swift', 'may', SWIFT, `/*\n${SWIFT}*/\n`, 'is now inside a comment'],
  [
    'a new paragraph',
    'md',
    'Keep',
    '# Keep\nA month.\n# Next\n',
    '# Keep\nA month.\n\nOr for ever.\n# Next\n',
    'was edited, see 1-4',
  ],
  [
    'an edit in a file that does not parse',
    'yaml',
    'tls',
    'a: [\ntls: on\n',
    'a: [\ntls: off\n',
    'was edited, see 2-2',
  ],
])('a symbol, after %s in %s', async (_, ending, symbol, before, after, expected) => {
  expect(await told(ending, symbol, before, after)).toBe(expected);
});
