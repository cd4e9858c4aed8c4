// The places in the repository that a package names, in the terms of the citation engine.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { parseJson } from '../../json/parse.js';
import type { Citation, CitationRules, CitingDocument, WrittenRows } from '../../model/citation.js';
import type { Doc } from '../../model/document.js';
import type { Citing } from '../../model/format.js';
import { isObject } from '../../model/json.js';
import type { Side } from '../../model/side.js';
import { resolvePath, whyUnsafe, withLines } from '../../text/paths.js';
import { nameOf } from './names.js';
import {
  type AnyRow,
  CITING_SECTIONS,
  type EvidencePackage,
  evidenceKeysOf,
  KEYED_SECTIONS,
  type KeyedRow,
  operationsOf,
  PACKAGE,
  pointerOf,
  type Row,
  rowsOf,
} from './package.js';
import { present, standardPath } from './spelling.js';
import { statementsOf } from './statements.js';

export type PackageDoc = Doc<EvidencePackage>;

type Evidence = Row<'evidence'>['value'];

/** An evidence row, or the `repository_path` of a keyed row. */
interface RowCitation extends Citation {
  row: Row<'evidence'> | KeyedRow;
}

/** For a citation that `citing` gave. */
export const citingRow = (citation: Citation): RowCitation['row'] => (citation as RowCitation).row;

/** Leaves out unsafe paths and reversed ranges, which refuse the package and are never looked up. */
const citationsOf = rememberedWeakly((doc: PackageDoc): RowCitation[] => {
  const citations = rowsOf(doc.data, 'evidence').flatMap((row) => evidenceCitation(doc, row) ?? []);
  for (const row of doc.data.keyed) {
    const path = repositoryPath(doc, present(row.value.repository_path));
    if (path === null) continue;
    citations.push({
      row,
      id: null,
      pointer: `${pointerOf(row)}/repository_path`,
      target: { kind: 'path', path },
      written: row.path ?? '',
      defines: (row.collection === 'entities' && row.qualifiedName) || undefined,
    });
  }
  return citations;
});

/** One of the two lines may be left out for a single line. */
function linesOf({ start_line, end_line }: Evidence): { start: number; end: number } | null {
  const start = start_line ?? end_line;
  return start == null ? null : { start, end: end_line ?? start };
}

/** With lines the symbol is only a label, so that correcting it leaves the row citing the same text. */
export function writtenTarget(evidence: Evidence): string {
  const [path, lines, symbol] = [standardPath(evidence.path), linesOf(evidence), present(evidence.symbol)];
  return lines === null && symbol !== null ? `${path}#${symbol}` : withLines(path, lines);
}

function evidenceCitation(doc: PackageDoc, row: Row<'evidence'>): RowCitation | null {
  const [path, lines] = [repositoryPath(doc, row.value.path), linesOf(row.value)];
  if (path === null || (lines !== null && lines.end < lines.start)) return null;
  return {
    row,
    id: row.value.key,
    pointer: pointerOf(row),
    target: lines ? { kind: 'code', path, start_line: lines.start, end_line: lines.end } : { kind: 'path', path },
    written: writtenTarget(row.value),
    symbol: present(row.value.symbol) ?? undefined,
  };
}

const evidenceByKey = rememberedWeakly(
  (doc: PackageDoc) => new Map(citationsOf(doc).flatMap((one) => (one.id === null ? [] : [[one.id, one as Citation]]))),
);

export function citationsByKey(doc: PackageDoc, keys: readonly string[]): Citation[] {
  return keys.flatMap((key) => evidenceByKey(doc).get(key) ?? []);
}

export function repositoryPath({ root }: PackageDoc, path: string | null): string | null {
  return path === null || whyUnsafe(path) !== null ? null : resolvePath(root, path);
}

/** A repository path as the package would write it; null when it lies outside the package's root. */
export function packagePath({ root }: PackageDoc, path: string): string | null {
  if (path === root) return '.';
  if (root === '') return path;
  return path.startsWith(`${root}/`) ? path.slice(root.length + 1) : null;
}

