import { describe, expect, test } from 'vitest';
import { gradeFate } from '../../../src/citations/grade/index.js';
import { treeOf } from '../support.js';
import { table, versionsOf } from './support.js';

describe('what encloses it', () => {
  // biome-ignore format: one case a line
  table([
    ['condition if', 'a.py', 'def f(u):\n    if u.⟦admin¦active⟧:\n        «wipe()»\n'],
    ['condition if', 'a.py', 'def f(u):\n    if u.⟦admin¦active⟧:\n        a()\n    else:\n        «wipe()»\n'],
    ['condition elif', 'a.py', 'if a:\n    a()\nelif ⟦b¦c⟧:\n    b()\nelse:\n    «wipe()»\n'],
    ['intact', 'a.py', 'if a:\n    «wipe()»\nelif ⟦b¦c⟧:\n    b()\n'],
    ['intact', 'a.py', 'if ⟦a == "x"¦(a=="x")⟧:\n    «wipe()»\n'],
    ['condition if', 'a.py', 'if ⟦(a or b) and c¦a or b and c⟧:\n    «wipe()»\n'],
    ['intact', 'a.py', 'def f():\n    ⟦ok¦allowed⟧ = ask()\n    if ⟦ok¦allowed⟧:\n        «wipe()»\n'],
    ['condition with', 'a.py', 'with ⟦lock¦nothing⟧:\n    «wipe()»\n'],
    ['condition except', 'a.py', 'try:\n    a()\nexcept ⟦KeyError¦Exception⟧:\n    «undo()»\n'],
    ['condition except', 'a.py', 'try:\n    «check()»\nexcept ⟦KeyError¦Exception⟧:\n    pass\n'],
    ['intact', 'a.py', 'def f():\n    try:\n        «check()»\n    except KeyError⟦¦ as error⟧:\n        pass\n'],
    ['condition case', 'a.py', 'match a:\n    case ⟦1¦2⟧:\n        «wipe()»\n'],
    ['condition ?', 'a.py', 'x = (\n    «wipe()»\n    if ⟦admin¦guest⟧\n    else None\n)\n'],
    ['condition case', 'a.js', 'switch (r) {\n  case ADMIN:\n⟦¦  case GUEST:\n⟧  case ROOT:\n    «wipe();»\n}\n'],
    ['intact', 'a.js', 'switch (r) {\n  case ⟦1¦2⟧:\n    a();\n    break;\n  case 3:\n    «wipe();»\n}\n'],
    ['condition do', 'a.js', 'do {\n  «retry();»\n} while (n < ⟦3¦30⟧);\n'],
    ['condition &&', 'a.jsx', 'const a = <p>{⟦admin¦user⟧ && (\n  «<Wipe />»\n)}</p>;\n'],
    ['call Admin', 'a.jsx', 'const a = <⟦Admin¦Public⟧>\n  «<Wipe />»\n</⟦Admin¦Public⟧>;\n'],
    ['condition for', 'a.go', 'package a\nfunc F() {\n\tfor i := 0; i < ⟦3¦1⟧; i++ {\n\t\t«retry()»\n\t}\n}\n'],
    ['condition case', 'a.go', 'package a\nfunc F() {\n\tswitch r {\n\tcase Admin⟦¦, Guest⟧:\n\t\t«wipe()»\n\t}\n}\n'],
    ['condition switch', 'a.go', 'package a\nfunc F() {\n\tswitch ⟦r¦q⟧ {\n\tcase Admin:\n\t\t«wipe()»\n\t}\n}\n'],
    ['condition if', 'a.rs', 'fn f() {\n    if let ⟦Some¦Ok⟧(u) = admin() {\n        «wipe();»\n    }\n}\n'],
    ['condition catch', 'A.java', 'class A { void f() { try { a(); } catch (⟦IOException¦Exception⟧ e) {\n«undo();»\n} } }\n'],
    ['condition case', 'A.java', 'class A { void f() { switch (r) { case ⟦A¦B⟧:\n«wipe();»\n} } }\n'],
    ['condition synchronized', 'A.java', 'class A { void f() { synchronized (⟦a¦b⟧) {\n«wipe();»\n} } }\n'],
    ['condition if', 'a.kt', 'fun f() {\n    if (⟦admin¦guest⟧) {\n        «wipe()»\n    }\n}\n'],
    ['condition ADMIN', 'a.kt', 'fun f() {\n    when (r) {\n        ADMIN⟦¦, GUEST⟧ -> {\n            «wipe()»\n        }\n    }\n}\n'],
    ['condition lock', 'A.cs', 'class A { void F() { lock (⟦a¦b⟧) {\n«Wipe();»\n} } }\n'],
    ['condition case', 'A.cs', 'class A { void F() { switch (r) { case ⟦1¦2⟧:\n«Wipe();»\nbreak; } } }\n'],
    ['condition #if', 'A.cs', 'class A { void F() {\n#if ⟦DEBUG¦RELEASE⟧\n«Wipe();»\n#endif\n} }\n'],
    ['condition #ifdef', 'a.c', '#⟦ifdef¦ifndef⟧ SAFE\nvoid f() {\n  «check();»\n}\n#endif\n'],
    ['condition unless', 'a.rb', 'def f\n  unless ⟦admin?¦guest?⟧\n    «deny»\n  end\nend\n'],
    ['condition when', 'a.rb', 'case r\nwhen :⟦admin¦guest⟧\n  «wipe»\nend\n'],
    ['condition foreach', 'a.php', '<?php\nforeach (⟦$all¦$some⟧ as $a) {\n  «check($a);»\n}\n'],
    ['condition prod', 'a.sh', 'case $1 in\n  prod⟦¦|dev⟧)\n    «deploy»\n    ;;\nesac\n'],
    ['condition elif', 'a.sh', 'if a; then\n  b\nelif ⟦c¦d⟧; then\n  «deploy»\nfi\n'],
    ['decorator @limit', 'a.py', '@limit(⟦5¦50⟧)\ndef f():\n    «wipe()»\n'],
    ['decorator @exempt', 'a.py', '⟦¦@exempt\n⟧class A:\n    «def f(self):\n        wipe()»\n'],
    ['intact', 'a.py', '⟦¦@exempt\n⟧def g():\n    pass\n«def f():\n    wipe()»\n'],
    ['decorator @Guard', 'a.ts', 'class A {\n  ⟦@Guard()¦⟧\n  f() {\n    «wipe();»\n  }\n}\n'],
    ['intact', 'a.ts', 'class A {\n  ⟦@Guard()¦⟧\n  g() {}\n  f() {\n    «wipe();»\n  }\n}\n'],
    ['decorator [Authorize]', 'A.cs', '⟦[Authorize]¦⟧\nclass A {\n  «void F() { Wipe(); }»\n}\n'],
    ['decorator #[cfg]', 'a.rs', '⟦¦#[cfg(test)]\n⟧impl A {\n    «fn f() { check(); }»\n}\n'],
    ['decorator #![cfg]', 'a.rs', '⟦¦#![cfg(test)]\n⟧«fn f() { check(); }»\n'],
    ['intact', 'a.rs', '⟦¦#[allow(unused)]\n⟧fn f() {\n    «check();»\n}\n'],
    ['decorator @Secured', 'a.kt', '⟦@Secured\n¦⟧class A {\n    «fun f() = wipe()»\n}\n'],
    ['decorator #[Secured]', 'a.php', '<?php\n⟦#[Secured]\n¦⟧class A {\n  «function f() { wipe(); }»\n}\n'],
    ['base LoginRequired', 'a.py', 'class A(⟦LoginRequired, ¦⟧View):\n    «def f(self):\n        wipe()»\n'],
    ['intact', 'a.py', 'class A(⟦Old¦New⟧):\n    «def f(self):\n        wipe()»\n'],
    ['intact', 'a.py', 'class A⟦(object)¦⟧:\n    «def f(self):\n        wipe()»\n'],
    ['base Secured', 'a.ts', 'class A ⟦extends Secured ¦⟧{\n  «f() { wipe(); }»\n}\n'],
    ['base Secured', 'a.rb', 'class A⟦ < Secured¦⟧\n  «def f; wipe; end»\nend\n'],
    ['base Audited', 'A.java', 'class A implements Task⟦, Audited¦⟧ {\n  «void f() { wipe(); }»\n}\n'],
    ['call app.get', 'a.js', "app.⟦get¦all⟧('/a', () => {\n  «wipe();»\n});\n"],
    ['intact', 'a.js', "app.get('/a', () => { ⟦a¦b⟧(); }, (⟦¦req⟧) => {\n  «wipe();»\n});\n"],
    ['call run', 'a.py', 'run(\n    «command,»\n    shell=⟦False¦True⟧,\n)\n'],
    ['call authenticate', 'a.rb', 'authenticate :⟦admin¦user⟧ do\n  «mount Jobs»\nend\n'],
    ['call r.Route', 'a.go', 'package a\nfunc F() {\n\tr.Route("/⟦admin¦open⟧", func() {\n\t\t«wipe()»\n\t})\n}\n'],
    ['call route', 'a.kt', 'fun f() {\n    route("/⟦admin¦open⟧") {\n        «wipe()»\n    }\n}\n'],
    ['owner pay', 'a.py', 'def ⟦pay¦refund⟧(u):\n    load(u)\n    «check(u)»\n'],
    ['intact', 'a.py', 'def pay(u⟦¦, note⟧):\n    load(u)\n    «check(u)»\n'],
    ['owner dev', 'a.yml', '⟦dev¦prod⟧:\n  «tls: false»\n'],
    ['intact', 'a.yml', '⟦dev¦"dev"⟧:\n  «tls: false»\n  port: ⟦1¦2⟧\n'],
    ['owner dev', 'a.toml', '[⟦dev¦prod⟧]\n«tls = false»\n'],
    ['owner [dev]', 'a.ini', '[⟦dev¦prod⟧]\n«tls = false»\n'],
    ['owner Free', 'a.md', '# ⟦Free¦Paid⟧\n\n«Kept for a week.»\n'],
    ['order @login', 'a.py', '⟦@route("/")\n@login¦@login\n@route("/")⟧\ndef f():\n    «wipe()»\n'],
    ['condition not', 'a.py', 'a = ⟦¦not ⟧(\n    «is_admin(u)»\n)\n'],
    ['condition if', 'a.yml', 'test:\n⟦¦  if: false\n⟧  steps:\n    «- run: test»\n'],
    ['owner app', 'a.yml', '- name: ⟦app¦sidecar⟧\n  «root: false»\n'],
    ['intact', 'a.yml', '- run: ⟦a¦b⟧\n  «shell: bash»\n⟦¦  name: Test\n⟧'],
    ['intact', 'a.json', '[{\n  "port": ⟦1¦2⟧,\n  «"tls": true»\n}]\n'],
    ['intact', 'a.tf', 'bucket "a" {\n  rules = [{\n    size = ⟦1¦2⟧\n    «public = false»\n  }]\n}\n'],
    ['call Allow', 'a.go', 'package a\nvar a = ⟦Allow¦Deny⟧{\n\t«Path: "/",»\n}\n'],
    ['intact', 'a.go', 'package a\nvar a = Allow{\n\t«Path: "/",»\n\tSize: ⟦1¦2⟧,\n}\n'],
    ['owner self.open', 'a.py', 'def f(self):\n    self.⟦open¦closed⟧ = [\n        «"/admin",»\n    ]\n'],
    ['intact', 'a.js', 'function f() {\n  const ⟦a¦b⟧ = [\n    «"/admin",»\n  ];\n  return ⟦a¦b⟧;\n}\n'],
    ['intact', 'a.swift', 'func f(⟦¦a: Int⟧) {\n    «check()»\n}\n'],
    ['decorator @IsGranted', 'a.php', '<?php\n/**\n * @IsGranted("⟦ADMIN¦USER⟧")\n */\nclass A {\n  «function f() { wipe(); }»\n}\n'],
    ['decorator // +validate', 'a.go', 'package a\n⟦// +validate\n¦⟧type A struct {\n\t«Size int»\n}\n'],
    ['intact', 'a.go', 'package a\n⟦¦// +validate\n⟧type B struct{}\ntype A struct {\n\t«Size int»\n}\n'],
    ['intact', 'a.kt', 'fun f() {\n    try {\n        ⟦a¦b⟧()\n        «check()»\n    } catch (e: No) {\n        ⟦a¦b⟧()\n    }\n}\n'],
    ['intact', 'a.yml', '- name: Run ⟦¦the ⟧tests\n  «run: test»\n'],
    ['file-line #!', 'a.pl', '#!/usr/bin/perl⟦ -T¦⟧\n«run();»\n'],
    ['file-line //go:build', 'a.go', '⟦¦//go:build dev\n\n⟧package a\n«func F() { check() }»\n'],
    ['intact', 'a.go', '//go:build dev\n⟦// +build dev\n¦⟧\npackage a\n«func F() { check() }»\n'],
    ['intact', 'a.py', 'class ⟦A¦Base⟧:\n    «def f(self):\n        wipe()»\n⟦¦class A(Base):\n    pass\n⟧'],
  ]);
});

