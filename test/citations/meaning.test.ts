// What became of cited code: its surroundings, its twins, its successor, and other files.

import { describe, expect, test } from 'vitest';
import { Search } from '../../src/citations/search.js';
import { findDefinition, followDefinition, mentionsSymbol } from '../../src/citations/text/symbols.js';
import { describeUnresolved } from '../../src/citations/words/fate.js';
import { fateInFile, fateOf, inWords as told, treeOf } from './support.js';

const GUARD = '    if not user.is_owner(order):\n        raise Denied("not yours", order.id, user.name)\n';
const REFUND = `def refund(user, order):\n${GUARD}    ledger.add(order.total)\n    return order.close()\n`;
const CITED = REFUND.replace(GUARD, `«${GUARD.trimEnd()}»\n`);
const OTHER = 'def label(parcel):\n    return parcel.address.upper()\n';
const indented = (text) => text.replace(/^(?=.)/gm, '    ');

test.each([
  ['another function is added', `${REFUND}\n${OTHER}`, 'holds 2-3'],
  ['a comment is added to its function', REFUND.replace('    ledger', '    # Why.\n    ledger'), 'holds 2-3'],
  ['its function is edited', REFUND.replace('order.total', '0'), 'holds 2-3, beside a change'],
  ['its function gets a decorator', `@public\n${REFUND}`, 'moved 3-4, beside a change'],
  ['its function moves into a class', `class Shop:\n${indented(REFUND)}`, 'reformatted 3-4'],
  [
    'it is wrapped in an if',
    REFUND.replace(GUARD, `    if DEBUG:\n${indented(GUARD)}`),
    'is now inside a block (if), see 3-4',
  ],
  [
    'it is wrapped in a function',
    REFUND.replace(GUARD, `    def unused():\n${indented(GUARD)}`),
    'is now inside another function, see 3-4',
  ],
  ['it is put in a string', REFUND.replace(GUARD, `    '''\n${GUARD}    '''\n`), 'is now inside a comment or a string'],
  ['it is commented out', REFUND.replace(GUARD, GUARD.replace(/^(?=.)/gm, '#')), 'is now inside a comment'],
  ['it is deleted', REFUND.replace(GUARD, ''), 'was deleted'],
  ['it is edited', REFUND.replace('not user', 'user'), 'was edited, see 2-3'],
  ['it is rewritten in its function', REFUND.replace(GUARD, '    authorise()\n'), 'was edited, see 2-2'],
  [
    'a docstring takes its place',
    REFUND.replace(GUARD, '    """Denied unless user is_owner of order."""\n'),
    'was edited or deleted',
  ],
  [
    'it is deleted, and the next line edited',
    REFUND.replace(GUARD, '').replace('ledger.add(order.total)', 'log()'),
    'was edited or deleted',
  ],
  ['unrelated code takes its place', OTHER, 'was edited or deleted'],
  [
    'it is edited while all is indented anew',
    REFUND.replace('not user', 'user').replaceAll('    ', '\t'),
    'was edited, see 2-3',
  ],
])('a guard, when %s', async (_, after, expected) => {
  expect(told(await fateInFile('a.py', CITED, after))).toBe(expected);
});

