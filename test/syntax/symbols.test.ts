import { expect, test } from 'vitest';
import { bestNamed, segmentsOf } from '../../src/syntax/names.js';
import { parsed } from './support.js';

// All that the symbol names is between « and ».
test.each([
  ['yml', 'server.tls', 'server:\n  «tls:\n    on: true» # why\nclient:\n  tls: false'],
  ['yml', 'tls', '«tls: 1»\na:\n  tls: 2'],
  ['yml', 'steps', '«steps:\n- name: a\n- b: c»'],
  ['yml', 'steps.run', 'steps:\n- «run: a»\n- name: b\n  «run: c»'],
  ['yml', 'env.DEBUG', 'env:\n- name: A\n«- name: DEBUG\n  value: b»'],
  ['yml', 'web.spec', 'kind: A\nmetadata: {name: db}\nspec: 1\n---\nkind: A\nmetadata: {name: web}\n«spec: 2»'],
  ['json', 'dependencies.@types/node', '{"dependencies": {"node": "1", «"@types/node": "2"»}}'],
  ['json', 'a', '\uFEFF{«"a": 1»}'],
  ['yml', 'a', '\uFEFF«a: 1»\nb: 2'],
  ['toml', 'a', '\uFEFF«a = 1»'],
  ['json', 'node', '{"@types/node": "2"}'],
  ['json', 'exports.import', '{"exports": {«"import": "a"»}, "b": {"import": "c"}}'],
  ['toml', 'tool.ruff', '«[tool.ruff]\na = 1»\n\n# Why.\n[b]'],
  ['toml', 'a.b.c', '[a]\n«b.c = [\n  1,\n]»'],
  ['toml', 'bin', '«[[bin]]\nname = "a"»\n«[[bin]]\nname = "b"»'],
  ['toml', 'bin.path', '[[bin]]\nname = "a"\n«path = "b"»'],
  ['tf', 'aws_s3_bucket.logs', '«resource "aws_s3_bucket" "logs" {\n  a = 1\n}»'],
  ['tf', 'var.region', '«variable "region" {}»\nlocals {\n  region = 1\n}'],
  ['tf', 'module.a.tags.team', 'module "a" {\n  tags = { «team = "b"» }\n}'],
  ['kt', 'A.f', 'class A {\n  «@B(1)\n  fun f() = 1»\n  «fun f(a: Int) = 2»\n}'],
  ['kt', 'wipe', '«@A("b")\nfun wipe() {\n  c()\n}»\nfun d() {}'],
  ['kt', 'wipe', '«@A("b")\n@C("d")\nprivate fun wipe() {}»\nval e = 1'],
  ['kt', 'X.a', '@A("b")\n@C\nclass X {\n  «val a = 1»\n}\nval e = 1'],
  ['kt', 'A.b', 'data class A(«val b: Int», c: Int)'],
  ['kt', 'A.MOST', 'class A {\n  companion object { «const val MOST = 5» }\n}'],
  ['kt', 'String.f', '«fun String.f() = 1»\nfun Int.f() = 2'],
  ['kt', 'E.B', 'enum class E { A, «B» }'],
  ['py', 'A.b.c', 'A = {"b": {«"c": 1»}}'],
  ['py', 'A.b', 'class A:\n    def __init__(self):\n        «self.b = 1»\n    def c(self):\n        self.b = 2'],
  ['py', 'total', 'a({"total": 1})\nclass B:\n    «def total(self): pass»'],
  ['ts', 'R.B', 'enum R { A = 1, «B» }'],
  ['ts', 'I.a', 'interface I { «a?: string»; b: 1 }'],
  ['ts', 'K.a', 'class K { constructor(«private a: T») {} }'],
  ['js', 'K.a', 'class K { constructor() { «this.a = 1» } }'],
  ['js', 'a.b.c', 'export const a = f({ b: { «c: 1», d } })'],
  ['js', 'Cart.pay', 'export default { methods: { «pay() {}» } }'],
  ['go', 'U.P', 'package a\ntype U struct {\n\t«// +optional\n\tP string `json:"-"`»\n}'],
  ['go', 'c.Port', 'package a\nvar c = C{«Port: 1»}'],
  ['rs', 'A::b', 'struct A { «#[c] b: u8» }'],
  ['rs', 'E::B', 'enum E { A, «B(u8)» }'],
  ['java', 'E.B', 'enum E { A, «B(1)» }'],
  ['java', 'R.a', 'record R(«@Min(1) int a») {}'],
  ['cs', 'E.B', 'enum E { A, «B = 1» }'],
  ['c', 'B', 'enum E { A, «B = 1» };'],
  ['c', 'ops.open', 'struct o ops = { «.open = a» };'],
  ['php', 'E::A', '<?php enum E { «case A;» }'],
  ['php', 'a.b', "<?php return ['a' => [«'b' => 1»]];"],
  ['php', 'K::a', '<?php class K { function __construct(«private int $a») {} }'],
  ['rb', 'A.b', 'A = { «b: 1», :c => 2 }'],
  ['rb', 'K#a', 'class K\n  def initialize\n    «@a = 1»\n  end\nend'],
])('%s: %s in %j', async (ending, symbol, marked) => {
  const text = `${marked.replace(/[«»]/g, '')}\n`;
  const [code, segments] = [await parsed(ending, text), segmentsOf(symbol)];
  const found = bestNamed(code.named(segments.at(-1)), segments);
  expect(found.map(({ offsets }) => text.slice(offsets.start, offsets.end))).toEqual(
    marked.match(/(?<=«)[^»]*/g) ?? [],
  );
});