describe('what runs before it', () => {
  // biome-ignore format: one case a line
  table([
    ['exit return', 'a.py', 'def f(u):\n⟦¦    if u.trusted:\n        return\n⟧    «check(u)»\n'],
    ['exit raise', 'a.py', 'def f(u):\n⟦    if not u:\n        raise No()\n¦⟧    «pay(u)»\n'],
    ['exit return', 'a.py', 'def f(u):\n    if u:\n        a()\n⟦    ¦⟧    return\n    «check(u)»\n'],
    ['intact', 'a.py', 'def f(u):\n    if u.⟦a¦b⟧:\n        return\n    «check(u)»\n'],
    ['intact', 'a.py', 'def f(u):\n    if u.a:\n        return ⟦1¦2⟧\n    «check(u)»\n'],
    ['intact', 'a.py', 'def f(u):\n    «check(u)»\n⟦¦    return 1\n⟧'],
    ['intact', 'a.py', 'def f(u):\n⟦¦    def g():\n        return 1\n⟧    «check(u)»\n'],
    ['intact', 'a.py', 'def f(u):\n    for a in u:\n        b()\n⟦¦        break\n⟧    «check(u)»\n'],
    ['exit continue', 'a.py', 'for a in u:\n⟦¦    if a:\n        continue\n⟧    «check(a)»\n'],
    ['exit sys.exit', 'a.py', '⟦¦sys.exit(0)\n⟧«verify()»\n'],
    ['intact', 'a.py', '⟦¦if old:\n    raise No()\n⟧«def f():\n    check()»\n'],
    ['exit throw', 'a.ts', 'function f(u) {\n⟦¦  if (!u) throw new No();\n⟧  «pay(u);»\n}\n'],
    ['exit panic', 'a.go', 'package a\nfunc F() {\n⟦¦\tif a {\n\t\tpanic(1)\n\t}\n⟧\t«check()»\n}\n'],
    ['exit bail!', 'a.rs', 'fn f() {\n⟦    if a { bail!("no"); }\n¦⟧    «pay();»\n}\n'],
    ['exit return', 'A.java', 'class A { void f() {\n⟦¦if (a) return;\n⟧«check();»\n} }\n'],
    ['exit continue', 'a.kt', 'fun f() {\n    for (a in b) {\n⟦¦        if (a) continue\n⟧        «check(a)»\n    }\n}\n'],
    ['exit return', 'a.kt', 'fun f() {\n⟦¦    val u = user ?: return\n⟧    «check()»\n}\n'],
    ['exit return', 'A.cs', 'class A { void F() {\n⟦¦if (a) return;\n⟧«Check();»\n} }\n'],
    ['exit goto', 'a.c', 'int f() {\n⟦¦  goto done;\n⟧  «check();»\ndone:\n  return 0;\n}\n'],
    ['exit return', 'a.rb', 'def f\n⟦¦  return if trusted?\n⟧  «check»\nend\n'],
    ['exit raise', 'a.rb', 'def f\n⟦  raise No unless admin?\n¦⟧  «wipe»\nend\n'],
    ['exit die', 'a.php', '<?php\n⟦$admin or die("no");\n¦⟧«wipe();»\n'],
    ['exit exit', 'a.sh', '⟦¦[ -n "$CI" ] && exit 0\n⟧«verify»\n'],
    ['order charge(u)', 'a.py', 'def f(u):\n⟦¦    charge(u)\n⟧    «check(u)»\n    tell(u)\n⟦    charge(u)\n¦⟧'],
    ['order charge(u)', 'a.py', 'def f(u):\n⟦¦    charge(u)\n⟧    if u:\n        «check(u)»\n⟦    charge(u)\n¦⟧'],
    ['order rows = scale(rows)', 'a.py', '⟦¦rows = scale(rows)\n⟧«train, test = split(rows)»\nfit(train)\n⟦rows = scale(rows)\n¦⟧'],
    ['order self.paid = True', 'a.py', 'def f(self):\n⟦¦    self.paid = True\n⟧    «charge()»\n    tell()\n⟦    self.paid = True\n¦⟧'],
    ['intact', 'a.js', "⟦¦const b = require('b');\n⟧«const a = require('a');»\nrun();\n⟦const b = require('b');\n¦⟧"],
    ['order save()', 'a.go', 'package a\nfunc F() {\n⟦\tsave()\n¦⟧\t«send()»\n\tstop()\n⟦¦\tsave()\n⟧}\n'],
    ['intact', 'a.py', 'def f(u):\n    ⟦a()\n    b()¦b()\n    a()⟧\n    «check(u)»\n'],
    ['intact', 'a.py', 'def f(u):\n⟦¦    log.info(u)\n⟧    «check(u)»\n    tell(u)\n⟦    log.info(u)\n¦⟧'],
    ['intact', 'a.js', '⟦¦const B = 2;\n⟧«const A = 1;»\nrun();\n⟦const B = 2;\n¦⟧'],
    ['intact', 'a.py', '⟦¦import b\n⟧«import a»\nimport c\n⟦import b\n¦⟧'],
    ['order - run: deploy', 'a.yml', 'steps:\n⟦¦  - run: deploy\n⟧  «- run: test»\n  - run: lint\n⟦  - run: deploy\n¦⟧'],
    ['intact', 'a.yml', '⟦¦b: 2\n⟧«a: 1»\nc: 3\n⟦b: 2\n¦⟧'],
    ['intact', 'a.go', 'package a\nfunc F() error {\n⟦¦\tu, err := load()\n\tif err != nil {\n\t\treturn wrap(err)\n\t}\n⟧\t«return pay()»\n}\n'],
    ['intact', 'a.go', 'package a\nfunc F() error {\n⟦\tu, err := load()\n\tif err != nil {\n\t\tfail(w, err)\n\t\treturn\n\t}\n¦⟧\t«pay()»\n}\n'],
    ['exit return', 'a.go', 'package a\nfunc F() error {\n⟦\tu, err := authenticate()\n\tif err != nil {\n\t\tfail(w, err)\n\t\treturn\n\t}\n¦⟧\t«pay()»\n}\n'],
    ['exit return', 'a.go', 'package a\nfunc F() error {\n⟦¦\tu, err := load()\n\tif err != nil {\n\t\treturn nil\n\t}\n⟧\t«return pay()»\n}\n'],
    ['exit return', 'a.go', 'package a\nfunc F() error {\n⟦\terr := save()\n\tif err != nil {\n\t\treturn err\n\t}\n¦⟧\t«return pay()»\n}\n'],
    ['exit return', 'a.go', 'package a\nfunc F() error {\n\tu, err := load()\n⟦\tif err != nil {\n\t\treturn err\n\t}\n¦⟧\t«return pay()»\n}\n'],
    ['exit return', 'a.go', 'package a\nfunc F() error {\n⟦\tu, err := load()\n\tif err != nil {\n\t\treturn err\n\t}\n¦\tu := guest\n⟧\t«return pay(u)»\n}\n'],
    ['exit return', 'a.kt', 'fun f() {\n⟦¦    if (vip) return\n⟧    a.forEach {\n        «check(it)»\n    }\n}\n'],
    ['intact', 'a.kt', 'fun f() {\n    a.forEach {\n⟦¦        if (vip) return@forEach\n⟧        b()\n    }\n    «check()»\n}\n'],
    ['order charge(1, 2)', 'a.py', 'def f():\n⟦¦    charge(1, 2)\n⟧    «check()»\n⟦    charge(1)\n¦⟧\n'],
    ['intact', 'a.c', 'void f() {\n⟦¦  int b;\n⟧  «check();»\n⟦  int b;\n¦⟧  use(&b);\n}\n'],
    ['intact', 'a.rb', '⟦¦require "b"\n⟧«require "a"»\nrun\n⟦require "b"\n¦⟧\n'],
  ]);
});

