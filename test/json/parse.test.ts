import { describe, expect, test } from 'vitest';
import { decode, encode } from '../../src/json/decode.js';
import { parseJson } from '../../src/json/parse.js';

const parse = (content) => parseJson(Buffer.from(content));
const value = { name: 'Café 🧬', list: [1, null] };
const text = JSON.stringify(value, null, 2);

describe('files as people save them', () => {
  test.each(['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'])(
    '%s reads the same, and is written back the same',
    (name) => {
      const bytes = encode(text.replaceAll('\n', '\r\n'), name);
      const { json } = parseJson(bytes);
      expect([json.value, json.encoding, json.byteLength]).toEqual([value, name, bytes.length]);
      expect(encode(decode(bytes).text, name)).toEqual(bytes);
    },
  );
});

describe('a refusal names its cause and its place', () => {
  test.each([
    ['', /empty/, 1, 1],
    [' \r\n', /empty/, 1, 1],
    ['{\n  "a": 1,\n}', /trailing comma/, 2, 9],
    ['[1, 2, ]', /trailing comma/, 1, 6],
    ['{\n  // why\n  "a": 1\n}', /comment/, 2, 3],
    ['{"a": 1 /* why */}', /comment/, 1, 9],
    ['{"a": 1}\n# why', /comment/, 2, 1],
    ['Here it is:\n```json\n{}\n```\n', /Markdown code fence/, 2, 1],
    ['{\n<<<<<<< HEAD\n"a": 1\n=======\n"a": 2\n>>>>>>> topic\n}', /merge-conflict/, 2, 1],
    [`version https://git-lfs.github.com/spec/v1\noid sha256:${'1'.repeat(64)}\nsize 4\n`, /LFS/, 1, 1],
    ["{'a': 1}", /double quotes, not single/, 1, 2],
    ['{“a”: 1}', /typographic/, 1, 2],
    ['{a: 1}', /member name/, 1, 2],
    ['{"a" 1}', /":"/, 1, 6],
    ['{"a": 1\n "b": 2}', /","/, 2, 2],
    ['{"a": NaN}', /NaN/, 1, 7],
    ['{"a": True}', /true, false and null/, 1, 7],
    ['{"a": 012}', /leading zero/, 1, 8],
    ['{"a": "src\\pay"}', /backslash/, 1, 11],
    ['{"a": "one\ntwo"}', /line break/, 1, 11],
    ['{"a": "cut', /cut short/, 1, 11],
    ['{"a": [1', /cut short/, 1, 9],
    ['{}\n{}', /one value/, 2, 1],
    ['{"a":\u00a01}', /invisible/, 1, 6],
    [Buffer.from('{\n"a": "caf\xe9"}', 'latin1'), /not UTF-8/, 2, 10],
    [Buffer.from('{"a": 1}', 'utf16le'), /UTF-16 with no byte order mark/, 1, 1],
    [Buffer.from([0xff, 0xfe, 0x7b]), /not UTF-16LE text/, 1, 1],
    [Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0]), /UTF-32/, 1, 1],
  ])('%j', (content, cause, line, column) => {
    expect(parse(content).problems).toEqual([
      { rule: 'json/syntax', message: expect.stringMatching(cause), pointer: '', position: { line, column } },
    ]);
  });

  test('the message never quotes the input', () => {
    expect(parse('{"a": swordfish}').problems[0].message).not.toContain('swordfish');
  });
});

describe('repeated members', () => {
  test('each repeat is pointed at, however it is spelled', () => {
    const { problems, lenient } = parse('{"a": 1,\n"b": [{"c/d": 1,\n  "c/d": 2}],\n"\\u0061": 3}');
    expect(problems.map(({ rule, pointer, position }) => [rule, pointer, position])).toEqual([
      ['json/duplicate-key', '/b/0/c~1d', { line: 3, column: 3 }],
      ['json/duplicate-key', '/a', { line: 4, column: 1 }],
    ]);
    expect(lenient.a).toBe(3);
  });

  test.each([
    ['{"__proto__": 1, "__proto__": 2}', 1],
    ['{"a": {"x": 1}, "a": 2}', 1],
    ['{"a": 1, "a": 2, "a": 3}', 2],
    ['{"__proto__": {"a": 1}, "a": ":", "b\\\\": "\\":"}', undefined],
    ['[{"a": 1}, {"a": 1}]', undefined],
  ])('%s', (content, repeats) => {
    expect(parse(content).problems?.length).toBe(repeats);
  });
});

describe('limits', () => {
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
  const values = (count) => `[${'0,'.repeat(count - 2)}[ ]]`;

  test.each([
    ['1,024 levels', () => nested(1024), undefined],
    ['1,025 levels', () => nested(1025), /1,024 levels/],
    ['brackets inside a string', () => `"${'['.repeat(2000)}"`, undefined],
    ['5,000,000 values', () => values(5_000_000), undefined],
    ['5,000,001 values', () => values(5_000_001), /5,000,000 values/],
    ['a byte over 100 MiB', () => Buffer.alloc(100 * 1024 * 1024 + 1), /100 MiB/],
  ])('%s', (_, content, refusal) => {
    const found = parse(content()).problems?.map(({ rule, message }) => [rule, message]);
    expect(found).toEqual(refusal && [['json/limit', expect.stringMatching(refusal)]]);
  });
});
