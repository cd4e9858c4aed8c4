import { remember } from '../../../collections/memo.js';
import { isObject, itemsOf, type Json, type JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import { NOUNS } from '../names.js';
import {
  CITING_SECTIONS,
  type Columns,
  KEYED_SECTIONS,
  type KeyedRow,
  type KeyedSection,
  type Keys,
  NO_ROW,
  REFERENCES,
  type Reference,
} from '../package.js';
import type { KeyMistakes } from './keys.js';
import { eachObject, isFilled } from './loose.js';

/** What a reference may point at. Null allows any row that has a key. */
type TargetSection = KeyedSection | 'evidence' | null;

interface Miss {
  key: string;
  to: TargetSection;
  pointer: string;
}

export function resolveReferences(
  document: JsonObject,
  keys: Keys,
  mistakes: KeyMistakes,
): { columns: Columns; problems: Problem[] } {
  const columns = new Map<string, Int32Array>();
  const misses: Miss[] = [];
  for (const section of CITING_SECTIONS) {
    for (const reference of REFERENCES[section] ?? []) {
      if (reference.isList) findMissesInLists(document, section, reference, keys, misses);
      else columns.set(`${section}.${reference.member}`, resolveColumn(document, section, reference, keys, misses));
    }
    findMissingEvidence(document[section], `/${section}`, keys, misses);
  }
  eachObject(document.interfaces, ({ operations }, index) => {
    const pointer = `/interfaces/${index}/operations`;
    findMissingEvidence(operations, pointer, keys, misses);
    eachObject(operations, ({ algorithm }, at) => {
      if (isObject(algorithm)) findMissingInSteps(algorithm.steps, `${pointer}/${at}/algorithm/steps`, keys, misses);
    });
  });
  return { columns, problems: describeMisses(withoutFollowOnErrors(misses, keys, mistakes), keys) };
}

function idOf(key: string, to: Reference['to'], keys: Keys): number {
  const row = keys.rowWithKey(key);
  return row !== undefined && (to === null || row.collection === to) ? row.id : NO_ROW;
}

function resolveColumn(
  document: JsonObject,
  section: string,
  { member, to }: Reference,
  keys: Keys,
  misses: Miss[],
): Int32Array {
  const ids = new Int32Array(itemsOf(document[section]).length).fill(NO_ROW);
  eachObject(document[section], (row, index) => {
    const key = row[member];
    if (!isFilled(key)) return;
    ids[index] = idOf(key, to, keys);
    if (ids[index] === NO_ROW) misses.push({ key, to, pointer: `/${section}/${index}/${member}` });
  });
  return ids;
}

function findMissesInLists(
  document: JsonObject,
  section: string,
  { member, to }: Reference,
  keys: Keys,
  misses: Miss[],
): void {
  eachObject(document[section], (row, index) => {
    for (const [at, key] of itemsOf(row[member]).entries()) {
      if (!isFilled(key) || idOf(key, to, keys) !== NO_ROW) continue;
      misses.push({ key, to, pointer: `/${section}/${index}/${member}/${at}` });
    }
  });
}

function findMissingEvidence(rows: Json | undefined, pointer: string, keys: Keys, misses: Miss[]): void {
  eachObject(rows, ({ evidence }, index) => {
    if (!Array.isArray(evidence)) return;
    for (const [at, key] of evidence.entries()) {
      if (!isFilled(key) || keys.evidenceByKey.has(key)) continue;
      misses.push({ key, to: 'evidence', pointer: `${pointer}/${index}/evidence/${at}` });
    }
  });
}

function findMissingInSteps(steps: Json | undefined, pointer: string, keys: Keys, misses: Miss[]): void {
  findMissingEvidence(steps, pointer, keys, misses);
  eachObject(steps, ({ children }, index) => {
    if (children != null) findMissingInSteps(children, `${pointer}/${index}/children`, keys, misses);
  });
}

/** Leaves out the misses that a mistake in the declarations accounts for: a repeated key, or rows that lack theirs. */
function withoutFollowOnErrors(misses: readonly Miss[], keys: Keys, { repeated, keyless }: KeyMistakes): Miss[] {
  const isDeclared = ({ key, to }: Miss): boolean => to !== 'evidence' && keys.rowWithKey(key) !== undefined;
  const unknownKeys = new Map<TargetSection, Set<string>>();
  for (const miss of misses) {
    if (!isDeclared(miss)) unknownKeys.set(miss.to, (unknownKeys.get(miss.to) ?? new Set<string>()).add(miss.key));
  }
  const keylessIn = (to: TargetSection): number =>
    (to === null ? KEYED_SECTIONS : [to]).reduce((sum, section) => sum + (keyless.get(section) ?? 0), 0);
  return misses.filter((miss) =>
    isDeclared(miss) ? !repeated.has(miss.key) : (unknownKeys.get(miss.to)?.size ?? 0) > keylessIn(miss.to),
  );
}

function describeMisses(misses: readonly Miss[], keys: Keys): Problem[] {
  const suggester = new Suggester();
  const candidates = new Map<TargetSection, string[]>();
  const messages = new Map<string, string>();

  function describe({ key, to }: Miss): string {
    const wanted = nounOf(to);
    const other = keys.rowWithKey(key)?.collection ?? (keys.evidenceByKey.has(key) ? 'evidence' : undefined);
    if (other !== undefined) {
      return `The key ${quote(key)} is declared in "${other}"; expected the key of ${/^[ei]/.test(wanted) ? 'an' : 'a'} ${wanted}. Correct the reference.`;
    }
    const known = remember(candidates, to, () => keysOf(to, keys));
    const hint = suggester.didYouMean(key, known);
    return `No ${wanted} has the key ${quote(key)}.${hint || ' Declare it, or correct the reference.'}`;
  }

  return misses.map((miss) => {
    const message = remember(messages, `${miss.to}\0${miss.key}`, () => describe(miss));
    return { rule: 'reference/undeclared', message, pointer: miss.pointer };
  });
}

function nounOf(to: TargetSection): string {
  if (to === null) return 'entity, interface, data object or representation';
  return to === 'evidence' ? 'evidence row' : NOUNS[to];
}

function keysOf(to: TargetSection, keys: Keys): string[] {
  if (to === 'evidence') return [...keys.evidenceByKey.keys()];
  const isTarget = (row: KeyedRow): boolean => isFilled(row.value.key) && idOf(row.value.key, to, keys) === row.id;
  return keys.keyed.filter(isTarget).map((row) => row.value.key);
}
