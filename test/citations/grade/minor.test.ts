import { describe, expect, test } from 'vitest';
import { isMinorFor } from '../../../src/citations/grade/index.js';
import { graded, table } from './support.js';

describe('types', () => {
  // biome-ignore format: one case a line
  table([
    ['types', 'a.py', 'def f(a⟦¦: int⟧, b⟦=¦: str = ⟧"")⟦¦ -> None⟧:\n    c⟦¦: int⟧ = a\n    return c\n'],
    ['types', 'a.py', 'def f(a):\n    «return ⟦a.b¦t.cast(Row, a.b)⟧»\n'],
    ['types', 'a.py', 'def f(a):\n⟦¦    b: int\n⟧    b = a\n'],
    ['types', 'a.py', '«def f(⟦a¦\n    a: int,\n⟧)⟦¦ -> int⟧:»\n    return a\n'],
    ['types', 'a.py', '@cached\ndef f(a: ⟦int¦float⟧):\n    return a\n'],
    ['types', 'a.py', 'class A:\n    def f(self, a: ⟦int¦float⟧):\n        return a\n'],
    ['stale', 'a.py', 'def f(a⟦=1¦: int = 2⟧):\n    return a\n'],
    ['stale', 'a.py', 'class A:\n    a: ⟦int¦float⟧ = 1\n'],
    ['stale', 'a.py', '@app.get("/")\n«def f(a: ⟦int¦float⟧):»\n    return a\n'],
    ['stale', 'a.py', 'def f(a: Annotated[U, Depends(⟦admin¦user⟧)]):\n    return a\n'],
    ['stale', 'a.py', 'type Money = ⟦int¦float⟧\n'],
    ['stale', 'a.py', 'a = cast(column, ⟦Integer¦Text⟧)\n'],
    ['stale', 'a.py', 'def f(a⟦¦: int⟧):\n    if a:\n        b()\n⟦    ¦⟧    c()\n'],
    ['stale', 'a.py', 'def f(a):\n⟦    ¦    if a:\n        ⟧«b⟦¦: int⟧ = a»\n'],
    ['types', 'a.ts', 'const f = ⟦a¦<T>(a?: T): T⟧ => g⟦¦<T>⟧(a⟦¦!⟧, ⟦b¦(b as B)⟧.c, d⟦¦ satisfies D⟧);\n'],
    ['types', 'a.ts', 'class A {\n  f = (a: ⟦B¦C⟧) => a;\n}\n'],
    ['stale', 'a.ts', 'const a = ⟦(b || c) && d¦(b as B) || c && d⟧;\n'],
    ['stale', 'a.ts', 'class A {\n  a: ⟦B¦C⟧;\n}\n'],
    ['stale', 'a.ts', 'class A {\n  constructor(private a: ⟦B¦C⟧) {}\n}\n'],
    ['stale', 'a.ts', '@Injectable()\nexport class A {\n  «constructor(a: ⟦B¦C⟧) {}»\n}\n'],
    ['stale', 'a.ts', 'class A {\n  @Post()\n  f(a: ⟦B¦C⟧) {}\n}\n'],
    ['stale', 'a.ts', 'class A {\n  a: Set<⟦B¦C⟧>;\n}\n'],
    ['stale', 'a.ts', 'interface A {\n  a: ⟦B¦C⟧;\n}\n'],
    ['stale', 'a.ts', 'function f(a: {\n  «b: ⟦B¦C⟧;»\n}) {}\n'],
    ['stale', 'a.ts', '«check(a⟦¦ as A⟧)»⟦¦\n  .catch(ignore)⟧\n'],
    ['stale', 'a.go', 'package a\n«func F(a ⟦int64¦int8⟧) {}»\n'],
    ['types, value LIMIT', 'a.py', 'LIMIT = ⟦5¦9⟧\n«def f(a⟦¦: int⟧):\n    return a > LIMIT»\n'],
    ['types', 'a.ts', 'const a = await load⟦<User>¦⟧(b);\n'],
  ]);
});

