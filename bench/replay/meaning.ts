// Cites real code, changes it by its history, by a formatter or by mutation, and judges what the follower says.

import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { gradeFate } from '../../src/citations/grade/index.js';
import { Search } from '../../src/citations/search.js';
import { followText } from '../../src/citations/text/follow.js';
import { diffLines } from '../../src/git/line-diff.js';
import { textsOf } from './git.js';
import { isMinorEdit } from './minor-oracle.js';
import { mutate } from './mutate.js';
import { sampleRanges } from './sample.js';
import { hasOracle, unitsOf } from './syntax-oracle.js';

const MUTANTS_AT_ONCE = 50;

const keyOf = ({ kind, owner, depth, nesting, code }) => [kind, owner, depth, nesting, code].join('\n');
const isIntact = ({ state }) => ['holds', 'moved', 'reformatted'].includes(state);

const snapshotOf = (texts) => ({
  commit: null,
  paths: async () => [...texts.keys()].sort(),
  kind: (path) => (texts.has(path) ? 'file' : 'missing'),
  blobId: () => null,
  read: async (path) => (texts.has(path) ? { bytes: Buffer.from(texts.get(path)) } : { unreadable: 'missing' }),
});

function follow(citations, from, to, history = { diffLines }) {
  const search = new Search(history);
  const placeOf = ({ path, start, end }) => ({ kind: 'code', path, start_line: start, end_line: end });
  return Promise.all(
    citations.map(async (one) => {
      const origin = { tree: from, place: placeOf(one) };
      return gradeFate(origin, to, await followText(origin, to, search, { parseIntact: true }));
    }),
  );
}

/** By path; null for a file that the oracle cannot parse. */
function unitsByPath(texts) {
  const files = [...texts].filter(([path]) => hasOracle(path)).map(([path, text]) => ({ path, text }));
  return new Map(
    unitsOf(files).map((units, index) => [
      files[index].path,
      units?.map((unit) => ({ ...unit, path: files[index].path })),
    ]),
  );
}

const countsOf = (units) =>
  units.reduce((counts, unit) => counts.set(keyOf(unit), (counts.get(keyOf(unit)) ?? 0) + 1), new Map());

/**
 * A unit is unchanged when its file still has as many with its name, nesting and tree; failing that, when it was the
 * only one anywhere, and one other file now has it and the function around it.
 * An edit is missed when the place that the follower gives has no unit with its tree and nesting, or has a twin's.
 * Where the graders call an edit minor, the tree may differ by what the oracle finds minor too.
 */
export function judgeUnits(citations, fates, before, after) {
  const all = (byPath) => [...byPath.values()].flatMap((units) => units ?? []);
  const [oldCounts, newCounts] = [before, after].map(
    (byPath) => new Map([...byPath].map(([path, units]) => [path, countsOf(units ?? [])])),
  );
  const [oldTotal, newTotal] = [countsOf(all(before)), countsOf(all(after))];
  return citations.flatMap((unit, index) => {
    const [fate, key] = [fates[index], keyOf(unit)];
    if (after.has(unit.path) && !after.get(unit.path)) return [];
    const hasStayed = newCounts.get(unit.path)?.get(key) >= oldCounts.get(unit.path).get(key);
    const hasMoved = unit.kind === 'function' && oldTotal.get(key) === 1 && newTotal.get(key) === 1;
    const isUnchanged = hasStayed || hasMoved;
    if (!isIntact(fate)) return { range: unit, fate, isUnchanged, verdict: isUnchanged ? 'false alarm' : 'agreed' };
    const { path, start_line, end_line } = fate.now;
    if (!after.get(path)) return [];
    const isTwin = (other) =>
      other.owner !== unit.owner &&
      path === unit.path &&
      !hasStayed &&
      oldCounts.get(path).get(keyOf(other)) >= newCounts.get(path).get(keyOf(other));
    const isAlike = (other) =>
      other.code === unit.code || (fate.minorEdits && isMinorEdit(unit, { ...other, path }, before, after));
    const there = after
      .get(path)
      .find(
        (other) =>
          other.nesting === unit.nesting &&
          other.start <= end_line &&
          other.end >= start_line &&
          !isTwin(other) &&
          isAlike(other),
      );
    return { range: unit, fate, isUnchanged: there?.code === unit.code, verdict: there ? 'agreed' : 'missed edit' };
  });
}

