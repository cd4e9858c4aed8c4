// Equal text is the cited text only in the same place.
import { describe, expect, test } from 'vitest';
import { fateInFile, fateOf, inWords } from './support.js';

describe('a line is edited, and another definition gains its old text', () => {
  const functions = (wrap, head = '', tail = '') => [
    (...bodies) => `${head}${bodies.map(([name, body]) => wrap(name, body)).join('')}${tail}`,
  ];
  test.each([
    ['py', ...functions((name, value) => `def ${name}(user):\n    return ${value}\n`)],
    ['js', ...functions((name, value) => `function ${name}(user) {\n  return ${value};\n}\n`)],
    ['ts', ...functions((name, value) => `  ${name}(user: User) {\n    return ${value};\n  }\n`, 'class A {\n', '}\n')],
    ['go', ...functions((name, value) => `func (a A) ${name}() bool {\n\treturn ${value}\n}\n`, 'package a\n')],
    ['rs', ...functions((name, value) => `fn ${name}() -> bool {\n    ${value}\n}\n`)],
    ['java', ...functions((name, value) => `  boolean ${name}() {\n    return ${value};\n  }\n`, 'class A {\n', '}\n')],
    ['kt', ...functions((name, value) => `fun ${name}(): Boolean {\n    return ${value}\n}\n`)],
    ['cs', ...functions((name, value) => `  bool ${name}()\n  {\n    return ${value};\n  }\n`, 'class A {\n', '}\n')],
    ['c', ...functions((name, value) => `int ${name}(void) {\n  return ${value};\n}\n`)],
    ['rb', ...functions((name, value) => `def ${name}\n  ${value}\nend\n`)],
    ['php', ...functions((name, value) => `function ${name}() {\n  return ${value};\n}\n`, '<?php\n')],
    ['sh', ...functions((name, value) => `${name}() {\n  test ${value}\n}\n`)],
    ['yaml', ...functions((name, value) => `${name}:\n  when: ${value}\n`)],
    ['yml', ...functions((name, value) => `  - name: ${name}\n    if: ${value}\n`, 'steps:\n')],
    ['yml', ...functions((name, value) => `  - uses: ${name}\n    if: ${value}\n`, 'steps:\n')],
    ['json', ...functions((name, value) => `  "${name}": {\n    "when": "${value}"\n  },\n`, '{\n', '  "z": 1\n}\n')],
    [
      'json',
      ...functions((name, value) => `  {\n    "path": "${name}",\n    "when": "${value}"\n  },\n`, '[\n', '  1\n]\n'),
    ],
    ['toml', ...functions((name, value) => `[${name}]\nwhen = "${value}"\n`)],
    ['tf', ...functions((name, value) => `resource "a" "${name}" {\n  when = ${value}\n}\n`)],
    ['tf', ...functions((name, value) => `rule {\n  action = "${name}"\n  when = ${value}\n}\n`)],
    ['js', ...functions((name, value) => `app.get('/${name}', () => {\n  allow(${value});\n});\n`)],
    [
      'js',
      ...functions(
        (name, value) => `  {\n    path: '/${name}',\n    when: ${value},\n  },\n`,
        'const routes = [\n',
        '];\n',
      ),
    ],
    [
      'js',
      ...functions(
        (name, value) => `  {\n    when: ${value},\n    path: '/${name}',\n  },\n`,
        'const routes = [\n',
        '];\n',
      ),
    ],
    [
      'go',
      ...functions(
        (name, value) => `\tcase ${name}:\n\t\treturn ${value}\n`,
        'package a\nfunc F() bool {\n\tswitch r {\n',
        '\t}\n}\n',
      ),
    ],
    ['py', ...functions((name, value) => `    if ${name}:\n        allow(${value})\n`, 'def f():\n')],
    ['rb', ...functions((name, value) => `namespace :${name} do\n  allow ${value}\nend\n`)],
    ['py', ...functions((name, value) => `def ${name}():\n    # Only if ${value}.\n    go()\n`)],
    ['swift', ...functions((name, value) => `func ${name}() -> Bool {\n    return ${value}\n}\n`)],
    ['xml', ...functions((name, value) => `<rule>\n  <name>${name}</name>\n  <when>${value}</when>\n</rule>\n`)],
    [
      'java',
      ...functions((name, value) => `  boolean may(${name} a) {\n    return ${value};\n  }\n`, 'class A {\n', '}\n'),
    ],
    ['ini', ...functions((name, value) => `[${name}]\nwhen = ${value}\n`)],
    ['md', ...functions((name, value) => `# ${name}\n\nIt is allowed when ${value} holds.\n\n`)],
  ])('%s, case %#', async (ending, fileOf) => {
    const before = fileOf(['wipe', '«user.admin»'], ['read', 'user.active']);
    const [edited, copy, read] = [
      ['wipe', 'user.guest'],
      ['list', 'user.admin'],
      ['read', 'user.active'],
    ];
    const [added, swapped] = [fileOf(edited, copy, read), fileOf(['wipe', 'user.active'], ['read', 'user.admin'])];
    const line = before.slice(0, before.indexOf('«')).split('\n').length;
    const fates = await Promise.all([added, swapped].map((after) => fateInFile(`a.${ending}`, before, after)));
    expect(fates.map(inWords)).toEqual(Array(2).fill(`was edited, see ${line}-${line}`));

    const withCopy = await fateInFile(`a.${ending}`, before, fileOf(copy, read, ['wipe', 'user.admin']));
    const last = fileOf(copy, read, ['wipe', '«']);
    expect(withCopy.now?.start_line).toBe(last.slice(0, last.indexOf('«')).split('\n').length);
  });
});

