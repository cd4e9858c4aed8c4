// What each language counts as layout, and what only looks like it.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the cases are JavaScript source
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { Language, Parser } from 'web-tree-sitter';
import { LANGUAGES } from '../../src/syntax/languages/index.js';
import { caveatsOf, fateInFile } from './support.js';

const LAYOUT = [
  ['sh', 'cat  <<E |  sort\n a\nE', 'cat <<E | sort\n a\nE'],
  [
    'py',
    "def f(x):\n  '''One.'''\n  return g('a',x)",
    'def f(x):\n    """Two."""\n    return g(\n        "a",  # why\n        x,\n    )',
  ],
  ['py', "x = u'it\\'s'; y = 1 + \\\n  2", 'x = "it\'s"\ny = (\n    1 + 2\n)'],
  ['py', 'for (a, b) in c:\n    del (a)\n    yield (a, b)', 'for a, b in c:\n    del a\n    yield a, b'],
  [
    'py',
    "from a import b, c\nclass A():\n    x = f'{a+1}'",
    'from a import (\n    b,\n    c,\n)\nclass A:\n    x = f"{a + 1}"',
  ],
  ['py', 'with a as b, c:\n    pass', 'with (\n    a as b,\n    c,\n):\n    pass'],
  ['js', "const f = a => new A\nlet o = {'k': `a${b+1}`}", 'const f = (a) => new A();\nlet o = { k: `a${b + 1}` };'],
  ['py', "a('b '\n  'c')", 'a("b c")'],
  ['py', 'def f():\n    return g("(", **a.b)', 'def f():\n    return g("(", **\na.\n  b)'],
  ['js', 'let a = 1, b', 'let\n  a = 1,\n  b'],
  ['sh', 'a="$(b|c)"', 'a="$(\n  b | c\n)"'],
  ['py', '#!/bin/python\n"One."\na', '#!/bin/python\n"Two."\na'],
  ['js', '(function(){ a() }())', '(function () {\n  a();\n})();'],
  [
    'jsx',
    "x = <p a='1'>Hello <b>you</b> there</p>",
    'x = (\n  <p a="1">\n    Hello{" "}\n    <b>you</b> there\n  </p>\n);',
  ],
  ['ts', 'type A = B | C\ninterface I { a: 1, b: 2 }', 'type A =\n  | B\n  | C;\ninterface I {\n  a: 1;\n  b: 2;\n}'],
  ['ts', 'f(a => a as (B))', 'f((a) => a as B);'],
  ['tsx', 'const A = () => <b>\n  one\n  two\n</b>', 'const A = () => <b>one two</b>;'],
  [
    'go',
    'package a\nfunc F() (error) { a(); return g(1) }',
    'package a\n\nfunc F() error {\n\ta()\n\treturn g(\n\t\t1,\n\t)\n}',
  ],
  [
    'rs',
    'fn f() { match a { 1 => { g(vec![1]) } _ => return } }',
    'fn f() {\n    match a {\n        1 => g(vec![\n1,\n]),\n        _ => {\n return;\n }\n    }\n}',
  ],
  [
    'java',
    'class A { int[] x = {1, 2}; void f() { g((a) -> (a)); } }',
    'class A {\n  int[] x = {1, 2,};\n  /** Why. */\n  void f() {\n    g(a -> a);\n  }\n}',
  ],
  [
    'cs',
    'class A { int F() { return (1); } }',
    'class A\n{\n#region a\n    int F()\n    {\n        return 1;\n    }\n#endregion\n}',
  ],
  [
    'c',
    '#define A(x) x+1\nint f(int *a){return (*a);}',
    '#define A(x) \\\n  x + 1\nint\nf(int* a)\n{\n  return *a; /* why */\n}',
  ],
  ['cpp', 'A<B<int> > a = {1,2};', 'A<B<int>> a = {\n  1,\n  2,\n};'],
  ['rb', "def f a\n  g 'a', a; h\nend", 'def f(a)\n  g(\n    "a",\n    a,\n  )\n  h\nend'],
  [
    'php',
    "<?php\nfunction f($a) { return new A('a'); }",
    '<?php\nfunction f(\n    $a,\n) {\n    return (new A("a"));\n}',
  ],
  ['sh', "if [ -f a ]; then echo 'a' b|c; fi", 'if [ -f a ]\nthen\n  echo "a" \\\n    b | c # why\nfi'],
  ['txt', 'a: 1\nb: 2', 'a: 1  \n\nb: 2'],
  ['py', 'a(f"b " f"c {d}" f"{e}" "{f}")', 'a(f"b c {d}{e}{{f}}")'],
  ['py', "a(b'c' b'd', 'e' f'{g}')", 'a(b"cd", f"e{g}")'],
  ['py', 'a = (\n    f"b"\n    f"c"\n)', 'a = f"bc"'],
  ['py', '@a()\ndef f():\n  """ B\n  c. """', '@a()\ndef f():\n    """B\n    c."""'],
  ['py', '@a\ndef f():\n    "B."\n    c', '@a\ndef f():\n    "D."\n    c  # noqa'],
  ['ts', 'a = b ?? c ? d ?? e : f ?? 1', 'a = (b ?? c) ? (d ?? e) : (f ?? 1)'],
  ['ts', 'a = b ? c as D : await e ?? f', 'a = b ? (c as D) : ((await e) ?? f)'],
  ['py', 'a: B[c, d] | E | F[g].h | None = 1', 'a: (\n    B[c, d] | E | F[g].h | None\n) = 1'],
  ['kt', 'class A private constructor(b: Int)', 'class A\nprivate constructor(b: Int)'],
  ['ts', 'a = b as C || d', 'a = (b as C) || d'],
  ['rs', 'fn f() { if a { b() }; for c in d {}; }', 'fn f() { if a { b() } for c in d {} }'],
  ['c', 'int f() { return (a > 1) && (b + c); }', 'int f() { return a > 1 && b + c; }'],
  ['go', 'package a\n//+b=1\nvar c int', 'package a\n// +b=1\nvar c int //nolint'],
  [
    'php',
    '<?php\n/** One.\n * @A(b="c",\n *   d=1)\n * @return int */\nfunction f() {}',
    '<?php\n/**\n * Two.\n * @A(b="c", d=1)\n */\nfunction f() {}',
  ],
  [
    'kt',
    'class A(val b: Int) { fun f() { g(1); for (c in d) h("${c+1}"); return (b) } }',
    'class A(\n  val b: Int,\n) {\n  /** Why. */\n  fun f() {\n    g(\n1,\n)\n    for (c in d)\n      h("${c + 1}")\n    return b\n  }\n}',
  ],
  ['py', '«# Retries three times, then stops.»\nx = 1', '# Retries three times,\n# then stops.\nx = 1'],
  ['js', '«/* One two\n * three. */»\nx()', '// One two three.\nx()'],
];