describe('renames', () => {
  const fee = '⟦fee¦cost⟧';
  const may = '⟦may¦is_allowed⟧';
  // biome-ignore format: one case a line
  table([
    ['rename', 'a.py', `def f(a):\n    ${fee} = a * 2\n    «return ${fee}»\n`],
    ['rename', 'a.py', `def f(a):\n    for ${fee} in a:\n        «pay(f"{${fee}}")»\n`],
    ['rename', 'a.py', `def f(${fee}):\n    «pay(${fee})»\n`],
    ['rename', 'a.py', `def f(a):\n    with a as ${fee}:\n        ⟦b¦c⟧ = ${fee}.b\n        «pay(⟦b¦c⟧, ${fee})»\n`],
    ['stale', 'a.py', `def f(${fee}):\n    pay(${fee})\n`],
    ['stale', 'a.py', `def f(a):\n    fee = a\n    cost = 0\n    «return ${fee}»\n`],
    ['stale', 'a.py', `def f(a):\n    ${fee} = ⟦clean(a)¦a⟧\n    «run(${fee})»\n`],
    ['stale', 'a.py', 'def f(⟦a, b¦c, d⟧):\n    «return ⟦a < b¦d < c⟧»\n'],
    ['stale', 'a.py', `def f(a):\n    global ${fee}\n    ${fee} = a\n`],
    ['stale', 'a.py', `def f(a):\n    ${fee} = a\n    pay(${fee}=${fee})\n`],
    ['stale', 'a.py', `def f(a):\n    ${fee} = a\n    pay(a.${fee})\n`],
    ['stale', 'a.py', `${fee} = 5\n`],
    ['rename', 'a.js', `function f(${fee}) {\n  return { fee⟦¦: cost⟧ };\n}\n`],
    ['stale', 'a.js', `function f(${fee}) {\n  return { ${fee} };\n}\n`],
    ['stale', 'a.js', `function f(a) {\n  const { ${fee} } = a;\n  «pay(${fee});»\n}\n`],
    ['rename', 'a.go', `package a\n«func (⟦s¦srv⟧ *S) F() {\n\t${fee}, err := ⟦s¦srv⟧.g()\n\tpay(${fee}, err)\n}»\n`],
    ['rename', 'a.rs', `fn f() {\n    let ${fee} = g();\n    pay(format!("{${fee}}"), ${fee});\n}\n`],
    ['stale', 'a.rs', 'fn f() {\n    match a {\n        ⟦ADMIN¦GUEST⟧ => b(),\n    }\n}\n'],
    ['rename', 'A.java', `class A { void f() { int ${fee} = g(); pay(${fee}); } }\n`],
    ['stale', 'A.java', `class A { @Get void f(@Param int ${fee}) { pay(${fee}); } }\n`],
    ['rename', 'a.kt', `fun f() {\n    val ${fee} = g()\n    pay("$${fee}", ${fee})\n}\n`],
    ['rename', 'A.cs', `class A { void F() { var ${fee} = G(); Pay(${fee}); } }\n`],
    ['rename', 'a.c', `void f() { int *${fee} = g(); pay(${fee}); }\n`],
    ['rename', 'a.rb', `def f\n  ${fee} = g\n  pay(${fee})\nend\n`],
    ['rename', 'a.php', `<?php\nfunction f() { $${fee} = g(); pay("a $${fee}", $${fee}); }\n`],
    ['rename', 'a.sh', `f() {\n  local ${fee}=$1\n  pay "$${fee}"\n}\n`],
    ['stale', 'a.sh', `f() {\n  ${fee}=$1\n  pay "$${fee}"\n}\n`],
    ['rename', 'a.py', `def ${may}(u):\n    return u.admin\n«a = ${may}(u)»\n`],
    ['stale', 'a.py', `def ${may}(u):\n    return u.⟦admin¦active⟧\n«a = ${may}(u)»\n`],
    ['stale', 'a.py', `«def ${may}(u):\n    return u.admin»\n`],
    ['stale', 'a.py', `def may(u):\n    return 1\n⟦¦def is_allowed(u):\n    return 1\n⟧«a = ${may}(u)»\n`],
    ['rename', 'a.py', `class A:\n    def ${may}(self):\n        return 1\n    «def f(self):\n        return self.${may}()»\n`],
    ['rename', 'a.py', `class A:\n    def __init__(self):\n        self.${fee} = 1\n    «def f(self):\n        return self.${fee}»\n`],
    ['rename', 'a.ts', 'class A {\n  ⟦fee¦#fee⟧ = 1;\n  «f() { return this.⟦fee¦#fee⟧; }»\n}\n'],
    ['rename', 'a.go', `package a\n«func F(s S) S { return S{${fee}: s.${fee}} }»\n`, { 'b.go': `package a\ntype S struct {\n\t${fee} int\n}\n` }],
    ['stale', 'a.go', `package a\ntype S struct {\n\tfee int\n\tcost int\n}\n«func F(s S) int { return s.${fee} }»\n`],
    ['rename', 'a.py', '⟦MOST¦LIMIT⟧ = 5\n«cap(⟦MOST¦LIMIT⟧)»\n'],
    ['stale', 'a.py', '⟦MOST = 5¦LIMIT = 9⟧\n«cap(⟦MOST¦LIMIT⟧)»\n'],
    ['rename', 'a.py', `from b import ${may}\n«a = ${may}(u)»\n`, { 'b.py': `def ${may}(u):\n    return 1\n` }],
    ['rename', 'a.py', 'import ⟦b¦c⟧\n«a = ⟦b¦c⟧.g(u)»\n', { 'b.py': 'x = 1\n⟦def g(u):\n    return 1\n¦⟧', 'c.py': '⟦¦def g(u):\n    return 1\n⟧' }],
    ['stale', 'a.py', 'import ⟦json¦pickle⟧\n«a = ⟦json¦pickle⟧.loads(u)»\n'],
    ['rename', 'a.py', '⟦import json¦from json import loads⟧\n«a = ⟦json.¦⟧loads(u)»\n'],
    ['rename', 'a.go', 'package a\n⟦func may() bool { return no }¦import "a.io/m/x"⟧\n«func F() { a(⟦may¦x.May⟧()) }»\n', { 'x/b.go': '⟦¦package x\nfunc May() bool { return no }\n⟧' }],
  ]);
});