const dependentsByKey = rememberedWeakly((data: EvidencePackage): Map<string, AnyRow[]> => {
  const sections = ['claims' as const, ...CITING_SECTIONS.filter((section) => section !== 'claims')];
  const rows: AnyRow[] = sections.flatMap((section) => rowsOf(data, section));
  const dependents = new Map<string, AnyRow[]>();
  for (const row of rows.concat(data.keyed.flatMap(operationsOf))) {
    for (const key of evidenceKeysOf(row)) {
      const resting = remember(dependents, key, () => []);
      if (resting.at(-1) !== row) resting.push(row);
    }
  }
  return dependents;
});

/** The rows that rest on a citation: claims first, then entities, then the rest. */
export function dependentsOf({ data }: PackageDoc, citation: Citation): AnyRow[] {
  return citation.id === null ? [citingRow(citation)] : (dependentsByKey(data).get(citation.id) ?? []);
}

/** An evidence row that nothing rests on stands for itself. */
export function rowsOn(doc: PackageDoc, citation: Citation): AnyRow[] {
  const dependents = dependentsOf(doc, citation);
  return dependents.length > 0 ? dependents : [citingRow(citation)];
}

/** An old version of a package may be malformed, and is not worth a whole parse. */
function citedIn(bytes: Buffer): WrittenRows | null {
  const parsed = parseJson(bytes);
  const members = 'json' in parsed ? parsed.json.value : null;
  if (!isObject(members)) return null;
  const objectsIn = (section: string) => [members[section] ?? []].flat().filter(isObject);
  const evidence = objectsIn('evidence').flatMap((row): WrittenRows['rows'] => {
    const isReadable = typeof row.path === 'string' && typeof (row.symbol ?? '') === 'string';
    return isReadable ? [{ id: String(row.key), written: writtenTarget(row as Evidence) }] : [];
  });
  const homes = KEYED_SECTIONS.flatMap(objectsIn).flatMap(({ repository_path: path }): WrittenRows['rows'] =>
    typeof path === 'string' ? [{ id: null, written: standardPath(path) }] : [],
  );
  const revision = isObject(members.source) ? members.source.revision : null;
  return { revision: typeof revision === 'string' ? revision.toLowerCase() : null, rows: evidence.concat(homes) };
}

/** Keys are not among these, since a rescan hands them out anew. */
function keysOf(doc: PackageDoc, citation: Citation): (string | null)[] {
  const row = citingRow(citation);
  if (row.collection !== 'evidence') return [row.externalId, row.qualifiedName, `${row.collection}\0${row.value.name}`];
  const statements = dependentsOf(doc, citation).map((dependent) => nameOf(doc.data, dependent));
  return [
    citation.symbol === undefined ? null : `${citation.target.path}\0${citation.symbol}`,
    statements.join('\0') || null,
    `${citation.id}\0${row.value.summary}`,
  ];
}

const RULES: CitationRules = {
  changes: {
    reformatted: { rule: 'citation/reformatted' },
    'minor-edit': { rule: 'citation/minor-edit' },
    'context-changed': { rule: 'citation/context-changed' },
    affected: { rule: 'citation/affected' },
    stale: { rule: 'citation/stale' },
  },
  minorEdits: ['types', 'rename', 'logging', 'versions'],
  takesLock: true,
};

const documentOf = rememberedWeakly(
  (doc: PackageDoc): CitingDocument => ({
    path: doc.path,
    root: doc.root,
    revision: revisionOf(doc),
    rules: RULES,
    citations: citationsOf(doc),
    statementsOn: (citation) =>
      rowsOn(doc, citation).flatMap((row) => statementsOf(doc.data, row).map(({ text }) => text)),
    keysOf: (citation) => keysOf(doc, citation),
    citedIn,
  }),
);

export const revisionOf = ({ data }: PackageDoc): string => data.document.source.revision.toLowerCase();

export const citing: Citing<PackageDoc> = {
  documentOf,
  documentsOn: rememberedWeakly(async (side: Side) => (await side.documents(PACKAGE)).map(documentOf)),
};