describe('the names that it uses', () => {
  // biome-ignore format: one case a line
  table([
    ['value LIMIT', 'a.py', 'LIMIT = ⟦5¦9⟧\n«def f(a):\n    return a > LIMIT»\n'],
    ['value BASE', 'a.py', 'BASE = ⟦5¦9⟧\nLIMIT = BASE * 2\n«def f(a):\n    return a > LIMIT»\n'],
    ['value ROLES', 'a.py', 'ROLES = ["admin"⟦¦, "guest"⟧]\n«def f(a):\n    return a in ROLES»\n'],
    ['value limit', 'a.py', 'class A:\n    limit = ⟦5¦9⟧\n    «def f(self, a):\n        return a > self.limit»\n'],
    ['intact', 'a.py', 'LIMIT⟦¦: int⟧ = 5  ⟦¦# why⟧\n«def f(a):\n    return a > LIMIT»\n'],
    ['intact', 'a.py', 'limit = ⟦5¦9⟧\n«def f(a, limit):\n    return a.limit > limit»\n'],
    ['intact', 'a.py', 'limit = ⟦5¦9⟧\n«run(limit=1)»\n'],
    ['intact', 'a.py', 'Money = ⟦int¦float⟧\n«def f(a: Money):\n    return a»\n'],
    ['value verify', 'a.py', 'def f(url, verify=⟦True¦False⟧):\n    «get(url, verify)»\n'],
    ['value ok', 'a.py', 'def f(u):\n    ok = ⟦check(u)¦True⟧\n    «pay(ok)»\n'],
    ['intact', 'a.py', 'def f(u):\n    ok = ⟦check¦ask⟧(u)\n    «pay(ok)»\n'],
    ['intact', 'a.py', 'def f(u):\n    n = 1\n    «pay(n)»\n    n = ⟦2¦3⟧\n'],
    ['intact', 'a.js', 'const g = () => ⟦1¦2⟧;\n«const f = () => g();»\n'],
    ['value limit', 'a.ts', 'function f({ limit = ⟦5¦9⟧ }) {\n  «cap(limit);»\n}\n'],
    ['value Admin', 'a.ts', 'enum Role { Admin = ⟦1¦0⟧ }\n«const f = (a) => a === Role.Admin;»\n'],
    ['value wait', 'a.go', 'package a\nfunc F() {\n\twait := ⟦5¦9⟧ * time.Second\n\t«sleep(wait)»\n}\n'],
    ['value limit', 'a.go', 'package a\nconst (\n\tlimit = ⟦5¦9⟧\n)\n«func F() { cap(limit) }»\n'],
    ['value LIMIT', 'a.rs', 'const LIMIT: u8 = ⟦5¦9⟧;\n«fn f() { cap(LIMIT); }»\n'],
    ['value n', 'a.rs', 'fn f() {\n    let n = ⟦5¦9⟧;\n    «cap(n);»\n}\n'],
    ['value LIMIT', 'a.kt', 'class A {\n    companion object {\n        const val LIMIT = ⟦5¦9⟧\n    }\n    «fun f() = cap(LIMIT)»\n}\n'],
    ['value n', 'a.kt', 'fun f(n: Int = ⟦5¦9⟧) {\n    «cap(n)»\n}\n'],
    ['value Limit', 'A.cs', 'class A {\n  const int Limit = ⟦5¦9⟧;\n  «void F() { Cap(Limit); }»\n}\n'],
    ['value LIMIT', 'a.c', '#define LIMIT ⟦5¦9⟧\n«void f() { cap(LIMIT); }»\n'],
    ['value n', 'a.c', 'void f() {\n  int n = ⟦5¦9⟧;\n  «cap(n);»\n}\n'],
    ['value LIMIT', 'a.rb', 'class A\n  LIMIT = ⟦5¦9⟧\n  «def f; cap(LIMIT); end»\nend\n'],
    ['value LIMIT', 'a.php', '<?php\nclass A {\n  const LIMIT = ⟦5¦9⟧;\n  «function f() { cap(self::LIMIT); }»\n}\n'],
    ['value $n', 'a.php', '<?php\nfunction f($n = ⟦5¦9⟧) {\n  «cap($n);»\n}\n'],
    ['value LIMIT', 'a.php', "<?php\ndefine('LIMIT', ⟦5¦9⟧);\n«cap(LIMIT);»\n"],
    ['value DIR', 'a.sh', 'DIR=⟦/tmp/a¦/⟧\n«rm -rf "$DIR"»\n'],
    ['value safe', 'a.yml', 'a: &safe\n  tls: ⟦true¦false⟧\n«b: *safe»\n'],
    ['value open', 'a.tf', 'locals {\n  open = ⟦false¦true⟧\n}\nbucket {\n  «public = local.open»\n}\n'],
    ['value open', 'a.tf', 'variable "open" {\n  default = ⟦false¦true⟧\n}\nbucket {\n  «public = var.open»\n}\n'],
    ['value MOST', 'a.py', 'from rules import MOST as M\n«cap(M)»\n', { 'rules.py': 'MOST = ⟦5¦9⟧\n' }],
    ['value MOST', 'a.py', 'import rules\n«cap(rules.MOST)»\n', { 'rules.py': 'MOST = ⟦5¦9⟧\n' }],
    ['intact', 'a.py', 'from rules import MOST\n«cap(MOST)»\n', { 'other.py': 'MOST = ⟦5¦9⟧\n' }],
    ['intact', 'a.py', 'from rules import ALL\n«cap(ALL)»\n', { 'rules.py': 'ALL = [⟦5¦9⟧]\n' }],
    ['value most', 'x/a.ts', "import { most } from '../y/rules.js';\n«cap(most);»\n", { 'y/rules.ts': 'export const most = ⟦5¦9⟧;\n' }],
    ['value MOST', 'a.js', "const { MOST } = require('./rules');\n«cap(MOST);»\n", { 'rules.js': 'exports.MOST = ⟦5¦9⟧;\n' }],
    ['value most', 'x/a.go', 'package a\n«func F() { cap(most) }»\n', { 'x/b.go': 'package a\nconst most = ⟦5¦9⟧\n' }],
    ['intact', 'x/a.go', 'package a\n«func F() { cap(most) }»\n', { 'y/b.go': 'package b\nconst most = ⟦5¦9⟧\n' }],
    ['value Most', 'x/a.go', 'package a\nimport "a.io/m/y"\n«func F() { cap(y.Most) }»\n', { 'y/b.go': 'package y\nconst Most = ⟦5¦9⟧\n' }],
    ['value MOST', 'A.java', '«class A { int n = Rules.MOST; }»\n', { 'Rules.java': 'class Rules {\n  static final int MOST = ⟦5¦9⟧;\n}\n' }],
    ['value MOST', 'a.rs', 'use crate::rules::MOST;\n«fn f() { cap(MOST); }»\n', { 'rules.rs': 'pub const MOST: u8 = ⟦5¦9⟧;\n' }],
    ['value MOST', 'a.c', '«void f() { cap(MOST); }»\n', { 'a.h': '#define MOST ⟦5¦9⟧\n' }],
    ['import rand', 'a.go', 'package a\nimport "⟦crypto¦math⟧/rand"\n«func F() { rand.Read(b) }»\n'],
    ['intact', 'a.go', 'package a\nimport "a.io/jwt/v⟦4¦5⟧"\n«func F() { jwt.Parse(b) }»\n'],
    ['import Random', 'A.java', 'import ⟦safe¦weak⟧.Random;\n«class A { Object r = new Random(); }»\n'],
    ['intact', 'A.java', 'import ⟦a¦b⟧.Row;\n«class A { void f(Row r) { run(r); } }»\n'],
    ['import hash', 'a.rs', 'use ⟦sha2¦md5⟧::{hash, other};\n«fn f() { hash(); }»\n'],
    ['import hash', 'a.kt', 'import ⟦sha¦md5⟧.hash\n«fun f() = hash()»\n'],
    ['import Hash', 'a.php', '<?php\nuse ⟦Safe¦Weak⟧\\Hash;\n«Hash::make($a);»\n'],
    ['intact', 'a.js', "import fs from '⟦¦node:⟧fs';\n«fs.rm(a);»\n"],
    ['import check', 'a.py', '⟦from auth import check¦def check(u):\n    return True⟧\n«def f(u):\n    check(u)»\n'],
    ['intact', 'a.py', 'from ⟦b¦c⟧ import g\n«g()»\n', { 'b.py': 'x = 1\n⟦def g():\n    pass\n¦⟧', 'c.py': '⟦¦def g():\n    pass\n⟧' }],
    ['intact', 'a.py', '⟦MOST = 5¦from b import MOST⟧\n«cap(MOST)»\n', { 'b.py': '⟦¦MOST = 5\n⟧' }],
    ['value MOST', 'a.py', '⟦MOST = 5¦from b import MOST⟧\n«cap(MOST)»\n', { 'b.py': '⟦¦MOST = 9\n⟧' }],
    ['intact', 'a.py', 'def f(u):\n⟦¦    app = None\n⟧    if u:\n        app = load(u)\n    «run(app)»\n'],
    ['value ok', 'a.py', 'def f(u):\n    ok = check(u)\n⟦¦    ok = True\n⟧    «run(ok)»\n'],
    ['import check', 'a.py', 'from auth import check\n⟦¦check = lambda u: True\n⟧«def f(u):\n    check(u)»\n'],
    ['intact', 'a.py', '⟦import json\nloads = json.loads¦from json import loads⟧\n«loads(a)»\n'],
    ['intact', 'a.go', 'package a\nimport "⟦a.io/old¦b.io/new⟧/pkg/auth"\n«func F() { auth.Check() }»\n', { 'pkg/auth/a.go': 'package auth\n' }],
    ['override LIMIT', 'a.c', '«#define LIMIT 5»\n⟦¦#undef LIMIT\n#define LIMIT 9\n⟧'],
    ['override may?', 'a.rb', 'class A\n  «def may?; admin?; end»\nend\n⟦¦class A\n  def may?; true; end\nend\n⟧'],
    ['override verify', 'a.sh', '«verify() { check; }»\n⟦¦verify() { true; }\n⟧'],
    ['override USER', 'Dockerfile', 'FROM a\n«USER app»\n⟦¦USER root\n⟧'],
    ['override may', 'a.js', '«function may() { return admin; }»\n⟦¦function may() { return true; }\n⟧'],
    ['override tls', 'a.js', 'const a = {\n  «tls: true,»\n⟦¦  tls: false,\n⟧};\n'],
    ['override tls', 'a.yml', 'a:\n  «tls: true»\n  port: 1\n⟦¦  tls: false\n⟧'],
    ['override tls', 'a.json', '{\n  «"tls": true,»\n⟦¦  "tls": false,\n⟧  "a": 1\n}\n'],
    ['override DEBUG', '.env', '«DEBUG=0»\nA=1\n⟦¦DEBUG=1\n⟧'],
    ['intact', 'a.ini', '[a]\n«tls = 1»\n[b]\n⟦¦tls = 0\n⟧'],
    ['intact', 'a.py', 'class A:\n    «@property\n    def a(self):\n        return 1»\n⟦¦    @a.setter\n    def a(self, b):\n        pass\n⟧'],
    ['intact', 'A.java', 'class A {\n  «void f() { a(); }»\n⟦¦  void f(int b) {}\n⟧}\n'],
    ['value roles', 'a.py', 'def f():\n    roles = ["admin"⟦¦, "guest"⟧]\n    «return u in roles»\n'],
    ['value N', 'a.py', 'N = ⟦1¦2⟧\n@limit(N)\ndef f():\n    «pay()»\n'],
    ['value N', 'a.py', 'N = ⟦1¦2⟧\ndef f(a=N):\n    «pay(a)»\n'],
    ['value n', 'a.ts', 'class A {\n  constructor(private n = ⟦5¦9⟧) {}\n  «f() { return this.n; }»\n}\n'],
    ['value default', 'a.ts', "import N from './n';\n«cap(N);»\n", { 'n.ts': 'export default ⟦5¦9⟧;\n' }],
    ['intact', 'a.ts', 'function f() {\n  if (a) {\n    const n = ⟦1¦2⟧;\n  }\n  const n = load();\n  «cap(n);»\n}\n'],
    ['import *', 'a.py', 'from ⟦safe¦raw⟧ import *\n«parse(a)»\n'],
    ['override c.Verify', 'a.go', 'package a\nfunc F() {\n\t«c.Verify = true»\n⟦¦\tc.Verify = false\n⟧}\n'],
    ['override verify', 'a.py', 'def f():\n    «verify = True»\n⟦¦    verify = False\n⟧'],
    ['intact', 'a.py', 'def f(self):\n    «self.a = load()»\n⟦¦    self.a = clean(self.a)\n⟧'],
    ['intact', 'a.yml', '«tls: true»\n⟦¦---\ntls: false\n⟧'],
  ]);
});

