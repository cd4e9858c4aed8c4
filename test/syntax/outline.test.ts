import { expect, test } from 'vitest';
import { Outline } from '../../src/syntax/outline.js';

const lineOf = (text, mark) => text.slice(0, text.indexOf(mark)).split('\n').length;
const outlineOf = (path, text) => new Outline(path, text.replace(/[«»]/g, ''));

test.each([
  ['a.swift', 'class A {\n  func b() {\n  }\n  func c() {\n// d\n    «e()\n  }\n}', ['class A {', 'func c() {']],
  ['a.dart', 'void a(\n  int b,\n)\n{\n  «c();\n}', ['void a(']],
  ['a.dart', 'if (a) {\n  b();\n} else {\n  «c();\n}', ['} else {']],
  ['a.tpl', 'a:\n- b: 1\n- c: 2\n  «d: 3', ['a:', '- c: 2']],
  ['Makefile', 'a:\n\tb\n«\nc:\n\td', []],
  ['setup.cfg', '[a]\nb = 1\n[c] ; why\nd =\n  «e', ['[c]', 'd =']],
  ['a.md', '# A\n## B\n## C ##\n```sh\n# d\n```\n«e', ['A', 'C']],
  ['a.md', '---\na: b\n---\nC\n===\n\nD\n---\n<!--\n# E\n-->\n«f', ['C', 'D']],
  ['a.md', '\uFEFF# A\n## B\n«## C', ['A']],
])('in %s, %j is under %j', (path, text, expected) => {
  const start = lineOf(text, '«');
  const headers = outlineOf(path, text).headersAbove({ start, end: start + 1 });
  expect(headers.map((header) => header.text)).toEqual(expected);
});

test.each([
  [
    'a.swift',
    'B.pay',
    'class A {\n  func pay() {}\n}\nclass B {\n  «@objc\n  func pay() {\n    a()\n\n    b()\n  }»\n}',
  ],
  ['a.dart', 'pay', 'void a() {\n  pay();\n}\n«Future<int> pay(int b)\n{\n  return pay(1);\n}»\n'],
  ['a.ex', 'pay', 'defmodule A do\n  «def pay(a) do\n    b\n  end»\nend'],
  ['a.sql', 'users', '«CREATE TABLE IF NOT EXISTS users (\n  id int\n);»\nCREATE TABLE b (\n  id int\n);'],
  ['a.sql', 'paid', '«CREATE VIEW paid AS\nSELECT a\nFROM b;»\n\nSELECT 1;'],
  ['Makefile', 'test', 'all: test\n«test: a\n\tb»\nc:'],
  ['.env', 'LIMIT', 'A=1\n«LIMIT=5»\nB=2'],
  ['a.ini', 'b.port', '[a]\nport = 1\n[b]\n«port = 2»\nc = 3'],
  ['a.ini', 'a', '«[a]\nport = 1»\n\n[b]'],
  ['a.json', 'b.c', '{\n  "a": {\n    "c": 1\n  },\n  "b": {\n    «"c": [\n      2\n    ]»\n  }\n}'],
  ['a.md', 'Getting started', '# A\n«## Getting started\nb\n### C\n```\nd\n```»\n\n## E'],
])('in %s, %s is found whole', (path, symbol, text) => {
  expect(outlineOf(path, text).extentsOf(symbol)).toEqual([{ start: lineOf(text, '«'), end: lineOf(text, '»') }]);
});

test('a name that is only used has no extent', () => {
  expect(new Outline('a.swift', 'func a() {\n  pay(1)\n  return pay\n}\n// func pay() {}').extentsOf('pay')).toEqual(
    [],
  );
});

test.each([
  ['a.css', '/*\n«a {}\n*/', true],
  ['a.css', '/* a */\n«b {}\n/* c */', false],
  ['a.css', '«/* a */', false],
  ['a.html', '<p><!-- «a --></p>', true],
  ['Makefile', 'rm build/*\n«a\nrm */b', false],
  ['a.md', 'Write `<!--`.\n```\n<!--\n```\n /*\n«a -->', false],
])('in %s, whether %j is inside a comment', (path, text, expected) => {
  expect(outlineOf(path, text).isInComment(text.indexOf('«'))).toBe(expected);
});
