import { nameOfTarget } from '../../citations/place.js';
import { diffFields, type Fields } from '../../compare/fields.js';
import type { Pair } from '../../compare/match.js';
import { inCanonicalOrder } from '../../json/canonical.js';
import type { Comparison, ItemChange } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import type { ChangeContext, Sides, VerifyContext } from '../../model/side.js';
import { predecessorsIn } from './decisions.js';
import { type Findings, type FindingsDoc, placeIn, writtenFile } from './document.js';
import { downgradedProblems, droppedProblems } from './dropped.js';
import { distinctSorted } from './finding-id.js';
import type { Finding } from './findings.schema.js';
import { citeSameCode, type Located } from './located.js';
import { matchFindings, otherDocuments } from './matching.js';
import { changedRules } from './taxonomy-reader.js';
import { Wording } from './wording.js';

const WORDING = ['rationale', 'repair', 'verification'];
const DECIDING = ['severity', 'status', 'anchors', 'origin'];
/** A formatter run changes these, and leaves the finding what it was. */
const DERIVED = ['finding_id', 'anchors', 'occurrence'];

export async function compareFindings(
  base: FindingsDoc | null,
  head: FindingsDoc,
  sides: Sides | null,
  now: Date,
): Promise<Comparison> {
  const [matching, wording, baseWording] = await Promise.all([
    matchFindings(base, head, sides),
    Wording.of(head, sides?.head ?? null),
    Wording.of(base ?? head, base && sides ? sides.base : null),
  ]);
  const { pairs, onlyBase, onlyHead } = matching;
  const changes: ItemChange[] = [
    ...pairs.flatMap((pair) => changeOf(pair, wording)),
    ...onlyHead.map((one): ItemChange => ({ kind: 'added', ...rowOf(one, wording), pointer: one.pointer })),
    ...onlyBase.map(
      (one): ItemChange => ({ kind: 'removed', ...rowOf(one, baseWording), basePointer: one.pointer, leads: true }),
    ),
    ...(base ? await changedRules(base, head, sides) : []),
  ];
  const { problems, unchecked } = await droppedProblems(matching, baseWording, { sides, reviewed: head, now });
  const formerItems = new Map(pairs.map((pair) => [pair.head.finding.finding_id, pair.base.finding.finding_id]));
  return { changes, formerItems, problems: problems.concat(downgradedProblems(matching, wording)), unchecked };
}

export async function deletedProblems(
  doc: FindingsDoc,
  { side, change, now }: VerifyContext<Findings> & { change: ChangeContext<Findings> },
): Promise<Problem[]> {
  const sides = { base: change.base, head: side };
  const [onlyBase, others, wording] = await Promise.all([
    predecessorsIn(doc, sides),
    otherDocuments(doc, null, sides),
    Wording.of(doc, sides.base),
  ]);
  return (await droppedProblems({ pairs: [], onlyBase, others }, wording, { sides, reviewed: doc, now })).problems;
}

function rowOf(one: Located, wording: Wording): Omit<ItemChange, 'kind'> {
  const id = one.finding.finding_id;
  return { collection: 'findings', name: id, identity: id, finding: wording.summary(one) };
}

function changeOf({ base, head, by }: Pair<Located>, wording: Wording): ItemChange[] {
  let fields = diffFields(fieldsOf(base.finding), fieldsOf(head.finding));
  if (citeSameCode(base.statuses, head.statuses)) fields = fields.filter(({ field }) => !DERIVED.includes(field));
  if (fields.length === 0) return [];
  if (fields.some(({ field }) => field === 'anchors')) {
    const cites = ({ finding }: Located): string =>
      finding.anchors.map((one) => nameOfTarget(placeIn(writtenFile(one), one))).join(', ');
    const [before, after] = [cites(base), cites(head)];
    fields.push({ field: 'cites', before, after: before === after ? `${after}, as edited` : after });
  }
  const wordingOnly = fields.every(({ field }) => WORDING.includes(field));
  const leads = fields.some(({ field }) => DECIDING.includes(field));
  const place = { pointer: head.pointer, basePointer: base.pointer };
  return [{ kind: 'changed', ...rowOf(head, wording), matchedBy: by, ...place, wordingOnly, leads, fields }];
}

/** Anchors are compared by their hashes alone, since a change of path or position is no change of evidence. */
function fieldsOf(finding: Finding): Fields {
  const { finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification } = finding;
  return {
    ...{ finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification },
    anchors: distinctSorted(finding.anchors.map(({ hash }) => hash)),
    missing_information: inCanonicalOrder(finding.missing_information),
    occurrence: finding.occurrence ?? 0,
  };
}