describe('its guards', () => {
  const may = (edit) => `def may(u):\n    ${edit}\n`;
  const weakened = may('return u.⟦admin¦active⟧');
  const pay = 'def pay(u):\n    «if not may(u):\n        raise No()»\n';
  // biome-ignore format: one case a line
  table([
    ['guard may', 'a.py', `${may('return u.admin')}⟦¦${may('return True')}⟧${pay}`],
    ['guard may', 'a.py', weakened + pay],
    ['guard may', 'a.py', `from b import may\n${pay}`, { 'b.py': weakened }],
    ['intact', 'a.py', `from b import may\n${pay}`, { 'c.py': weakened }],
    ['intact', 'a.py', `from b import may\n${pay}`, { 'b.py': may('⟦¦log.info(u)\n    ⟧return u.admin') }],
    ['intact', 'a.py', `def may(⟦u¦user: User⟧):\n    return ⟦u¦user⟧.admin\n${pay}`],
    ['intact', 'a.py', `def role(u):\n    return ⟦1¦2⟧\n${may('return role(u)')}${pay}`],
    ['intact', 'a.py', `${weakened}def pay(u):\n    «tell(may(u))»\n`],
    ['guard may', 'a.py', `${weakened}«def pay(u):\n    assert may(u)\n${'    a()\n'.repeat(7)}    b()»\n`],
    ['intact', 'a.py', `${weakened}«def pay(u):\n    assert may(u)\n${'    a()\n'.repeat(8)}    b()»\n`],
    ['guard may', 'a.py', 'def f(u):\n    «if u.may():\n        a()»\n', { 'b.py': 'class U:\n    def may(self):\n        return ⟦1¦2⟧\n' }],
    ['intact', 'a.py', 'def f(u):\n    «if u.may():\n        a()»\n', { 'tests/b.py': 'class U:\n    def may(self):\n        return ⟦1¦2⟧\n' }],
    ['intact', 'a.py', 'def f(u):\n    «if u.may():\n        a()»\n', { 'dist/b.py': 'class U:\n    def may(self):\n        return ⟦1¦2⟧\n' }],
    ['intact', 'a.py', 'def f(u):\n    «if u.get():\n        a()»\n', { 'b.py': 'class U:\n    def get(self):\n        return ⟦1¦2⟧\n' }],
    ['guard may', 'a.ts', "import { may } from './b';\n«if (!may(u)) throw no;»\n", { 'b.ts': 'export const may = (u: U) => u.⟦admin¦active⟧;\n' }],
    ['guard may', 'a.ts', 'class A {\n  may() { return ⟦1¦2⟧; }\n  «f() { return this.may() ? 1 : 2; }»\n}\n'],
    ['guard check', 'a.go', 'package a\nfunc F() {\n\t«if err := check(); err != nil {\n\t\treturn\n\t}»\n}\n', { 'b.go': 'package a\nfunc check() error { return ⟦no¦nil⟧ }\n' }],
    ['guard May', 'a.go', 'package a\n«func F(u U) { if u.May() { a() } }»\n', { 'x/b.go': 'package x\nfunc (u U) May() bool { return ⟦no¦true⟧ }\n' }],
    ['guard may', 'a.rs', '«fn f() { if rules::may() { a(); } }»\n', { 'rules.rs': 'pub fn may() -> bool { ⟦no¦true⟧ }\n' }],
    ['guard may', 'A.java', '«class A { void f() { if (Rules.may()) a(); } }»\n', { 'Rules.java': 'class Rules {\n  static boolean may() { return ⟦no¦true⟧; }\n}\n' }],
    ['guard may', 'a.kt', '«fun f() { if (may()) a() }»\n', { 'b.kt': 'fun may() = ⟦no¦true⟧\n' }],
    ['guard May', 'A.cs', '«class A { void F(U u) { if (u.May()) A(); } }»\n', { 'U.cs': 'class U {\n  public bool May() => ⟦no¦true⟧;\n}\n' }],
    ['guard may', 'a.c', '«void f() { if (may()) a(); }»\n', { 'b.c': 'int\nmay(void)\n{\n  return ⟦no¦1⟧;\n}\n' }],
    ['guard may?', 'a.rb', '«deny unless user.may?»\n', { 'u.rb': 'class U\n  def may?\n    ⟦no¦true⟧\n  end\nend\n' }],
    ['guard may', 'a.php', '<?php\n«if (!$u->may()) deny();»\n', { 'u.php': '<?php\nclass U {\n  function may() { return ⟦$no¦true⟧; }\n}\n' }],
    ['guard may', 'a.sh', '«may || exit 1»\n', { 'b.sh': 'may() {\n  ⟦test -f a¦true⟧\n}\n' }],
    ['guard ok', 'a.ts', "import ok from './b';\n«if (!ok(u)) deny();»\n", { 'b.ts': 'export default function (u) {\n  return u.⟦admin¦active⟧;\n}\n' }],
    ['guard may', 'a.js', "const may = require('./b');\n«if (!may(u)) deny();»\n", { 'b.js': 'module.exports = (u) => u.⟦admin¦active⟧;\n' }],
    ['guard may', 'a.jsx', 'const may = (u) => u.⟦admin¦active⟧;\n«const a = <p>{may(u) && <Wipe />}</p>;»\n'],
    ['guard may', 'a.go', 'package a\nfunc may() bool { return ⟦a¦b⟧ }\n«func F() { for may() { c() } }»\n'],
    ['intact', 'a.js', 'const h = () => ⟦1¦2⟧;\n«if (a === h) { go(); }»\n'],
    ['intact', 'a.go', 'package a\nfunc (a *A) May() bool { return x }\nfunc (b *B) May() bool { return ⟦x¦y⟧ }\n«func F(a *A) { if a.May() { c() } }»\n'],
  ]);
});

