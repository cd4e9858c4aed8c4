// Takes rows out of a package, with the rows that cannot stand without them.
import { CannotRun } from '../../../model/errors.js';
import type { JsonEdit, Removal } from '../../../model/repair.js';
import { quote } from '../../../text/phrases.js';
import type { PackageDoc } from '../citations.js';
import { NOUNS, nameOf, ROW_NOUNS } from '../names.js';
import {
  type AnyRow,
  CITING_SECTIONS,
  evidenceKeysOf,
  operationsOf,
  pointerOf,
  REFERENCES,
  rowsOf,
} from '../package.js';
import type { Step } from '../package.schema.js';
import { standardWord } from '../spelling.js';

/** The references that a row can do without. */
const OPTIONAL = new Set([
  'interfaces.consumers',
  'representations.holder',
  'data_flows.interface',
  'unknowns.subject',
]);

const membersOf = (row: AnyRow) => row.value as Record<string, string | string[] | null | undefined>;
const keyOf = (row: AnyRow): string | null => (membersOf(row).key as string | undefined) ?? null;

/** `lost` are the evidence keys whose code is gone. Such a row goes with the last row that rested on it. */
export function drop({ data, path }: PackageDoc, keys: readonly string[], lost: ReadonlySet<string>): Removal {
  for (const key of keys) {
    const row = data.rowWithKey(key);
    if (!row || !data.evidenceByKey.has(key)) continue;
    throw new CannotRun(
      `In ${quote(path)}, ${quote(key)} is the key of both an evidence row and the ${NOUNS[row.collection]} ${quote(row.value.name)}. Give one of them another key, and run the command again.`,
    );
  }
  const goneKeys = new Set(keys.filter((key) => data.rowWithKey(key)));
  const evidence = new Set(keys.filter((key) => data.evidenceByKey.has(key)));
  const referencesOf = (row: AnyRow, isOptional: boolean): string[] =>
    (REFERENCES[row.collection] ?? []).flatMap(({ member }) =>
      OPTIONAL.has(`${row.collection}.${member}`) === isOptional ? member : [],
    );
  const falls = (row: AnyRow): boolean =>
    goneKeys.has(keyOf(row) as string) ||
    referencesOf(row, false).some((member) => goneKeys.has(membersOf(row)[member] as string)) ||
    (row.collection === 'claims' &&
      standardWord(row.value.perspective) !== 'INFERRED' &&
      evidenceKeysOf(row).every((key) => evidence.has(key)));

  // A section refers only to those before it, so one pass finds all that falls.
  const [removed, kept]: [AnyRow[], AnyRow[]] = [[], []];
  for (const row of CITING_SECTIONS.flatMap((section): AnyRow[] => rowsOf(data, section))) {
    const [isFalling, key] = [falls(row), keyOf(row)];
    if (isFalling && key !== null) goneKeys.add(key);
    (isFalling ? removed : kept).push(row);
  }
  const operations = (isGone: boolean): AnyRow[] =>
    data.keyed.filter(({ value }) => goneKeys.has(value.key) === isGone).flatMap(operationsOf);
  const staying = kept.concat(operations(false));
  const stillCited = new Set(staying.flatMap(evidenceKeysOf));
  for (const key of removed.concat(operations(true)).flatMap(evidenceKeysOf)) {
    if (lost.has(key) && !stillCited.has(key)) evidence.add(key);
  }
  const gone = removed.concat(rowsOf(data, 'evidence').filter(({ value }) => evidence.has(value.key)));

  const trims = staying.map((row) => {
    const pointer = pointerOf(row);
    const steps = row.collection === 'operations' ? row.value.algorithm?.steps : null;
    const edits = [
      ...without(evidence, `${pointer}/evidence`, membersOf(row).evidence),
      ...inSteps(evidence, `${pointer}/algorithm/steps`, steps),
      ...referencesOf(row, true).flatMap((member) => without(goneKeys, `${pointer}/${member}`, membersOf(row)[member])),
    ];
    return { row, edits };
  });
  const named = (row: AnyRow) => ({
    kind: ROW_NOUNS[row.collection] ?? row.collection,
    id: keyOf(row),
    title: row.collection === 'evidence' ? row.value.summary : nameOf(data, row),
  });
  return {
    edits: [
      ...gone.map((row): JsonEdit => ({ pointer: pointerOf(row), remove: true })),
      ...trims.flatMap(({ edits }) => edits),
    ],
    removed: gone.map(named),
    trimmed: trims.filter(({ edits }) => edits.length > 0).map(({ row }) => named(row)),
    evidence,
  };
}

/** Takes keys out of a list, or takes out the member that holds one. */
function without(gone: ReadonlySet<string>, pointer: string, value: string | string[] | null | undefined): JsonEdit[] {
  if (typeof value === 'string') return gone.has(value) ? [{ pointer, remove: true }] : [];
  return (value ?? []).flatMap((key, at) => without(gone, `${pointer}/${at}`, key));
}

function inSteps(gone: ReadonlySet<string>, pointer: string, steps: readonly Step[] | null | undefined): JsonEdit[] {
  return (steps ?? []).flatMap(({ evidence, children }, at) => [
    ...without(gone, `${pointer}/${at}/evidence`, evidence),
    ...inSteps(gone, `${pointer}/${at}/children`, children),
  ]);
}