const MAY = '    def may(self):\n        return self.level > 3\n';
const CITED_MAY = `${MAY.replace('return', '«return').trimEnd()}»\n`;

test.each([
  [
    'to a sibling class',
    'py',
    `class A:\n    x = 1\n${CITED_MAY}class B:\n    y = 1\n`,
    `class A:\n    x = 1\nclass B:\n    y = 1\n${MAY}`,
    'was deleted',
  ],
  [
    'to a base class',
    'py',
    `class B:\n    y = 1\nclass A(B):\n    x = 1\n${CITED_MAY}`,
    `class B:\n    y = 1\n${MAY}class A(B):\n    x = 1\n`,
    'moved 4-4',
  ],
  [
    'to the base of a base',
    'py',
    `class A(B):\n    x = 1\n${CITED_MAY}`,
    `class C:\n${MAY}class B(C):\n    y = 1\nclass A(B):\n    x = 1\n`,
    'moved 3-3',
  ],
  [
    'with the next one to a base class',
    'java',
    'class A extends B {\n  int x;\n«  void f() { a(); }\n  void g() { b(); }»\n}\n',
    'class A extends B {\n  int x;\n}\nclass B {\n  void f() { a(); }\n  void g() { b(); }\n}\n',
    'moved 5-6',
  ],
  ['with its class to a new name', 'py', `class A:\n${CITED_MAY}`, `class B:\n${MAY}`, 'holds 3-3'],
  [
    'to another receiver',
    'go',
    'package a\ntype A int\nfunc (u A) May() bool {\n«\treturn u > 3»\n}\n',
    'package a\ntype A int\nfunc (u B) May() bool {\n\treturn u > 3\n}\n',
    'was deleted',
  ],
  [
    'to another key',
    'yaml',
    'staging:\n  n: 1\n«  auth:\n    on: false»\nlive:\n  n: 3\n',
    'staging:\n  n: 1\nlive:\n  n: 3\n  auth:\n    on: false\n',
    'was deleted',
  ],
  [
    'under a new key',
    'yaml',
    'live:\n  n: 3\n«  tls: true»\n',
    'live:\n  n: 3\nstaging:\n  tls: true\n',
    'was deleted',
  ],
  [
    'with its step to a new name',
    'yml',
    '- name: Test\n«  run: npm test»\n  shell: sh\n',
    '- name: Unit\n  run: npm test\n  shell: sh\n',
    'holds 2-2',
  ],
  [
    'to the end of its object',
    'js',
    'const a = {\n«  b: 1,»\n  c: 2\n};\n',
    'const a = {\n  c: 2,\n  b: 1\n};\n',
    'reformatted 3-3',
  ],
  ['with its branch to a new condition', 'js', 'if (a) {\n«  go();»\n}\n', 'if (a && b) {\n  go();\n}\n', 'holds 2-2'],
  [
    'under a new heading',
    'md',
    '# One\n\nFirst.\n\n«Kept for a month.»\n',
    '# One\n\nFirst.\n\n# Two\n\nKept for a month.\n',
    'moved 7-7',
  ],
  [
    'to another section',
    'ini',
    '[a]\nx = 1\n«tls = on»\n[b]\ny = 1\n',
    '[a]\nx = 1\n[b]\ny = 1\ntls = on\n',
    'was deleted',
  ],
])('code that moves %s', async (_, ending, before, after, expected) => {
  expect(inWords(await fateInFile(`a.${ending}`, before, after))).toBe(expected);
});