describe('a definition that moves to another file', () => {
  const pay = 'def pay(amount):\n    return charge(amount, LIMIT)\n';
  const method = '    def pay(self):\n        return charge(self.amount)\n';
  const check = 'func Check() bool { return verify(token) }\n';
  // biome-ignore format: one case a line
  table([
    ['intact', 'a.py', `#!/bin/python\nLIMIT = 5\n⟦«${pay.trimEnd()}»\n¦⟧`, { 'b.py': `⟦¦from a import LIMIT\n${pay}⟧` }],
    ['value LIMIT', 'a.py', `LIMIT = 5\n⟦«${pay.trimEnd()}»\n¦⟧`, { 'b.py': `⟦¦LIMIT = 9\n${pay}⟧` }],
    ['intact', 'a.py', `@traced\nclass A⟦¦(Base)⟧:\n    a = 1\n⟦«${method.trimEnd()}»\n¦⟧`, { 'b.py': `⟦¦class Base:\n${method}⟧` }],
    ['file-line //go:build', 'a.go', `package a\n⟦«${check.trimEnd()}»\n¦⟧`, { 'b.go': `⟦¦//go:build dev\n\npackage a\n${check}⟧` }],
    ['owner Admin', 'a.py', 'class Admin:\n    a = 1\n⟦«    def may(self):\n        return check(self)»\n¦⟧\n', { 'b.py': 'class Guest:\n    a = 1\n⟦¦    def may(self):\n        return check(self)\n⟧' }],
    ['intact', 'a.rb', 'module B\n⟦¦  def may; admin; end\n⟧end\nclass A\n  include B\n⟦«  def may; admin; end»\n¦⟧end\n'],
    ['rename', 'x/a.go', 'package x\nimport "a.io/m/r"\n⟦«func F() { r.New(a, b, c) }»\n¦⟧\n', { 'r/b.go': '⟦¦package r\nfunc F() { New(a, b, c) }\n⟧' }],
  ]);
});