test.each([
  ['js', 'if (a) {\n«b()»\n}\n', 'b()\n', 'is no longer inside a block (if), see 1-1'],
  [
    'js',
    'if (a) {\n«b()»\n}\n',
    'while (a) {\nb()\n}\n',
    'is now inside a block (while) instead of a block (if), see 2-2',
  ],
  ['js', 'if (a) {\n«b()»\n}\n', 'if (a) {} else {\nb()\n}\n', 'is now inside a block (else) instead of a block (if)'],
  [
    'js',
    'function f() {\n«b()»\n}\n',
    'function f() {\nlater(() => {\nb()\n})\n}\n',
    'is now inside another function, see 3-3',
  ],
  ['js', 'function f() {\n«b()»\n}\n', 'function f() {\n{\nb()\n}\n}\n', 'is now inside another block, see 3-3'],
  ['js', '«b()»\n', 'b()\n  .catch(ignore)\n', 'is now part of a longer statement, see 1-1'],
  ['js', '/*\n«b()»\n*/\n', 'b()\n', 'is no longer inside a comment, see 1-1'],
  ['c', 'void f() {\n«b();»\n}\n', 'void f() {\n#if 0\nb();\n#endif\n}\n', 'is now inside a block (#if), see 3-3'],
  ['rb', 'def f\n«b»\nend\n', 'def f\nlater do\nb\nend\nend\n', 'is now inside a block (do), see 3-3'],
  ['py', 'a = [\n«  b,»\n]\n', 'a = [\n  b,\n  c,\n]\n', 'holds 2-2'],
  ['py', 'a = """\n«SELECT 1»\n"""\n', 'b = 1\na = """\nSELECT 1\nFROM c\n"""\n', 'moved 3-3'],
  ['py', 'a = """\n«SELECT id FROM users»\n"""\n', 'a = """\nSELECT name FROM users\n"""\n', 'was edited, see 2-2'],
  ['py', 'def f():\n    return 1\n', 'def g():\n    return 1\n', 'was only renamed to "g", see 1-2'],
  ['py', 'def f():\n«    # Why.»\n    a()\n', 'def f():\n    # Why.\n    b()\n', 'holds 2-2, beside a change'],
  ['yaml', 'a: 1\n«limit: 5»\n', 'a: 1\nlimit: 9\n', 'was edited, see 2-2'],
  ['yaml', 'a: 1\n«limit: 5»\n', 'a: 1\ncolour: red\n', 'was edited or deleted'],
])('%s: %j in %j', async (ending, before, after, expected) => {
  expect(told(await fateInFile(`a.${ending}`, before, after))).toBe(expected);
});

test.each([
  ['a statement is added at its end', `${REFUND}    audit()\n`, 'was edited, see 1-6'],
  ['it gets a decorator', `@public\n${REFUND}`, 'was edited, see 1-6'],
  ['it is renamed', REFUND.replace('refund', 'repay'), 'was only renamed to "repay", see 1-5'],
  ['it gets a docstring', REFUND.replace(':\n', ':\n    "Why."\n'), 'reformatted 1-6'],
  ['it moves down', `${OTHER}\n${REFUND}`, 'moved 4-8'],
  [
    'it is edited, and a new class has its old code',
    `${REFUND.replace('not ', '')}class Old:\n${indented(REFUND)}`,
    'was edited, see 1-5',
  ],
])('a whole definition, when %s', async (_, after, expected) => {
  expect(told(await fateInFile('a.py', REFUND, after))).toBe(expected);
});

test('a deleted guard is not succeeded by a like one in a new layout', async () => {
  const sibling = GUARD.replace('is_owner', 'is_active');
  const fate = await fateInFile(
    'a.py',
    CITED.replace('    ledger', `${sibling}    ledger`),
    REFUND.replace(GUARD, sibling.replaceAll('(', '( ')),
  );
  expect(told(fate)).toBe('was edited or deleted');
});

test('an edited guard is succeeded in its function, wherever that has moved', async () => {
  const rest = `${OTHER.repeat(5)}\n`;
  expect(told(await fateInFile('a.py', CITED + rest, rest + REFUND.replace('not user', 'user')))).toBe(
    'was edited, see 13-14',
  );
});

