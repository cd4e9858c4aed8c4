import type { Doc } from '../../../model/document.js';
import type { Comparison, ItemChange } from '../../../model/format.js';
import type { Unchecked } from '../../../model/report.js';
import type { Sides } from '../../../model/side.js';
import { counted } from '../../../text/phrases.js';
import { faultItemOf, identitiesOf, identityPart, nameOf } from '../names.js';
import { type AnyRow, type EvidencePackage, type KeyedRow, pointerOf, referredBy } from '../package.js';
import { declareKeys } from '../parse/keys.js';
import { standardWord } from '../spelling.js';
import { decisionsAmong, foldWholesaleRewrite, noteOn } from './decisions.js';
import { type Difference, differencesOf } from './differences.js';
import { isRestatement } from './fields.js';
import { graphOf } from './graph.js';
import { matchPackages, type PackageMatching } from './match.js';
import { isPossiblyRenamed } from './match-keyed.js';
import { rescanWarnings } from './warnings.js';

type PackageDoc = Doc<EvidencePackage>;

export async function compare(base: PackageDoc | null, head: PackageDoc, sides: Sides | null): Promise<Comparison> {
  const matching = await matchPackages(base ?? emptied(head), head, base && sides);
  const differences = await differencesOf(matching, base === null);
  const { entities, others } = differences;
  await foldWholesaleRewrite(others, matching);
  const decisions = decisionsAmong(base === null ? [] : others);
  return {
    changes: [...entities, ...others].flatMap((difference) =>
      changeOf(difference, decisions.has(difference), matching),
    ),
    problems: await rescanWarnings(entities, matching.drift),
    unchecked: renamesNotSearched(matching.drift?.notSearched ?? 0),
    formerItems: formerItems(matching, [...entities, ...others]),
    graph: graphOf(matching, differences),
  };
}

/** An empty package, used as the base of a new one. */
function emptied(doc: PackageDoc): PackageDoc {
  const { schema, protocol_version, scan_job_id, generated_by, source } = doc.data.document;
  const document = { schema, protocol_version, scan_job_id, generated_by, source, coverage: [], entities: [] };
  return { ...doc, data: { ...declareKeys(document).keys, document, columns: new Map() } };
}

const isKeyed = (row: AnyRow | KeyedRow | null): row is KeyedRow => row !== null && 'id' in row;

function changeOf(
  { kind, base, head, by, fields, wordingOnly }: Difference,
  leads: boolean,
  matching: PackageMatching,
): ItemChange[] {
  const row = head ?? base;
  if (row === null) return [];
  const { data } = head ? matching.head : matching.base;
  const isGuess = isKeyed(base) && isKeyed(head) && by !== null && isPossiblyRenamed({ base, head, by });
  return [
    {
      kind,
      collection: row.collection,
      name: nameOf(data, row),
      identity: identityOf(data, isKeyed(row) ? (data.keyed[row.id] ?? row) : row, by),
      matchedBy: by,
      pointer: head ? pointerOf(head) : undefined,
      basePointer: base ? pointerOf(base) : undefined,
      wordingOnly,
      leads,
      restated: fields.some(isRestatement),
      note: isGuess ? 'possibly renamed' : kind === 'changed' ? undefined : noteOn(row, kind === 'untracked' && leads),
      fields,
    },
  ];
}

/** A keyed row shows the identity that matched it, or else its strongest. Other rows show what they refer to. */
function identityOf(data: EvidencePackage, row: AnyRow | KeyedRow, by: string | null): string | null {
  if (isKeyed(row)) {
    const identities = identitiesOf(row);
    return identities.find((identity) => identity.startsWith(`${by}:`)) ?? identities[0] ?? null;
  }
  const [first, second, third] = referredBy(data, row).map(identityPart);
  switch (row.collection) {
    case 'coverage':
      return `scope:${nameOf(data, row)}`;
    case 'operations':
      return `${first} ${row.value.name}`;
    case 'structure':
      return `${standardWord(row.value.view)} ${second}`;
    case 'relations':
      return `${first} ${standardWord(row.value.type)} ${second}`;
    case 'data_flows':
      return `${second} ${first} ${third}`;
    case 'mappings':
      return `${first} MAPS_TO ${second}`;
    default:
      return null;
  }
}

/** Maps each head identity to the base's, so that a problem stays inherited when its row's identity changes. */
function formerItems({ base, drift }: PackageMatching, differences: readonly Difference[]): Map<string, string> {
  const former = new Map<string, string>();
  if (drift === null) return former;
  for (const difference of differences) {
    if (!isKeyed(difference.base) || !isKeyed(difference.head)) continue;
    former.set(faultItemOf(difference.head), faultItemOf(base.data.keyed[difference.base.id] ?? difference.base));
  }
  return former;
}

function renamesNotSearched(count: number): Unchecked[] {
  const reason = `Too many files changed between the two scans to look for renames of ${counted(count, 'path')}, so a moved item may be listed as two.`;
  return count === 0 ? [] : [{ pointer: '/entities', reason }];
}