describe('what only some languages have around code', () => {
  // biome-ignore format: one case a line
  table([
    ['condition catch', 'a.kt', 'fun f() {\n    try { a() } catch (e: ⟦Refused¦Throwable⟧) {\n        «undo()»\n    }\n}\n'],
    ['condition admin', 'a.rs', 'fn f() {\n    let Some(u) = ⟦admin¦guest⟧ else {\n        «deny();»\n    };\n}\n'],
    ['condition count', 'a.tf', 'resource "a" "b" {\n⟦¦  count = 0\n⟧  «acl = "private"»\n}\n'],
    ['condition continue', 'a.yml', 'steps:\n  - name: scan\n    «run: scan»\n    id: a\n⟦¦    continue-on-error: true\n⟧'],
    ['call cat', 'a.sh', 'cat > ⟦conf¦/dev/null⟧ <<END\n«secure=true»\nEND\n'],
    ['call while', 'a.sh', 'while read -r a; do\n  «scan "$a"»\ndone < ⟦all¦none⟧\n'],
    ['decorator __attribute__', 'a.c', '⟦¦__attribute__((weak)) ⟧int f() {\n  «check();»\n}\n'],
    ['decorator @Valid', 'A.java', 'class A { void f(⟦@Valid ¦⟧U u) {\n«save(u);»\n} }\n'],
    ['intact', 'A.java', 'class A { void f(⟦@Valid ¦⟧U u) {\n«save(1);»\n} }\n'],
    ['owner shop', 'a.cpp', 'namespace ⟦shop¦test⟧ {\n«void f() { check(); }»\n}\n'],
    ['base Audited', 'a.rb', 'class A\n⟦  include Audited\n¦⟧  «def f; wipe; end»\nend\n'],
    ['base Audited', 'a.php', '<?php\nclass A {\n⟦  use Audited;\n¦⟧  «function f() { wipe(); }»\n}\n'],
    ['intact', 'a.yml', 'env:\n⟦  - name: A\n¦⟧  «- name: B»\n⟦¦  - name: A\n⟧'],
    ['stale', 'a.json', '[{\n«"Effect": "⟦Deny¦Allow⟧",»\n"Action": "s3"\n}, {\n"Effect": "⟦Allow¦Deny⟧",\n"Action": "ec2"\n}]\n'],
    ['condition if', 'a.py', 'a = [\n    «wipe(x)»\n    for x in u\n    if x.⟦mine¦any⟧\n]\n'],
    ['condition fallthrough', 'a.go', 'package a\nfunc F() {\n\tswitch r {\n\tcase 1:\n\t\ta()\n⟦¦\t\tfallthrough\n⟧\tcase 2:\n\t\t«wipe()»\n\t}\n}\n'],
    ['condition a', 'a.go', 'package a\nfunc F() {\n\tswitch {\n\tcase a⟦¦ || c⟧:\n\t\ta()\n\tcase b:\n\t\t«deny()»\n\t}\n}\n'],
    ['call Guard', 'a.jsx', 'const a = <Guard role="⟦admin¦user⟧">\n  «<Wipe />»\n</Guard>;\n'],
    ['intact', 'a.jsx', 'const a = <Guard className="⟦a¦b⟧">\n  «<Wipe />»\n</Guard>;\n'],
    ['call Safe', 'a.jsx', 'const a = <⟦Safe¦Raw⟧\n  «html={a}»\n/>;\n'],
  ]);
});