describe('twins', () => {
  const handler = (name, guard = GUARD) => `def ${name}(user, order):\n${guard}    return orders.${name}(order)\n\n`;
  const before = handler('show') + handler('drop', `«${GUARD.trimEnd()}»\n`) + handler('edit');
  const quoted = (text) => text.replaceAll('"', "'");

  test.each([
    ['its function is deleted', handler('show') + handler('edit'), /^was/],
    ['its function is deleted in a new layout', quoted(handler('show') + handler('edit')), /^was/],
    [
      'it is deleted, and a new function has a copy',
      handler('show') + handler('drop', '') + handler('edit') + handler('add'),
      /^was/,
    ],
    ['a twin is deleted', handler('drop') + handler('edit'), /^moved 2-3$/],
    [
      'the functions change places in a new layout',
      quoted(handler('edit') + handler('show') + handler('drop')),
      /^reformatted 12-13$/,
    ],
    ['the functions change places', handler('show') + handler('edit') + handler('drop'), /^moved 12-13$/],
  ])('when %s', async (_, after, expected) => {
    expect(told(await fateInFile('a.py', before, after))).toMatch(expected);
  });

  test('one in a like callback of another route is not it', async () => {
    const route = (path, line, last) =>
      `app.get('${path}', () => {\n  load(() => {\n    ${line}\n    ${last}\n  })\n})\n`;
    const routes = route('/a', 'guard()', 'one()') + route('/b', '«guard()»', 'two()');
    const after = route('/a', 'guard()', 'two()');
    expect((await fateInFile('a.js', routes, after)).state).toBe('stale');
  });

  test('one that slides onto deleted lines is not them, even with no grammar', async () => {
    const fate = await fateInFile('a.txt', before, handler('show') + handler('edit'));
    expect(fate.state).toBe('stale');
  });
});

describe('other files', () => {
  test.each([
    ['its function moves', { 'b.py': `${OTHER}${REFUND}` }, 'moved b.py:4-5'],
    ['its function moves into a class', { 'b.py': `class A:\n${indented(REFUND)}` }, 'reformatted b.py:3-4'],
    [
      'its function moves and is edited elsewhere',
      { 'b.py': REFUND.replace('close', 'end') },
      'moved b.py:2-3, beside a change',
    ],
    ['its function moves and it is edited', { 'b.py': REFUND.replace('not user', 'user') }, 'was edited, see b.py:2-3'],
    [
      'it moves to a new function, and its own is still there',
      { 'a.py': REFUND.replace(GUARD, '    check(user, order)\n'), 'b.py': `def check(user, order):\n${GUARD}` },
      'was edited, see 2-2',
    ],
    ['two files gain it', { 'b.py': REFUND, 'c.py': REFUND }, 'was deleted'],
    ['only a file of another language gains it', { 'b.txt': REFUND }, 'was deleted'],
  ])('a guard, when %s', async (_, after, expected) => {
    expect(told(await fateOf({ 'a.py': `x = 1\n${CITED}` }, { 'a.py': 'x = 1\n', ...after }))).toBe(expected);
  });

  test('the result names the files, when several gain it', async () => {
    const fate = await fateOf({ 'a.py': CITED }, { 'a.py': '', 'b.py': REFUND, 'c.py': REFUND });
    expect(fate.caveats).toEqual([{ kind: 'in-several-files', paths: ['b.py', 'c.py'] }]);
  });

  test('a copy that was there before is no move', async () => {
    const fate = await fateOf({ 'a.py': CITED, 'b.py': REFUND }, { 'a.py': '', 'b.py': `x = 1\n${REFUND}` });
    expect(fate.state).toBe('stale');
  });

  test('a short excerpt is not followed', async () => {
    expect((await fateOf({ 'a.py': 'start(1)\n' }, { 'a.py': '', 'b.py': 'start(1)\n' })).state).toBe('stale');
  });

  test('past the limit, the result says that they were not searched', async () => {
    const many = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`m${index}.py`, '']));
    const fate = await fateOf({ 'a.py': CITED }, { 'a.py': '', 'b.py': REFUND, ...many });
    expect(fate).toMatchObject({ state: 'stale', caveats: [{ kind: 'other-files-not-searched' }] });
  });
});

