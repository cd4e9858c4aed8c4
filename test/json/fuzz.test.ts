// FUZZ_RUNS and FUZZ_SEED make a longer or another run.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonical } from '../../src/json/canonical.js';
import { sameJson } from '../../src/json/equal.js';
import { parseJsonText } from '../../src/json/parse.js';
import { pointerTo, stepsOf, valueAt } from '../../src/json/pointer.js';
import { findExtents, positionsAt, skipValue } from '../../src/json/positions.js';
import { scan } from '../../src/json/scan.js';

const settings = { seed: Number(process.env.FUZZ_SEED ?? 7), numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const MARKS = [...'{}[]",:\\/~01.eE+- \n\r\tu\u0000\u00a0é🧬', 'true', 'null', '__proto__', '\\"', '\\u00e9', '//'];

const awkward = fc.array(fc.constantFrom(...MARKS), { maxLength: 4 }).map((marks) => marks.join(''));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(awkward, fc.jsonValue({ maxDepth: 0 })),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.tuple(awkward, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));
const saved = fc
  .tuple(value, fc.constantFrom('', '  ', '\t', ' \r'))
  .map(([json, indent]) => ` ${JSON.stringify(json, null, indent)}\n`);
const damaged = fc
  .tuple(saved, fc.array(fc.tuple(fc.nat(), fc.nat(2), awkward), { minLength: 1, maxLength: 3 }))
  .map(([text, edits]) =>
    edits.reduce(
      (now, [at, cut, put]) => now.slice(0, at % (now.length + 1)) + put + now.slice((at % (now.length + 1)) + cut),
      text,
    ),
  );

function pointersOf(json, pointer = '') {
  if (typeof json !== 'object' || json === null) return [[pointer, json]];
  return [
    [pointer, json],
    ...Object.entries(json).flatMap(([step, child]) => pointersOf(child, pointerTo(pointer, step))),
  ];
}

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test('the scanner accepts what JSON.parse accepts, and both ways of finding a repeat agree', () => {
  const property = fc.property(fc.oneof(saved, damaged, damaged, awkward), (text) => {
    let repeats = 0;
    expect(scan(text, { repeatedMember: () => repeats++ }) === null).toBe(parses(text));
    const expected = parses(text) ? Array(repeats).fill('json/duplicate-key') : ['json/syntax'];
    expect(parseJsonText(text).problems?.map((problem) => problem.rule) ?? []).toEqual(expected);
  });
  fc.assert(property, settings);
});

test('every pointer leads to its value, in the parsed value and in the text', () => {
  const property = fc.property(saved, fc.nat(), (text, skip) => {
    const json = JSON.parse(text);
    const places = pointersOf(json).filter((_, index) => (skip >> (index % 30)) % 2 === 0);
    const extents = findExtents(
      { text, jumps: parseJsonText(text).jumps },
      places.map(([pointer]) => pointer),
    );
    const positions = positionsAt(
      text,
      extents.map((extent) => extent.start),
    );
    for (const [index, [pointer, expected]] of places.entries()) {
      const { start } = extents[index];
      expect(valueAt(json, stepsOf(pointer))).toBe(expected);
      expect(JSON.parse(text.slice(start, skipValue({ text }, start)))).toEqual(expected);
      const lines = text.slice(0, start).split('\n');
      expect(positions[index]).toEqual({ line: lines.length, column: lines.at(-1).length + 1 });
    }
  });
  fc.assert(property, settings);
});

test('two values are equal exactly when their canonical texts are', () => {
  const property = fc.property(saved, damaged, (one, other) => {
    const [a, b] = [JSON.parse(one), JSON.parse(parses(other) && !/e\+?\d{3}/i.test(other) ? other : one)];
    expect(sameJson(a, JSON.parse(canonical(a)))).toBe(true);
    expect(sameJson(a, b)).toBe(canonical(a) === canonical(b));
  });
  fc.assert(property, settings);
});