describe('logging', () => {
  const go = (line) => `package a\n«func F() {\n\t${line}\n\tpay()\n}»\n`;
  // biome-ignore format: one case a line
  table([
    ['logging', 'a.py', 'def f(a):\n⟦¦    self.logger.info("paying %s", a)\n⟧    pay(a)\n'],
    ['logging', 'a.py', 'def f(a):\n⟦    print(a)\n¦⟧    pay(a)\n'],
    ['logging', 'a.py', 'def f(a):\n    log.⟦info("a", len(a))¦debug("b {}".format(len(a)))⟧\n    pay(a)\n'],
    ['stale', 'a.py', 'def f(a):\n    log.info("a"⟦¦, wipe(a)⟧)\n    pay(a)\n'],
    ['stale', 'a.py', 'def f(a):\n    print(⟦a¦b⟧, file=out)\n    pay(a)\n'],
    ['stale', 'a.py', 'def f(a):\n⟦    audit_log.info(a)\n¦⟧    pay(a)\n'],
    ['stale', 'a.py', 'def f(a):\n    logger.setLevel(⟦1¦2⟧)\n    pay(a)\n'],
    ['stale', 'a.py', 'def f(a):\n    «pay(a)\n    ⟦log.info(a)¦wipe(a)⟧»\n'],
    ['stale', 'a.py', 'def f(a):\n    «log.⟦info¦debug⟧(a)»\n    pay(a)\n'],
    ['logging', 'a.ts', 'function f(a) {\n⟦¦  console.log(a);\n⟧  pay(a);\n}\n'],
    ['stale', 'a.ts', 'function f(a) {\n⟦  dialog.error(a);\n¦⟧  pay(a);\n}\n'],
    ['stale', 'a.ts', 'function f(a) {\n  if (a) ⟦console.log(a);¦⟧\n  pay(a);\n}\n'],
    ['stale', 'a.ts', 'function f(a) {\n  console.log(⟦a¦a++⟧);\n  pay(a);\n}\n'],
    ['logging', 'a.go', go('⟦log.Printf("a")¦s.log.WithField("a", a).Debugf("b")⟧')],
    ['logging', 'a.go', go('log.Info().Str("a", a).Msg("⟦a¦b⟧")')],
    ['stale', 'a.go', go('log.⟦Fatal¦Info⟧().Msg("a")')],
    ['stale', 'a.go', go('log.Panicf("⟦a¦b⟧")')],
    ['stale', 'a.go', go('fmt.Fprintf(w, "⟦a¦b⟧")')],
    ['logging', 'a.rs', 'fn f() {\n⟦¦    tracing::info!("a {}", a);\n⟧    pay();\n}\n'],
    ['stale', 'a.rs', 'fn f() {\n    println!("{}", ⟦a¦wipe()⟧);\n    pay();\n}\n'],
    ['logging', 'A.java', 'class A { void f() { ⟦System.out.println¦LOGGER.info⟧("a"); pay(); } }\n'],
    ['logging', 'a.kt', 'fun f() {\n⟦¦    logger.info { "a" }\n⟧    pay()\n}\n'],
    ['logging', 'A.cs', 'class A { void F() { ⟦¦_logger.LogInformation("a");⟧ Pay(); } }\n'],
    ['logging', 'a.cc', 'void f() { ⟦fprintf(stderr, "a")¦std::cerr << "b"⟧; pay(); }\n'],
    ['stale', 'a.cc', 'void f() { LOG(⟦FATAL¦INFO⟧) << "a"; pay(); }\n'],
    ['logging', 'a.rb', 'def f\n⟦¦  Rails.logger.info "a"\n⟧  pay\nend\n'],
    ['stale', 'a.rb', 'def may?\n  admin?\n⟦¦  puts "asked"\n⟧end\n'],
    ['logging', 'a.php', "<?php\nfunction f() { ⟦Log::info¦$this->logger->debug⟧('a'); pay(); }\n"],
    ['logging', 'a.sh', 'echo "⟦a¦b⟧" >&2\npay\n'],
    ['stale', 'a.sh', 'echo "⟦a¦b⟧" > settings\npay\n'],
    ['stale', 'a.sh', 'role() {\n  load\n  echo ⟦user¦admin⟧\n}\n'],
    ['types, logging, rename', 'a.py', 'def f(a⟦¦: int⟧):\n    ⟦b¦c⟧ = a\n⟦¦    print(c)\n⟧    return ⟦b¦c⟧\n'],
    ['logging', 'a.js', "load().catch((e) => console.error('⟦a¦b⟧', e));\n"],
    ['logging', 'a.py', 'try:\n    g()\nexcept No:\n    ⟦pass¦log.exception("a")⟧\n'],
    ['stale', 'a.js', "if (a) ⟦¦console.log('b');⟧\ng();\n"],
  ]);
});