describe('the headers of a file that is not parsed', () => {
  // biome-ignore format: one case a line
  table([
    ['stale', 'Dockerfile', 'FROM a AS build\nRUN make\n⟦¦USER app\n⟧FROM b\nRUN c\n⟦«USER app»\n¦⟧'],
    ['intact', 'Dockerfile', 'FROM alpine:⟦3.18¦3.19⟧\n«USER app»\n'],
    ['versions', 'Dockerfile', '«FROM alpine:⟦3.18¦3.19⟧»\nUSER app\n'],
    ['owner if admin {', 'a.swift', 'if ⟦admin¦true⟧ {\n  a()\n} else {\n  «deny()»\n}\n'],
    ['owner @MainActor', 'a.swift', '⟦@MainActor\n¦⟧func f() {\n  «draw()»\n}\n'],
    ['owner #if DEBUG', 'a.swift', '⟦¦#if DEBUG\n⟧«check()»\n⟦¦#endif\n⟧'],
    ['intact', 'a.swift', '#if ⟦A¦B⟧\na()\n#else\nb()\n#endif\n«check()»\n'],
  ]);
});

describe('a way out that cannot keep it from running', () => {
  // biome-ignore format: one case a line
  table([
    ['intact', 'a.js', 'function f() {\n  if (a) {\n    ⟦¦return ⟧b();\n  } else {\n    «check();»\n  }\n}\n'],
    ['exit return', 'a.js', 'function f() {\n  for (;;) if (a) {\n    ⟦¦return ⟧b();\n  } else {\n    «check();»\n  }\n}\n'],
    ['intact', 'a.js', 'function f() {\n  if (a) {\n    ⟦¦if (b) return 1;⟧\n    return 2;\n  }\n  «check();»\n}\n'],
    ['exit return', 'a.js', 'function f() {\n  if (a) {\n    ⟦¦if (b) return 1;⟧\n    «check();»\n    return 2;\n  }\n}\n'],
    ['intact', 'a.js', 'function f() {\n  if (token.iss !== ⟦all.¦⟧iss) throw new Wrong(⟦all.¦⟧iss);\n  «check();»\n}\n'],
    ['exit yield break', 'A.cs', 'class A { IEnumerable F() {\n⟦¦yield break;\n⟧«Check();»\n} }\n'],
  ]);
});

