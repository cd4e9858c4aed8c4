// The edits that make a row cite its text where that is now.
import type { Entry } from '../../../citations/ledger/entry.js';
import { nameOfTarget, targetKey } from '../../../citations/place.js';
import { changeOf } from '../../../citations/status.js';
import { findDefinition, mentionsSymbol } from '../../../citations/text/symbols.js';
import type { Target } from '../../../model/citation.js';
import type { Repair } from '../../../model/repair.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { quote } from '../../../text/phrases.js';
import { citingRow, type PackageDoc, packagePath, writtenTarget } from '../citations.js';
import { type KeyedRow, pointerOf, type Row } from '../package.js';
import type { LockedRow } from './lock.js';
import { nameAfterMove } from './qualified-name.js';

export interface Placed extends Entry {
  /** Its place in the work tree; null when it is in doubt. */
  now: Target | null;
}

export const labelOf = ({ citation }: Entry): string => quote(citingRow(citation).value.key);

type Rewritten = Pick<Repair, 'edits' | 'changes' | 'notes'> & { locked?: LockedRow };

export function rewriteRow(doc: PackageDoc, one: Placed, head: Snapshot): Rewritten | Promise<Rewritten> {
  return one.citation.id === null ? rewriteRepositoryPath(doc, one) : rewriteEvidence(doc, one, head);
}

async function rewriteEvidence(doc: PackageDoc, one: Placed, head: Snapshot): Promise<Rewritten> {
  const { citation, status, review } = one;
  const { target, symbol } = citation;
  const place = one.now ?? target;
  const row = citingRow(citation) as Row<'evidence'>;
  const members: Partial<Row<'evidence'>['value']> = {};
  if (place.path !== target.path) members.path = packagePath(doc, place.path) ?? '';

  // A row that names only its symbol stays so, as long as that is what it cites.
  const definition = target.kind === 'path' && symbol !== undefined && (await findDefinition(head, place.path, symbol));
  const isBySymbol = definition && 'kind' in definition && targetKey(definition) === targetKey(place);
  if (place.kind === 'code' && !isBySymbol) {
    const isOneLine = place.start_line === place.end_line && target.kind === 'code';
    for (const member of ['start_line', 'end_line'] as const) {
      if (row.value[member] == null ? !isOneLine : row.value[member] !== place[member]) members[member] = place[member];
    }
  }
  const edits = Object.entries(members).map(([member, set]) => ({ pointer: `${pointerOf(row)}/${member}`, set }));
  const slight = changeOf(status) === 'minor-edit' ? 'slightly edited' : 'reformatted';
  const how = review ? 'accepted' : status.state === 'reformatted' ? slight : 'moved';
  const lacksSymbol = symbol && head.kind(place.path) === 'file' && !(await mentionsSymbol(head, place.path, symbol));
  const cites = writtenTarget({ ...row.value, ...members });
  return {
    edits,
    changes:
      review || edits.length > 0
        ? [describeMove(one, how, isBySymbol ? { kind: 'path', path: place.path } : place)]
        : [],
    notes: lacksSymbol
      ? [`${labelOf(one)}: The symbol ${quote(symbol)} is not in ${quote(place.path)}. Correct it.`]
      : [],
    locked: place.kind === 'code' ? { key: row.value.key, cites, origin: { tree: head, place } } : undefined,
  };
}

function rewriteRepositoryPath(doc: PackageDoc, one: Placed): Rewritten {
  const { target, pointer } = one.citation;
  const place = one.now ?? target;
  if (place.path === target.path) return { edits: [], changes: [], notes: [] };
  const { qualifiedName } = citingRow(one.citation) as KeyedRow;
  const name = qualifiedName && nameAfterMove(qualifiedName, target.path, place.path);
  const remedy = name && name !== '?' ? `It is probably ${quote(name)} now: correct it.` : 'Correct it.';
  const note = name && `Its fully_qualified_name, ${quote(qualifiedName)}, still spells the old path. ${remedy}`;
  return {
    edits: [{ pointer, set: packagePath(doc, place.path) ?? '' }],
    changes: [describeMove(one, 'moved', place)],
    notes: note ? [`${labelOf(one)}: ${note}`] : [],
  };
}

function describeMove(one: Placed, how: string, to: Target): string {
  return `${labelOf(one)}: ${how} ${[...new Set([one.citation.target, to].map(nameOfTarget))].join(' -> ')}`;
}