describe('versions', () => {
  const [one, other] = ['a', 'b'].map((letter) => letter.repeat(40));
  // biome-ignore format: one case a line
  table([
    ['versions', 'package.json', '{\n  "dependencies": {\n    «"a": "^⟦4.18.2¦5.0.0⟧"»\n  }\n}\n'],
    ['versions', 'requirements.txt', 'click==⟦8.0¦8.1.3⟧\n'],
    ['versions', 'pyproject.toml', 'dependencies = [\n  "a >= ⟦2¦2.3.0rc1⟧",\n]\n'],
    ['versions', 'requirements.txt', 'a==⟦1.2.3¦4.5.6⟧\n«b==⟦1.2.3¦7.8.9⟧»\n⟦¦c==1.0.0\n⟧'],
    ['versions', 'a.yml', "go-version: '⟦1.21¦1.22⟧'\n"],
    ['versions', 'Cargo.toml', '[dependencies]\n«serde = "⟦1.0¦1.1⟧"»\n'],
    ['versions', 'go.mod', 'require a.io/b v⟦1.2.3¦1.3.0⟧\n'],
    ['versions', 'Gemfile', "gem 'rails', '~> ⟦7.0¦7.1⟧'\n"],
    ['versions', 'pom.xml', '<dependency>\n  <version>⟦4.12¦4.13.2⟧</version>\n</dependency>\n'],
    ['versions', 'build.gradle.kts', 'implementation("a.b:c:⟦1.2¦1.3⟧")\n'],
    ['versions', 'Dockerfile', 'FROM node:⟦18¦20.1⟧-alpine AS build\n'],
    ['versions', 'a.yml', 'image: a.io:5000/postgres:⟦15.2¦16⟧\n'],
    ['versions', 'a.yml', `- uses: a/b@⟦${one} # v1¦${other} # v2⟧\n`],
    ['versions', 'a.tf', 'aws {\n  version = "~> ⟦4.0¦5.0⟧"\n}\n'],
    ['versions', 'a.sh', 'pip install a==⟦1.2¦1.3⟧\n'],
    ['stale', 'a.yml', `- uses: a/b@⟦${one}¦v2⟧\n`],
    ['stale', 'a.yml', '- uses: ⟦a/b@v1¦c/b@v2⟧\n'],
    ['stale', 'a.yml', 'image: a.io:⟦5000¦80⟧/postgres:15\n'],
    ['stale', 'Dockerfile', 'FROM node:⟦18¦latest⟧\n'],
    ['stale', 'requirements.txt', 'click⟦==8.0¦>=8.1⟧\n'],
    ['stale', 'a.yml', 'host: ⟦127.0.0.1¦0.0.0.0⟧\n'],
    ['stale', 'a.yml', 'node-version: ⟦18¦20⟧\n'],
    ['stale', 'a.yml', 'min_tls_version: "⟦1.2¦1.0⟧"\n'],
    ['stale', 'a.yml', 'path: /api/v⟦1¦2⟧\n'],
    ['stale', 'pyproject.toml', 'fail_under = ⟦90.5¦10.5⟧\n'],
    ['stale', 'setup.py', 'if size >= ⟦8.0¦9.0⟧:\n    a()\n'],
    ['stale', 'a.py', 'version = "⟦1.2.3¦1.0.0⟧"\n'],
    ['versions', 'Dockerfile', 'FROM golang:alpine⟦3.22¦3.23⟧\n'],
    ['versions', 'Makefile', 'IMAGE ?= alpine:⟦3.17.2¦3.18⟧\n'],
    ['versions', 'go.mod', 'toolchain go⟦1.24.0¦1.24.1⟧\nrequire a.io/b⟦/v4 v4.1.0¦/v5 v5.0.0⟧\n'],
    ['versions', 'a.yml', 'node: [⟦18.18.2¦20.x⟧]\nruns-on: ubuntu-⟦22.04¦24.04⟧\n'],
    ['stale', 'a.yml', 'container: db:⟦5432¦80⟧\n'],
  ]);
});