test.each(LAYOUT)('%s: %j is only laid out anew', async (ending, before, after) => {
  const fate = await fateInFile(`a.${ending}`, `${before}\n`, `${after}\n`);
  expect(fate).toMatchObject({ state: 'reformatted' });
  expect(fate.caveats).toBeUndefined();
});

const EDITS = [
  ['py', 'if a:\n    b()\n    c()', 'if a:\n    b()\nc()'],
  ['py', 'a = (1,)', 'a = (1)'],
  ['rs', 'macro_rules! m { ($($a:expr,)*) => {}; }', 'macro_rules! m { ($($a:expr)*) => {}; }'],
  ['rs', 'macro_rules! m { () => { f($($a,)*) }; }', 'macro_rules! m { () => { f($($a)*) }; }'],
  ['rs', 'macro_rules! m { ($a:expr,) => {}; }', 'macro_rules! m { ($a:expr) => {}; }'],
  ['rs', 'fn f() { quote! { #(#a, #b,)* } }', 'fn f() { quote! { #(#a, #b)* } }'],
  ['rs', 'fn f() { m!(a in (b,)) }', 'fn f() { m!(a in (b)) }'],
  ['rs', 'fn f() { m!(a > (b,)) }', 'fn f() { m!(a > (b)) }'],
  ['cs', 'var x = (a?.b).c;', 'var x = a?.b.c;'],
  ['cs', '(a?.b()).c();', 'a?.b().c();'],
  ['cs', 'var x = (a?.b.c)[0];', 'var x = a?.b.c[0];'],
  ['cs', 'var x = (a) - b;', 'var x = (a)(-b);'],
  ['rb', '(a&.b).c', 'a&.b.c'],
  ['rb', '(a&.b)[0]', 'a&.b[0]'],
  ['rb', '(a&.b) + 1', 'a&.b + 1'],
  ['php', '<?php $x = (A)::B;', '<?php $x = A::B;'],
  ['php', '<?php $x = (A)::$b;', '<?php $x = A::$b;'],
  ['php', '<?php $x = $a instanceof (B);', '<?php $x = $a instanceof B;'],
  ['cpp', 'int x = (std::max)(a, b);', 'int x = std::max(a, b);'],
  ['cpp', 'auto x = &(A::b);', 'auto x = &A::b;'],
  ['cpp', 'int x = (a.*b)(c);', 'int x = a.*b(c);'],
  ['cs', 'var x = (await a)?.b;', 'var x = await a?.b;'],
  ['cs', 'var x = (a ?? b)?.c;', 'var x = a ?? b?.c;'],
  ['cs', 'var x = ((A)b)?.c;', 'var x = (A)b?.c;'],
  ['ts', 'x = (!a)!.b', 'x = !a!.b'],
  ['ts', 'x = (await a)<B>(c)', 'x = await a<B>(c)'],
  ['js', '(function f() {})', 'function f() {}'],
  ['py', 'if (a := b) if c else d: pass', 'if a := b if c else d: pass'],
  ['py', 'x = f"{(a:=1)}"', 'x = f"{a:=1}"'],
  ['rb', 'a { |b| c }', 'a { |;b| c }'],
  ['sh', '[ -z \\\n  "$a" ]', '[ -z\n  "$a" ]'],
  ['py', 'a()', 'a(())'],
  ['py', 'def f():\n    return', 'def f():\n    return ()'],
  ['py', 'a = [b]', 'a = [b, ()]'],
  ['js', 'function f() {\n  return (\n    a\n  )\n}', 'function f() {\n  return\n    (a)\n}'],
  ['js', 'function f() {\n  return [a]\n}', 'function f() {\n  return // why\n  [a]\n}'],
  ['js', 'function* f() {\n  yield -a\n}', 'function* f() {\n  yield\n  -a\n}'],
  ['js', 'using a = b', 'using\na = b'],
  ['ts', 'abstract class A {}', 'abstract\nclass A {}'],
  ['ts', 'f<A<B>, C>(1)', 'f<A\n<B>, C>(1)'],
  ['js', 'class A {\n  get;\n  b() {}\n}', 'class A {\n  get\n  b() {}\n}'],
  ['js', 'class A {\n  static;\n  b() {}\n}', 'class A {\n  static\n  b() {}\n}'],
  ['ts', 'class A {\n  set;\n  b(c) {}\n}', 'class A {\n  set\n  b(c) {}\n}'],
  ['py', 'a = b[1,]', 'a = b[1]'],
  ['py', '(a,) = b', '(a) = b'],
  ['py', 'a, = b', 'a = b'],
  ['py', 'a = ["b", "c"]', 'a = ["b" "c"]'],
  ['py', 'a = b"x"', 'a = "x"'],
  ['py', 'a = "{b}"', 'a = f"{b}"'],
  ['py', 'a = r"\\n"', 'a = "\\n"'],
  ['py', 'a = f"{b:>3}"', 'a = f"{b:>4}"'],
  ['py', 'a = f"{b=}"', 'a = f"{b = }"'],
  ['py', 'a = "x\\n y"', 'a = "x\\n  y"'],
  ['py', 'a = "b"', 'a = b'],
  ['py', 'a = "\\1" "2"', 'a = "\\12"'],
  ['py', 'a = (b ^ c) & d', 'a = b ^ c & d'],
  ['ts', 'a = (b == c) as D', 'a = b == c as D'],
  ['php', '<?php\n$a = (-$b) ** 2;', '<?php\n$a = -$b ** 2;'],
  ['py', '# coding: latin-1\na', '# coding: utf-8\na'],
  ['py', 'assert a, b', 'assert (a, b)'],
  ['py', 'def f():\n    f"{a()}"', 'def f():\n    f"{b()}"'],
  ['py', '«check(a)»', 'check(a) or True'],
  ['py', '«check(a)»', '(\n    check( a )\n    or True\n)'],
  ['py', '«a = 1»', 'a = 1; b = 2'],
  ['py', 'a = [\n«    "b",»\n]', 'a = [\n    "b", "c",\n]'],
  ['js', 'a = [b, , c]', 'a = [b, c]'],
  ['js', 'a = [b, ,]', 'a = [b,]'],
  ['js', 'for (a;;) b()', 'for (;a;) b()'],
  ['js', 'if (a) b()', 'if (a); b()'],
  ['js', 'function f() { return a }', 'function f() { return\na }'],
  ['js', 'a;\n(b)', 'a\n(b)'],
  ['js', 'a = (b?.c).d', 'a = b?.c.d'],
  ['js', 'a = (b + c) * d', 'a = b + c * d'],
  ['js', 'a = `b c`', 'a = `b  c`'],
  ['js', "a = '${b}'", 'a = `${b}`'],
  ['js', 'a = /b c/', 'a = /b  c/'],
  ['js', '«function f() {}»', 'async function f() {}'],
  ['jsx', 'a = <p><b/> <b/></p>', 'a = <p><b/>\n<b/></p>'],
  ['ts', 'let a: (B | C)[]', 'let a: B | C[]'],
  ['go', '//go:build linux\npackage a', '//go:build windows\npackage a'],
  ['go', "package a\nvar b = 'c'", 'package a\nvar b = "c"'],
  ['go', 'package a\n// int b;\nimport "C"', 'package a\n// int c;\nimport "C"'],
  ['rs', 'fn f() -> T { a() }', 'fn f() -> T { a(); }'],
  ['rs', 'fn f() { let (a,) = b; }', 'fn f() { let (a) = b; }'],
  ['rs', 'fn f() { m!((a,)); }', 'fn f() { m!((a)); }'],
  ['rs', 'fn f() { (a.b)() }', 'fn f() { a.b() }'],
  ['rs', 'fn f() { g(|| { a(); }) }', 'fn f() { g(|| a()) }'],
  ['rs', 'const A: T = r"a b";', 'const A: T = r"a  b";'],
  ['java', "class A { T b = 'c'; }", 'class A { T b = "c"; }'],
  ['cs', 'class A { int[,] b; }', 'class A { int[] b; }'],
  ['cs', 'class A { T b = $"{c} d"; }', 'class A { T b = $"{c}  d"; }'],
  ['c', '#define A(b) c', '#define A (b) c'],
  ['c', '#define A (b + c)', '#define A b + c'],
  ['c', 'int a = M((b + c));', 'int a = M(b + c);'],
  ['rb', 'a = "#{b}"', "a = '#{b}'"],
  ['rb', 'a = "\\n"', "a = '\\n'"],
  ['rb', 'def f\n  super()\nend', 'def f\n  super\nend'],
  ['rb', 'a.each { |b,| b }', 'a.each { |b| b }'],
  ['rb', 'a = <<E\n b\nE', 'a = <<E\n  b\nE'],
  ['php', '<?php\necho "$a";', "<?php\necho '$a';"],
  ['php', '<?php\n[, $a] = $b;', '<?php\n[$a] = $b;'],
  ['sh', 'echo "$a"', 'echo $a'],
  ['sh', 'a=1', 'a= 1'],
  ['sh', '[ "$a" = "b" ]', '[ "$a"="b" ]'],
  ['sh', 'a 2>b', 'a 2 >b'],
  ['sh', 'a\nb', 'a b'],
  ['sh', 'a; b', 'a & b'],
  ['sh', 'cat <<E\na b\nE', 'cat <<E\n  a b\nE'],
  ['sh', 'cat <<E\na b\nE', 'cat <<E\n\na b\nE'],
  ['py', 'a = 1\nb = 2', 'a = 1\n  b = 2'],
  ['sh', 'cat <<E\n a $b\nE', 'cat <<E\n c $b\nE'],
  ['sh', '#!/bin/sh -e\na', '#!/bin/sh\na'],
  ['txt', 'a:\n  b: 1', 'a:\nb: 1'],
  ['py', 'a = f"{b}" "{c}"', 'a = f"{b}{c}"'],
  ['py', 'a = f"{b}" "{{"', 'a = f"{b}{{"'],
  ['py', 'a = "b" r"\\n"', 'a = "b\\n"'],
  ['py', 'a = f"{b}" " " f"{c}"', 'a = f"{b}{c}"'],
  ['py', '@a.tool()\ndef f():\n    "Ask first."\n    b', '@a.tool()\ndef f():\n    "Never ask."\n    b'],
  ['js', 'function f() { "use strict"; a }', 'function f() { ;"use strict"; a }'],
  ['js', 'a = (b ?? c) || d', 'a = b ?? c || d'],
  ['js', 'a = import(/* webpackIgnore: true */ b)', 'a = import(b)'],
  ['rs', 'fn f() -> T { match a { _ => b } }', 'fn f() -> T { match a { _ => b }; }'],
  ['rs', 'fn f() -> T { if a { b } else { c } }', 'fn f() -> T { if a { b } else { c };; }'],
  ['rs', 'fn f() -> T { unsafe { a } }', 'fn f() -> T { unsafe { a }; }'],
  ['c', 'int a = 3 * (n);', 'int a = 3 * n;'],
  ['c', 'int a = 3 * (M(b));', 'int a = 3 * M(b);'],
  ['c', '#define n 1|2\nint a = (b * n) + c;', '#define n 1|2\nint a = b * n + c;'],
  ['cpp', 'decltype(auto) f() { return (a); }', 'decltype(auto) f() { return a; }'],
  [
    'cpp',
    'auto f() -> decltype(auto) { if (b) { return (a.c); } }',
    'auto f() -> decltype(auto) { if (b) { return a.c; } }',
  ],
  ['cpp', 'decltype(auto) b = (a);', 'decltype(auto) b = a;'],
  ['go', 'package a\n// +b:Max=1\nvar c int', 'package a\n// +b:Max=2\nvar c int'],
  ['php', '<?php\n/** @A("b c") */\nfunction f() {}', '<?php\n/** @A("b  c") */\nfunction f() {}'],
  ['php', '<?php\n«function f() {}»', '<?php\n/** @ORM\\Id */\nfunction f() {}'],
  [
    'php',
    '<?php\n/**\n« * Retries.»\n * @A(1)\n */\nfunction f() {}',
    '<?php\n/**\n * Stops.\n * @A(1)\n */\nfunction f() {}',
  ],
  ['kt', 'fun f() {\n  for (a in b)\n  c()\n}', 'fun f() {\n  for (a in b);\n  c()\n}'],
  ['kt', 'fun f() {\n  val a = b - c\n}', 'fun f() {\n  val a = b\n    - c\n}'],
  ['kt', 'fun f() {\n  a()\n  { b }\n}', 'fun f() {\n  a();\n  { b }\n}'],
  ['kt', 'fun f() {\n  return a\n}', 'fun f() {\n  return\n  a\n}'],
  ['kt', 'val a = "b $c"', 'val a = "b  $c"'],
  ['kt', 'val a = (b.c)()', 'val a = b.c()'],
  ['py', '«# Retries.»\nx = 1', '# Never. Retries.\nx = 1'],
  ['py', 'def f():\n«    """At most 3."""»', 'def f():\n    """At most 4."""'],
];