/** To cite the line of a unit that does not start it would cite more than the unit. */
const citationsIn = (units) => [...units.values()].flatMap((inFile) => inFile?.filter((unit) => unit.startsLine) ?? []);

/** Every function and simple statement of `from`, followed to `to`. */
export async function replayHistory(git, { from, to, history }, { only }) {
  const [old, now] = [from, to].map(({ commit }) => textsOf(git, commit, only));
  const [before, after] = [unitsByPath(old), unitsByPath(now)];
  const citations = citationsIn(before).filter(({ path }) => old.get(path) !== now.get(path));
  return judgeUnits(citations, await follow(citations, from, to, history), before, after);
}

/** The texts after `command` has run in a folder that holds them. */
export function formatted(texts, command) {
  const dir = mkdtempSync(join(tmpdir(), 'evidence-check-replay-'));
  try {
    for (const [path, text] of texts) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    }
    execSync(command, { cwd: dir, stdio: 'pipe' });
    return new Map([...texts.keys()].map((path) => [path, readFileSync(join(dir, path), 'utf8')]));
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

/** In a language with no oracle, random ranges are cited, and the formatter is trusted to change no meaning. */
export async function replayFormatter(old, now, { ranges, seed }) {
  const changed = new Map([...old].filter(([path, text]) => text !== now.get(path)));
  const [from, to] = [snapshotOf(old), snapshotOf(now)];
  const before = unitsByPath(changed);
  if (before.size > 0) {
    const citations = citationsIn(before);
    return judgeUnits(citations, await follow(citations, from, to), before, unitsByPath(now)).map(asUnaffected);
  }
  const citations = sampleRanges(changed, ranges, seed);
  const fates = await follow(citations, from, to);
  const verdictOf = (fate) => (isIntact(fate) ? 'agreed' : 'false alarm');
  return fates.map((fate, index) =>
    asUnaffected({ range: citations[index], fate, isUnchanged: true, verdict: verdictOf(fate) }),
  );
}

/** A formatter changes nothing that code rests on. */
const asUnaffected = (result) =>
  result.isUnchanged && result.fate.causes ? { ...result, verdict: 'false alarm' } : result;

/**
 * Changes one token of a cited unit, in a file that is otherwise as in `now`. The oracle drops a mutant that does not
 * parse. With no oracle, a whole file is cited, and the token is always a name or a number outside comments.
 */
export async function replayMutations(old, now, { mutations, seed }) {
  const [before, after] = [unitsByPath(old), unitsByPath(now)];
  const wholeFiles = [...old].map(([path, text]) => ({ path, start: 1, end: text.split('\n').length - 1 }));
  const citations = before.size > 0 ? citationsIn(before) : wholeFiles;
  const draws = fc.sample(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { seed, numRuns: mutations, unbiased: true });
  const mutants = draws.flatMap(([which, ...choices]) => {
    const unit = citations[which % citations.length];
    const { path } = unit;
    const lines = unit.code ? after.get(path)?.[before.get(path).indexOf(unit)] : { start: 1, end: Infinity };
    const text = lines && lines.code === unit.code && mutate(path, now.get(path), lines, choices);
    return text ? { unit, path, text } : [];
  });
  const parsed = before.size > 0 && unitsOf(mutants);
  const olds = new Map([...old].map(([path, text]) => [path, snapshotOf(new Map([[path, text]]))]));
  async function judge({ unit, path, text, units }) {
    const [fate] = await follow([unit], olds.get(path), snapshotOf(new Map([[path, text]])));
    const results = units
      ? judgeUnits([unit], [fate], new Map([[path, before.get(path)]]), new Map([[path, units]]))
      : [{ range: unit, fate, isUnchanged: false, verdict: isIntact(fate) ? 'missed edit' : 'agreed' }];
    return results.map((result) => ({ ...result, note: changedLine(now.get(path), text) }));
  }
  const valid = parsed
    ? mutants.map((one, index) => ({ ...one, units: parsed[index] })).filter((one) => one.units)
    : mutants;
  const results = [];
  for (let start = 0; start < valid.length; start += MUTANTS_AT_ONCE) {
    results.push(...(await Promise.all(valid.slice(start, start + MUTANTS_AT_ONCE).map(judge))).flat());
  }
  return results;
}

function changedLine(before, after) {
  const lines = before.split('\n');
  return after
    .split('\n')
    .find((line, index) => line !== lines[index])
    ?.trim();
}