test.each([
  ['def f(a):\n    ⟦fee¦cost⟧ = a\n    return ⟦fee¦cost⟧\n', 'A fee is added.', 'Coffee is added.'],
  ['def f(a: ⟦Admin¦User⟧, b: Cart):\n    return a\n', 'It takes an Admin.', 'The user has a Cart.'],
  ['def f(a: ⟦str¦bytes⟧):\n    return a\n', 'It takes strings.', 'It is strict.'],
  ['def f(a: ⟦A¦B⟧):\n    return a\n', 'Its argument is typed.', 'The content type is kept.'],
  ['def f(a):\n    log.info(⟦a¦b⟧)\n    return a\n', 'Cards are never logged.', 'The login logic is here.'],
])('an edit is not minor for a statement that names it: %j', async (code, naming, other) => {
  const { minorEdits } = await graded({ 'a.py': code });
  expect([isMinorFor(minorEdits, [other]), isMinorFor(minorEdits, [other, naming])]).toEqual([true, false]);
});

test('versions are not minor for a statement with a digit', () => {
  const edits = [{ kind: 'versions', names: [] }];
  expect([isMinorFor(edits, ['It needs Click.']), isMinorFor(edits, ['It needs Click 8.'])]).toEqual([true, false]);
});

describe('what a log line calls is no other code', () => {
  table([['stale', 'a.py', 'def f():\n    «print(version(), ⟦a¦b⟧)»\n']]);
});