describe('symbols', () => {
  const CLASSES =
    'class Cart:\n    @cached\n    def total(self):\n        return 1\n    # End.\n\nclass Order:\n    def total(self):\n        return 2\n';

  test.each([
    ['py', CLASSES, 'Cart.total', '2-4'],
    ['py', CLASSES, 'shop.models.Order#total()', '8-9'],
    ['py', CLASSES, 'total', /names 2 definitions/],
    ['py', CLASSES, 'Basket.total', /names no definition/],
    ['py', CLASSES, 'tot', /names no definition/],
    ['py', 'x = 1\nLIMIT = (\n  5\n)\n', 'LIMIT', '2-4'],
    ['js', 'x()\nexport const pay = () => {\n}\n', 'pay', '2-3'],
    ['js', 'x()\nCart.prototype.total = function () {\n}\n', 'Cart#total', '2-3'],
    ['js', 'module.exports = {\n  pay() {},\n}\n', 'shop.pay', '2-2'],
    ['ts', 'function f(a: 1): 1\nfunction f(a) {\n}\n', 'f', '1-3'],
    ['ts', 'class A {\n  @Get()\n  f() {}\n}\n', 'A.f', '2-3'],
    ['go', 'package a\nfunc (c *Cart) Total() {}\nfunc (o Order[T]) Total() {}\n', 'a.(*Cart).Total', '2-2'],
    ['go', 'package a\nfunc (c *Cart) Total() {}\nfunc (o Order[T]) Total() {}\n', 'Order.Total', '3-3'],
    ['rs', 'struct Cart;\nimpl Cart {\n  #[inline]\n  fn total() {}\n}\n', 'Cart::total', '3-4'],
    ['rs', 'struct Cart;\nimpl Cart {\n}\n', 'Cart', '1-1'],
    ['java', 'class A {\n  A() {}\n}\n', 'com.shop.A', '1-3'],
    ['cs', 'namespace N {\nclass A {\n  A() {}\n  int P { get; }\n}\n}\n', 'A', '2-5'],
    ['c', 'int *f(void);\nint *f(void) {\n}\n', 'f', '2-3'],
    ['c', '#define LIMIT 5\nint a;\n', 'LIMIT', '1-1'],
    ['cpp', 'template <class T>\nT A::f() {}\nint B::f() {}\n', 'A::f', '1-2'],
    ['rb', 'class A\n  def ok?\n  end\n  def ok\n  end\nend\n', 'A#ok?', '2-3'],
    ['php', '<?php\nclass A {\n  function f() {}\n}\n', 'App\\A::f', '3-3'],
    ['sh', 'a\nroll-out() {\n  b\n}\n', 'roll-out', '2-4'],
    ['swift', 'func f() {}\n', 'f', '1-1'],
  ])('%s: %j has %s', async (ending, text, symbol, expected) => {
    const found = await findDefinition(treeOf({ [`a.${ending}`]: text }), `a.${ending}`, symbol);
    expect(
      found.unresolved
        ? describeUnresolved(`a.${ending}`, symbol, found.unresolved)
        : `${found.start_line}-${found.end_line}`,
    ).toMatch(expected);
  });

  test('a part of a name is no mention', async () => {
    const tree = treeOf({ a: 'total_price = $net' });
    const mentions = await Promise.all(
      ['total', 'Cart.total_price', 'net'].map((name) => mentionsSymbol(tree, 'a', name)),
    );
    expect(mentions).toEqual([false, true, true]);
  });

  test.each([
    ['is edited', { 'a.py': 'def refund():\n    pass\n' }, { state: 'holds' }],
    ['is deleted', { 'a.py': `${OTHER}# refund\n` }, { state: 'stale', loss: { kind: 'gone' } }],
    [
      'is renamed',
      { 'a.py': REFUND.replace('refund', 'repay') },
      { state: 'stale', loss: { kind: 'renamed', to: 'repay', isEdited: false } },
    ],
    ['moves', { 'a.py': '', 'b.py': REFUND }, { state: 'moved', path: 'b.py' }],
  ])('a named definition that %s', async (_, after, expected) => {
    const definition = { from: treeOf({ 'a.py': REFUND }), path: 'a.py', name: 'shop.refund' };
    const fate = await followDefinition(definition, { to: treeOf(after), pathNow: 'a.py' }, new Search(null));
    expect(fate).toMatchObject(expected);
  });
});
