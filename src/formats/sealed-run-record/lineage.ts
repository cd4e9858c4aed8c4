// A revision names its parent by the parent's canonical digest, and its `revisionCount` is the parent's plus 1.
import { rememberedWeakly } from '../../collections/memo.js';
import { canonical, sha256 } from '../../json/canonical.js';
import type { Doc } from '../../model/document.js';
import type { ParsedJson } from '../../model/json.js';
import type { Problem, Verification } from '../../model/problem.js';
import type { Side, VerifyContext } from '../../model/side.js';
import { quote } from '../../text/phrases.js';
import { about, RECORD, RUN_RECORD } from './identity.js';
import type { RunRecord } from './record.schema.js';

export type RecordDoc = Doc<RunRecord>;

interface RecordIndex {
  byDigest: Map<string, RecordDoc>;
  /** For each parent, up to two differing records that name it. Two are enough to find a fork from either. */
  revisionsOf: Map<string, RecordDoc[]>;
}

const THE_BASE = "the base's version";

const digestOfJson = rememberedWeakly((json: ParsedJson) => sha256(canonical(json.value)));
const digestOf = ({ json }: RecordDoc): string => digestOfJson(json);
const indexOf = rememberedWeakly(buildIndex);

async function buildIndex(side: Side): Promise<RecordIndex> {
  const index: RecordIndex = { byDigest: new Map(), revisionsOf: new Map() };
  for (const doc of await side.documents(RUN_RECORD)) {
    if (index.byDigest.has(digestOf(doc))) continue;
    index.byDigest.set(digestOf(doc), doc);
    const parent = parentOf(doc.data);
    if (parent !== null) index.revisionsOf.set(parent, [...(index.revisionsOf.get(parent) ?? []), doc].slice(0, 2));
  }
  return index;
}

/** Null for an original, and for a record whose `parentDigest` and `revisionCount` disagree. */
export function parentOf({ parentDigest, revisionCount }: RunRecord): string | null {
  return revisionCount === 0 ? null : parentDigest;
}

function lineageProblem(member: string, part: string, message: string): Problem {
  return { rule: 'record/lineage', message, ...about(`/${member}`, RECORD, part) };
}

export function lineageDisagreement({ parentDigest, revisionCount }: RunRecord): Problem[] {
  if ((parentDigest === null) === (revisionCount === 0)) return [];
  const message =
    parentDigest === null
      ? `revisionCount is ${revisionCount}, but parentDigest is null. Name the parent by its canonical digest, or set revisionCount to 0.`
      : "revisionCount is 0, but parentDigest names a parent. Set revisionCount to the parent's plus 1, or parentDigest to null.";
  return [lineageProblem('revisionCount', 'lineage', message)];
}

export async function verifyLineage(doc: RecordDoc, { side, change }: VerifyContext<RunRecord>): Promise<Verification> {
  const parentId = parentOf(doc.data);
  if (parentId === null) return { problems: [], unchecked: [] };
  // The parent is looked for at the base only if this change edited or added the record.
  const edit = change?.edited ? change : null;
  const before = edit?.before ?? null;
  const index = await indexOf(side);
  const sibling = index.revisionsOf.get(parentId)?.find((other) => digestOf(other) !== digestOf(doc));
  // A fork is reported on the record that made it, not on one that the change left alone.
  const isSiblingNew = sibling && change && !edit && !(await indexOf(change.base)).byDigest.has(digestOf(sibling));
  // A refused record was never sealed, so it may be repaired in place.
  const isRepair = edit && before && 'unusable' in (await edit.base.load(before.path, RUN_RECORD));
  const problems = [
    ...(sibling && !isSiblingNew ? [fork(parentId, sibling)] : []),
    ...(before ? [...checkAgainstBaseParent(doc, before), ...(isRepair ? [] : editedRevision(doc, before))] : []),
  ];
  if (before && digestOf(before) === parentId) return { problems, unchecked: [] };

  const parent = index.byDigest.get(parentId) ?? (edit && (await indexOf(edit.base)).byDigest.get(parentId));
  if (parent)
    return { problems: [...problems, ...successionProblems(doc.data, parent.data, quote(parent.path))], unchecked: [] };
  const unchecked = [{ pointer: '/parentDigest', reason: 'The parent record is not in the repository.' }];
  return { problems: [...problems, unresolvedParent(parentId, before)], unchecked };
}

export function checkAgainstBaseParent(doc: RecordDoc, before: RecordDoc): Problem[] {
  const parentId = parentOf(doc.data);
  return parentId !== null && digestOf(before) === parentId ? successionProblems(doc.data, before.data, THE_BASE) : [];
}

export function editedRevision(doc: RecordDoc, before: RecordDoc): Problem[] {
  const { parentDigest, revisionCount } = before.data;
  const isSameRevision = parentDigest === doc.data.parentDigest && revisionCount === doc.data.revisionCount;
  if (parentOf(doc.data) === null || !isSameRevision || digestOf(before) === digestOf(doc)) return [];
  const message = `Revision ${revisionCount} was edited in place, so it and ${THE_BASE} differ and claim one parent. ${howToRevise(before)}`;
  return [lineageProblem('parentDigest', 'edited revision', message)];
}

/** The record on this side that `doc` names as its parent. */
export async function findParent(doc: RecordDoc, side: Side): Promise<RecordDoc | undefined> {
  const parentId = parentOf(doc.data);
  return parentId === null ? undefined : (await indexOf(side)).byDigest.get(parentId);
}

export function howToRevise(parent: RecordDoc): string {
  return `To make it a revision of ${THE_BASE}, set parentDigest to "${digestOf(parent)}" and revisionCount to ${parent.data.revisionCount + 1}.`;
}

function successionProblems(record: RunRecord, parent: RunRecord, called: string): Problem[] {
  const expected = { revisionCount: parent.revisionCount + 1, schemaVersion: parent.schemaVersion };
  return (['revisionCount', 'schemaVersion'] as const)
    .filter((member) => record[member] !== expected[member])
    .map((member) => {
      const remedy = member === 'revisionCount' ? 'Correct it.' : 'Keep the version, or seal a record with no parent.';
      const message = `${member} is ${record[member]}; expected ${expected[member]}, since its parent, ${called}, has ${parent[member]}. ${remedy}`;
      return lineageProblem(member, `${member} after ${record.parentDigest}`, message);
    });
}

function fork(parent: string, sibling: RecordDoc): Problem {
  const message = `${quote(sibling.path)} claims the same parent with other content; expected one revision of each record. Remove one, or make one the revision of the other.`;
  return lineageProblem('parentDigest', `fork of ${parent}`, message);
}

function unresolvedParent(parent: string, before: RecordDoc | null): Problem {
  const remedy = before && before.data.parentDigest !== parent ? howToRevise(before) : 'Commit the parent beside it.';
  const message = `No record in the repository has the canonical digest in parentDigest, so the lineage was not checked. ${remedy}`;
  return { rule: 'record/unresolved', message, ...about('/parentDigest', RECORD, `parent ${parent}`) };
}