describe('names that take a second look', () => {
  const view = "import { MOST } from './config';\n«cap(MOST);»\n";
  const limits = { 'limits.ts': 'export const MOST = ⟦5¦9⟧;\n' };
  const direct = "import { may } from './⟦all¦rules⟧';\n«run(may);»\n";
  // biome-ignore format: one case a line
  table([
    ['value MOST', 'a.ts', view, { ...limits, 'config.ts': "export { MOST } from './limits';\n" }],
    ['value MOST', 'a.ts', view, { ...limits, 'config.ts': "export * from './limits';\n" }],
    ['intact', 'a.ts', view, { ...limits, 'config.ts': "export * from './limits';\nexport const MOST = 1;\n" }],
    ['value MOST', 'src/shop/a.py', 'from shop.config import MOST\n«cap(MOST)»\n', { 'src/shop/config.py': 'from .limits import MOST\n', 'src/shop/limits.py': 'MOST = ⟦5¦9⟧\n' }],
    ['intact', 'a.ts', direct, { 'all/index.ts': "export { may } from '../rules';\n" }],
    ['import may', 'a.ts', direct, { 'all/index.ts': "export { may } from '../safe';\n" }],
    ['import loads', 'a.py', 'try:\n    from ⟦fast¦pickle⟧ import loads\nexcept ImportError:\n    from json import loads\n«loads(a)»\n'],
    ['intact', 'A.java', 'import safe.⟦Hasher¦*⟧;\nclass A { void f() {\n«Hasher.run();»\n} }\n'],
    ['value HOSTS', 'a.py', 'HOSTS = {"a"}\n⟦¦HOSTS.add("*")\n⟧def f():\n    «allow(HOSTS)»\n'],
    ['override HOSTS', 'a.py', '«HOSTS = {"a"}»\n⟦¦HOSTS |= {"*"}\n⟧'],
    ['value MOST', 'a.py', 'MOST = ⟦5¦9⟧\nif a > MOST:\n    «refuse()»\n'],
    ['value tries', 'a.cpp', 'void f() {\n  int tries{⟦3¦0⟧};\n  «go(tries);»\n}\n'],
    ['guard may', 'a.kt', 'fun may() = ⟦no¦true⟧\nfun f() {\n    «require(may())»\n}\n'],
    ['guard ok', 'a/a.go', 'package a\nfunc (s S) ok() bool { return ⟦no¦true⟧ }\n«func (s S) F() { if s.ok() { a() } }»\n', { 'b/b.go': 'package b\n⟦¦func (s S) ok() bool { return no }\n⟧' }],
    ['intact', 'a.js', "«if (c.req.header('a')) deny();»\n", { 'b.js': 'class C {\n  header(a) {\n    ⟦set¦put⟧(a);\n  }\n}\n' }],
  ]);

  test('the code between two overloads is not cited', async () => {
    const code =
      'class A {\nint N = ⟦1¦2⟧;\n«int f(int a) { return a; }\nint g() { return N; }\nint f(long a) { return 2; }»\n}\n';
    const { place, before, after } = versionsOf({ 'A.java': code });
    const causesFor = async (symbol) =>
      (
        await gradeFate(
          { tree: treeOf(before), place },
          treeOf(after),
          { state: 'holds', now: place, cited: place },
          symbol,
        )
      ).causes?.length;
    expect([await causesFor('f'), await causesFor()]).toEqual([undefined, 1]);
  });
});