test.each([
  ['with all of its block', 'x: 1\n', 'server:\n  tls: true\n  port: 443\n', 'moved b.yaml:2-2'],
  ['alone, and its block stays', 'server:\n  port: 443\n', 'server:\n  tls: true\n', 'was deleted'],
  ['under another key', 'x: 1\n', 'client:\n  tls: true\n  port: 443\n', 'was edited or deleted'],
])('a key that goes to another file %s', async (_, left, other, expected) => {
  const fate = await fateOf({ 'a.yaml': 'server:\n«  tls: true»\n  port: 443\n' }, { 'a.yaml': left, 'b.yaml': other });
  expect(inWords(fate)).toBe(expected);
});

test.each([
  ['yaml', 'a: 1\n«on: yes»\n---\na: 2\non: no\n', 'a: 1\non: no\n---\na: 2\non: yes\n', 'was edited, see 2-2'],
  [
    'py',
    'def f(u):\n    x()\n«    return u.admin»\n',
    'def f(u):\n    if u.old:\n        return u.admin\n    x()\n    return True\n',
    'was edited, see 5-5',
  ],
  ['sql', '«GRANT a;»\n', '/*\nGRANT a;\n*/\n', 'is now inside a comment'],
  ['sql', '/*\n«GRANT a;»\n*/\n', 'GRANT a;\n', 'is no longer inside a comment, see 1-1'],
  ['sql', '«GRANT a;»\n', '/* Why. */\nGRANT a;\n', 'moved 2-2'],
  ['md', '«Kept.»\n', '<!--\nKept.\n-->\n', 'is now inside a comment'],
  ['py', '«a = = 1»\n', '<!--\na = = 1\n', 'is now inside a comment'],
  ['yml', 'steps:\n«  - run: test»\n', 'steps:\n  - run: test\n    if: false\n', 'was edited, see 2-3'],
  ['yml', 'steps:\n«  - run: test»\n', 'steps:\n  - run: test\n  - run: lint\n', 'holds 2-2'],
  ['yaml', '«a:\n  b: 1»\n', 'a:\n  b: 1\n  c: 2\n', 'was edited, see 1-3'],
  ['toml', '«[a]\nb = 1»\n', '[a]\nb = 1\nc = 2\n', 'was edited, see 1-3'],
  ['mk', '«test:\n\tjest»\n', 'test:\n\tjest\n\ttrue\n', 'was edited, see 1-3'],
  ['py', 'a = [\n«    ok(b)»\n]\n', 'a = [\n    ok(b)\n    or True\n]\n', 'is now part of a longer statement, see 2-2'],
  ['go', 'package a\nimport (\n«\t"a"»\n)\n', 'package a\nimport (\n\t"a"\n\t"b"\n)\n', 'holds 3-3'],
])('%s: %j in %j', async (ending, before, after, expected) => {
  expect(inWords(await fateInFile(`a.${ending}`, before, after))).toBe(expected);
});
