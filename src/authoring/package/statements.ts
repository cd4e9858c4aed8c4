import { readCited } from '../../citations/cited-file.js';
import { identitiesOf, nameOf, ROW_NOUNS } from '../../formats/evidence-package/names.js';
import {
  type AnyRow,
  type EvidencePackage,
  evidenceKeysOf,
  type KeyedRow,
  operationsOf,
  rowsOf,
} from '../../formats/evidence-package/package.js';
import { standardWord } from '../../formats/evidence-package/spelling.js';
import { CitationProblems } from '../../formats/evidence-package/verify/citation-problems.js';
import type { Scan } from '../../formats/evidence-package/verify/scan.js';
import type { CitationState } from '../../formats/evidence-package/verify/states.js';
import type { Doc } from '../../model/format.js';
import { SHALLOW_CLONE } from '../repair.js';
import type { Scene } from '../scene.js';
import type { CitedPlace, Statement } from '../statement.js';
import { heldAt, keyOf, placeOf, successorOf } from './settle.js';
import { statesNow } from './states-now.js';

const UNKEYED = ['structure', 'relations', 'data_flows', 'mappings', 'unknowns'] as const;

const namesOf = (row: KeyedRow | undefined): string[] => (row ? [row.value.key, ...identitiesOf(row)] : []);

/** Keyed rows, then claims, then the other rows that cite, and last the evidence rows themselves. */
export async function packageStatements(doc: Doc<EvidencePackage>, scene: Scene): Promise<Statement[]> {
  const { data } = doc;
  const { scan, states } = await statesNow(doc, scene);
  const found = new CitationProblems(scan, states);
  const places = new Map(
    states.map((state) => [keyOf(state.citation) ?? state.citation.row, citedPlace(state, scan, found)]),
  );
  const statement = (row: AnyRow, more: Partial<Statement>): Statement => ({
    kind: ROW_NOUNS[row.collection] ?? row.collection,
    id: null,
    title: nameOf(data, row),
    details: {},
    names: [],
    isListed: false,
    citations: [...new Set(evidenceKeysOf(row))].flatMap((key) => places.get(key) ?? []),
    ...more,
  });

  const keyed = data.keyed.map((row) => {
    const names = namesOf(row);
    const details = names.length > 1 ? { identity: names.slice(1).join(', ') } : undefined;
    const own = statement(row, { id: row.value.key, names, ...(details && { details }) });
    const home = places.get(row);
    return home ? { ...own, citations: [home, ...own.citations] } : own;
  });
  const claims = rowsOf(data, 'claims').map((row) => {
    const subject = data.byKey.get(row.value.subject);
    const details = { about: subject?.value.name ?? '', perspective: standardWord(row.value.perspective) };
    return statement(row, { details, names: [...namesOf(subject), ...evidenceKeysOf(row)], isListed: true });
  });
  const operations = data.keyed.flatMap(operationsOf).map((row) => statement(row, { names: namesOf(row.parent) }));
  const others = UNKEYED.flatMap((section): AnyRow[] => rowsOf(data, section)).map((row) => statement(row, {}));
  const claimed = new Set(rowsOf(data, 'claims').flatMap(evidenceKeysOf));
  const evidence = rowsOf(data, 'evidence').map((row) => {
    const { key, summary } = row.value;
    const citations = [places.get(key) ?? []].flat();
    return statement(row, { id: key, title: summary, names: [key], isListed: !claimed.has(key), citations });
  });
  return [keyed, claims, operations, others, evidence].flat();
}

function citedPlace(state: CitationState, scan: Scan, found: CitationProblems): CitedPlace {
  const { citation, followed } = state;
  const now = heldAt(state) ?? successorOf(state);
  const gap = followed?.state === 'stale' ? followed.cited : null;
  const known = found.problems.length;
  found.add(state);
  const notes = found.problems.slice(known).map(({ message }) => message);
  if (followed?.state === 'moved') notes.unshift(`The package cites it as ${placeOf(citation)}.`);
  const unfollowed = state.source.presence.is === 'unreadable' ? 'unreadable' : 'invalid';
  const isUnverifiable = scan.isCutOff && citation.span !== null && heldAt(state) !== null;
  if (isUnverifiable) notes.push(SHALLOW_CLONE);
  const word = followed?.state === 'in-place' ? 'holds' : (followed?.state ?? unfollowed);
  return {
    key: keyOf(citation),
    state: isUnverifiable ? 'unverifiable' : word,
    path: now?.path ?? gap?.path ?? (followed && 'path' in followed ? followed.path : citation.path),
    start_line: now?.span?.start ?? gap?.start_line ?? null,
    end_line: now?.span?.end ?? gap?.end_line ?? null,
    note: notes.join(' ') || null,
    async read(): Promise<string | null> {
      if (!now?.span) return null;
      const file = await readCited(scan.context.side.tree, now.path);
      return 'unreadable' in file ? null : file.excerpt(now.span);
    },
  };
}