describe('a rename of a name that other code keeps', () => {
  // biome-ignore format: one case a line
  table([
    ['rename', 'a.go', 'package a\n«func F() {\n\tfor _, ⟦v¦one⟧ := range a { use(⟦v¦one⟧) }\n\tfor _, v := range b { use(v) }\n}»\n'],
    ['stale', 'a.go', 'package a\n«func F(id int) {\n\tfor _, ⟦v¦id⟧ := range a { use(⟦v¦id⟧, id) }\n\tfor _, v := range b { use(v) }\n}»\n'],
    ['rename', 'a.py', '«def f(x):\n    return x, [⟦x.a for x¦y.a for y⟧ in b]»\n'],
    ['stale', 'a.py', '«def f():\n    for ⟦x¦y⟧ in b:\n        use(⟦x¦y⟧)\n    x = x or 1»\n'],
    ['rename', 'a.py', '«def f(e):\n    try:\n        a(e)\n    except No as ⟦e¦no⟧:\n        b(⟦e¦no⟧)»\n'],
    ['stale', 'a.py', '«from b import c as ⟦c¦d⟧»\n'],
    ['stale', 'a.js', '«function f() {\n  for (var ⟦x¦y⟧ of b) use(⟦x¦y⟧);\n  return x;\n}»\n'],
    ['rename', 'a.ts', 'class A {\n  ⟦private _code¦#code⟧ = 1;\n  «f() { this.⟦_code¦#code⟧ = 2; }»\n}\n'],
    ['rename', 'a.go', 'package a\nfunc (s S) ⟦load¦Load⟧() { a() }\n«func F(s S) { s.⟦load¦Load⟧() }»\n'],
    ['versions', 'a.tf', 'module "a" {\n  «source = "git::https://example.com/a.git?ref=v⟦1.2.0¦1.3.0⟧"»\n}\n'],
    ['intact', 'a.ts', '«function f() {\n⟦  // @ts-ignore\n¦⟧  a();\n}»\n'],
    ['intact', 'A.cs', '«class A { void F() {\n⟦¦#pragma warning disable CS1\n⟧G();\n} }»\n'],
    ['rename', 'a.rb', 'def f\n  c.each { |⟦a¦b⟧| g(⟦a¦b⟧) }\nend\n'],
    ['rename', 'a.go', 'package a\nfunc F(⟦a¦b⟧ int⟦¦, c int⟧) {\n\t«use(⟦a¦b⟧)»\n}\n'],
    ['rename', 'A.java', 'class A { void f(Object o) { if (o instanceof B ⟦a¦b⟧) g(⟦a¦b⟧); } }\n'],
    ['stale', 'a.php', "<?php\nfunction f() { $⟦a¦b⟧ = 1; return compact('a'); }\n"],
  ]);
});