test.each(EDITS)('%s: %j is edited in %j', async (ending, before, after) => {
  const fate = await fateInFile(`a.${ending}`, `${before}\n`, `${after}\n`);
  expect(fate).toMatchObject({ state: 'stale' });
  expect(fate.caveats).toBeUndefined();
});

test.each([
  ['has an error in the excerpt', 'a = = 1\n', 'a = =  1\n', /does not parse there/],
  [
    'is too deep',
    `a = ${'['.repeat(600)}${']'.repeat(600)}\n`,
    `a  = ${'['.repeat(600)}${']'.repeat(600)}\n`,
    /500 levels deep/,
  ],
  ['is too large', `«a = 1»\n#${'x'.repeat(2 ** 20)}\n`, `a  = 1\n#${'x'.repeat(2 ** 20)}\n`, /limit of 1,048,576/],
])('a file that %s is compared by lines, and the result says so', async (_, before, after, caveat) => {
  const fate = await fateInFile('a.py', before, after);
  expect([fate.state, caveatsOf(fate)]).toEqual(['stale', expect.stringMatching(caveat)]);
});

test.each(LANGUAGES)('the rules for $grammar name nodes that it has, and its licence ships', async (language) => {
  const folder = join(inject('product'), 'grammars');
  await Parser.init();
  const packed = readFileSync(join(folder, `tree-sitter-${language.grammar}.wasm.br`));
  const grammar = await Language.load(brotliDecompressSync(packed));
  const named = [language.bodies, language.blocks, language.functions, language.interpolations ?? language.bodies];
  expect(named.flatMap(({ names }) => [...names]).filter((name) => !grammar.idForNodeType(name, true))).toEqual([]);
  expect(readFileSync(join(folder, 'licenses.txt'), 'utf8')).toMatch(
    new RegExp(`-${language.grammar}\\b(?:.*Copyright|\n\n)`),
  );
});

