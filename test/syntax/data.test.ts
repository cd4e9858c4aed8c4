// Layout and edits in YAML, JSON, TOML and HCL.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the cases are HCL source
import { expect, test } from 'vitest';
import { parse as readYaml } from 'yaml';
import { fateInFile } from '../citations/support.js';
import { parsed, shapeOf } from './support.js';

const fate = (ending, before, after) => fateInFile(`a.${ending}`, `${before}\n`, `${after}\n`);

test.each([
  ['yml', "a: 'it''s'\nb: c\n'd': 'e\\f'", 'a: "it\'s"\nb: "c"\nd: "e\\\\f"'],
  ['yml', 'a: \'say "b"\'', 'a: "say \\"b\\""'],
  ['yml', 'a:\n- b: 1\n  c: 2', '---\na:\n    -   b: 1 # why\n\n        c: 2'],
  ['yml', 'a: [b, {c: 1, d: []}]', 'a:\n  - b\n  - c: 1\n    d: [ ]'],
  ['yml', 'z: 1\n«a: [b, c]»', 'z: 1\na:\n  [\n    b,\n    c,\n  ]'],
  ['yml', 'a: one two\nb: "three four"', 'a:\n  one\n  two\nb: "three\n  four"'],
  ['yml', 'a: >-\n  one two\n\n  three', 'a: >-\n    one\n    two\n\n    three'],
  ['yml', 'a: |\n  b\n«    c»\n  d', 'a: |\n    z\n      c\n    d'],
  ['yml', 'a: |\n  b\nc: 1.2.3', 'a: | # why\n  b\n\nc: "1.2.3"'],
  ['yml', 'a: &b [c]\nd: !e f', 'a: &b\n  - c\nd: !e "f"'],
  ['json', '{"a":[1e+5,{"b":"c, ]"}]}', '{\n  // why, ]\n  "a": [\n    1e+5,\n    { "b": "c, ]", /* d */ },\n  ],\n}'],
  ['json', '{\n«  "a": 1»\n}', '{\n  "a": 1,\n  "b": 2\n}'],
  ['toml', "[a]\n'b'='c'\nd=[1,2]", '[ a ] # why\nb = "c"\nd = [\n  1,\n  2,\n]'],
  [
    'tf',
    'a "b" {\nc="${ d }"\ne={f=1,g=[2]}\nh=i+1\n}',
    'a "b" {\n  c = "${d}"\n  e = {\n    f = 1\n    g = [\n2,\n]\n  }\n  h = (\ni + 1\n)\n}',
  ],
])('%s: %j is only laid out anew', async (ending, before, after) => {
  expect(await fate(ending, before, after)).toEqual(expect.not.objectContaining({ caveat: expect.anything() }));
  expect((await fate(ending, before, after)).state).toBe('reformatted');
});

test.each([
  ...['1', '1.10', '0x1F', '1e3', '22:22', '2024-01-01', 'yes', 'No', 'null', '~', '.inf', '*b', '[b]'].map((value) => [
    'yml',
    `z: &b 1\na: ${value}`,
    `z: &b 1\na: "${value}"`,
  ]),
  ['yml', 'a: "b\\n"', "a: 'b\\n'"],
  ['yml', 'a:', 'a: ""'],
  ['yml', 'a: []', 'a: {}'],
  ['yml', 'a: |\n  b', 'a: |-\n  b'],
  ['yml', 'a: |\n  b\n  c', 'a: >\n  b\n  c'],
  ['yml', 'a: |\n  b\n  c', 'a: |\n  b\n   c'],
  ['yml', 'a: |\n  b\n  c', 'a: |\n  b\n\n  c'],
  ['yml', 'a: |\n  b\n  # c', 'a: |\n  b\n  # d'],
  ['yml', 'a: |+\n  b\nc: 1', 'a: |+\n  b\n\nc: 1'],
  ['yml', 'a: |2\n   b', 'a: |2\n    b'],
  ['yml', 'a: &b 1', 'a: &c 1'],
  ['yml', 'a: !b 1', 'a: 1'],
  ['yml', 'a:\n  b: 1\n  c: 2', 'a:\n  b: 1\nc: 2'],
  ['yml', 'a:\n- b: 1\n  c: 2', 'a:\n- b: 1\n- c: 2'],
  ['yml', 'a: 1\nb: 2', 'a: 1\n---\nb: 2'],
  ['yml', 'a: {{ b }}', 'a: { { b } }'],
  ['yml', '«a:\n  b: 1»', 'a:\n  b: 1\n  c: 2'],
  ['yml', 'a:\n«- b: 1\n  c: 2»\n- d', 'a:\n- b: 1\n  c: 2\n  e: 3\n- d'],
  ['json', '{"a": 1}', '{"a": "1"}'],
  ['json', '["a, ]"]', '["a  ]"]'],
  ['json', '[1e+5]', '[1e-5]'],
  ['toml', '«[a]\nb = 1»\n\n[c]', '[a]\nb = 1\nd = 2\n\n[c]'],
  ['toml', 'a = "b\\n"', "a = 'b\\n'"],
  ['toml', '"a.b" = 1', 'a.b = 1'],
  ['toml', 'a = """\n b"""', 'a = """\n  b"""'],
  ['tf', 'a = "${b} c"', 'a = "${b}  c"'],
  ['tf', 'a = (b + c) * d', 'a = b + c * d'],
  ['tf', 'a = { (b) = 1 }', 'a = { b = 1 }'],
  ['tf', 'a = <<E\n b\nE', 'a = <<E\n  b\nE'],
])('%s: %j is edited in %j', async (ending, before, after) => {
  const { state, caveat } = await fate(ending, before, after);
  expect([state, caveat]).toEqual(['stale', undefined]);
});

test('YAML with a template in it is not parsed at all', async () => {
  expect(await parsed('yml', 'a: 1\n{{- if b }}\nc: 2\n{{- end }}\n')).toEqual({ unparsed: { kind: 'syntax' } });
});

test('no single character changes the value of YAML and passes as layout', async () => {
  const text = `a: &x\n  - b: 'c d'\n    e: "f\\t\n\n      g"\n  - [h, {i: 1}]\nj: >\n  k\n  l\n\n   m\n  o\np: |+\n  q\n   \n  r\n\ns: t\n  u\nv:\n- |1-\n  w\n`;
  const contentOf = (source) => {
    try {
      return JSON.stringify(readYaml(source, { logLevel: 'error' }));
    } catch {
      return null;
    }
  };
  const mutants = [...text.slice(0, -1)].flatMap((_, at) =>
    ['', ...[...' \n#-'].map((added) => added + text[at])].map((put) => text.slice(0, at) + put + text.slice(at + 1)),
  );
  const edited = mutants.filter((mutant) => ![null, contentOf(text)].includes(contentOf(mutant)));
  const shape = await shapeOf('yml', text);
  const shapes = await Promise.all(edited.map((mutant) => shapeOf('yml', mutant)));
  expect([shape !== null, edited.length > 100]).toEqual([true, true]);
  expect(edited.filter((_, at) => shapes[at] === shape)).toEqual([]);
});