test('an error elsewhere in the file changes nothing', async () => {
  const rest = '\n\ndef g():\n    a = = 1\n';
  const fate = await fateInFile('a.py', `«def f():\n    return 'a'»${rest}`, `def f():\n    return "a"${rest}`);
  expect([fate.state, fate.caveats]).toEqual(['reformatted', undefined]);
});

test('a grammar that crashes spoils no other file', async () => {
  const heredocs = Array.from({ length: 2000 }, (_, n) => `f(<<A${n}${'X'.repeat(300)},\n`).join('');
  const fates = await Promise.all([
    fateInFile('a.rb', `«a»\n${heredocs}`, `a \n${heredocs}`),
    fateInFile('b.rb', "a 'b'\n", 'a "b"\n'),
  ]);
  expect(fates.map((fate) => [fate.state, caveatsOf(fate)])).toEqual([
    ['reformatted', 'The file "a.rb" does not parse, so it was compared by lines alone.'],
    ['reformatted', undefined],
  ]);
});

test('a new error elsewhere in the file is told', async () => {
  const fate = await fateInFile('a.py', '«a = 1»\n', 'a = 1\n\n\ndef g():\n    b = = 1\n');
  expect(fate).toMatchObject({ state: 'holds', caveats: [{ kind: 'newly-broken' }] });
});

test('a script with no ending is known by its first line', async () => {
  const fate = await fateInFile('deploy', "#!/usr/bin/env bash\n«echo 'a'»\n", '#!/usr/bin/env bash\necho  "a"\n');
  expect(fate.state).toBe('reformatted');
});

test.each([
  ['a closing parenthesis', '«x = a + b»\ny\n', 'x = (\n    a + b\n)\ny\n', [1, 3]],
  ['the comment above it', 'w\n«# Why.\nx = a»\n', '# Other.\nw\n# Because.\nx  = a\n', [3, 4]],
  ['its docstring', '«def f():\n    "A."»\n    x\n', 'def f():\n    """A.\n    B."""\n    x\n', [1, 3]],
])('reformatted lines keep %s', async (_, before, after, [start_line, end_line]) => {
  expect(await fateInFile('a.py', before, after)).toMatchObject({
    state: 'reformatted',
    now: { start_line, end_line },
  });
});
