// Fills in hashes and ids, and rewrites the anchors that moved, were reformatted or were accepted.

import { SHALLOW_CLONE } from '../../../citations/problems.js';
import { recordsOf } from '../../../citations/records.js';
import { advanceRevision, noRepair, refusal, withPositions } from '../../../citations/repair.js';
import { repeatsAmong } from '../../../collections/groups.js';
import { canonical } from '../../../json/canonical.js';
import type { Place } from '../../../model/citation.js';
import type { PendingRefresh, RefreshContext } from '../../../model/format.js';
import type { Json } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import type { Orders, Repair } from '../../../model/repair.js';
import { counted, quote } from '../../../text/phrases.js';
import { anchorProblems } from '../anchor-problem.js';
import { citing } from '../citations.js';
import { dismissalsAmong } from '../dismissals.js';
import { type Entry, type Findings, type FindingsDoc, isDetected } from '../document.js';
import { isCutOff, type JudgedFinding, judgeFindings } from '../judge.js';
import { evidenceStands } from '../located.js';
import { checkTaxonomyFile } from '../taxonomy.js';
import { intactOf } from '../verdict.js';
import { Wording } from '../wording.js';
import { type Draft, readDraft, withHashes } from './draft.js';
import { foldReviews, type Rewritten, type UpdatedFinding } from './fold-reviews.js';
import { assignIds, type Identified } from './ids.js';
import { followNamedFiles } from './named-files.js';
import { anchorNow, describeUpdate, editsOf } from './update-anchor.js';

type Context = RefreshContext<Findings>;

export function refresh(file: Omit<FindingsDoc, 'data'>, context: Context): PendingRefresh {
  const draft = readDraft(file, context.isError);
  const ids = [...draft.writtenIds.values()];
  return { ids: { acceptable: ids, resolvable: ids }, repair: (orders) => repairOf(file, draft, orders, context) };
}

async function repairOf(
  file: Omit<FindingsDoc, 'data'>,
  draft: Draft,
  orders: Orders,
  context: Context,
): Promise<Repair> {
  const { side } = context;
  const isAmong = (ids: ReadonlySet<string>, { pointer }: Entry): boolean =>
    ids.has(draft.writtenIds.get(pointer) ?? '');
  const filled = draft.doc && (await withHashes(draft.doc, draft.unhashed, side));
  const entries = filled?.doc.data.entries ?? [];
  const leaving = new Set(entries.filter((entry) => isAmong(orders.resolve, entry)).map(({ pointer }) => pointer));
  const errors = draft.errors
    .concat(filled?.errors ?? [], repeatedFindings(entries.filter(({ pointer }) => !leaving.has(pointer))))
    .filter(({ pointer }) => !leaving.has(findingPointerOf(pointer)));
  if (!filled || errors.length > 0) return refusal(file.path, file.json.text, errors);

  const { doc } = filled;
  const repair = noRepair();
  const [judged, wording] = await Promise.all([
    judgeFindings(doc, { ...context, followsAdded: true }),
    Wording.of(doc, side),
  ]);
  const dismissals = await dismissalsAmong(judged, doc, side);
  const removed = judged.filter(({ pointer }) => leaving.has(pointer));
  for (const one of removed)
    remove(one, draft.writtenIds.get(one.pointer), dismissals.byFinding.has(one.finding), repair);
  const updated = await Promise.all(
    judged
      .filter(({ pointer }) => !leaving.has(pointer))
      .map((one) => updateFinding(doc, one, isAmong(orders.accept, one), draft, context)),
  );
  const ids = assignIds(
    updated.map(({ finding, anchors }) => ({
      ...finding,
      anchors: anchors.map((one) => one.now?.anchor ?? one.anchor),
    })),
  );
  const kept = updated.map((one, index): Rewritten => ({ ...one, ...(ids[index] as Identified) }));
  for (const one of kept) {
    writeId(one, draft, repair);
    writeAnchors(one, draft, wording, repair);
    if (isAmong(orders.accept, one) && one.anchors.every(({ verdict }) => intactOf(verdict))) {
      repair.notes.push(`${one.id}: nothing that it cites was edited, so there was nothing to accept.`);
    }
  }

  const sourcePaths = kept.flatMap(({ anchors }) =>
    anchors.flatMap(({ now }): [string, string][] =>
      now?.anchor.kind === 'text' ? [[now.anchor.source, now.place.path]] : [],
    ),
  );
  await followNamedFiles(doc, new Map(sourcePaths), context, repair);
  if (repair.remaining.length > 0 && judged.some(isCutOff)) repair.notes.push(SHALLOW_CLONE.reason);
  const againstTaxonomy = await taxonomyErrors(doc, kept, repair, context);
  repair.remaining = repair.remaining.concat(withPositions(file.path, file.json.text, againstTaxonomy));
  let { revision } = doc.data;
  if (repair.remaining.length === 0 && revision !== null) revision = await advanceRevision(repair, revision, context);
  await foldReviews(await recordsOf(doc, citing, side), { kept, removed }, dismissals, revision, repair);
  return repair;
}

/** `/findings/3` for any pointer into that finding. */
const findingPointerOf = (pointer: string): string => pointer.split('/', 3).join('/');

/** Twins get an `occurrence`, but a finding that says all the same as another is a slip. */
function repeatedFindings(entries: readonly Entry[]): Problem[] {
  const contentOf = ({ finding }: Entry): string =>
    canonical({ ...finding, finding_id: '', occurrence: finding.occurrence ?? 0 } as Json);
  return repeatsAmong(entries, contentOf).map(({ item: { pointer }, first }) => {
    const message = `This finding is a copy of the one at ${entries[first]?.pointer}. Remove one, or give this one another "occurrence".`;
    return { rule: 'reference/duplicate', message, pointer };
  });
}

/** For a finding that `--resolve` names. */
function remove(one: JudgedFinding, id: string | undefined, isDismissed: boolean, repair: Repair): void {
  repair.edits.push({ pointer: one.pointer, remove: true });
  repair.changes.push(`${id}: resolved and taken out`);
  if (isDetected(one.finding) && evidenceStands(one) && !isDismissed) {
    repair.notes.push(`${id}: what it cited is unchanged, so \`check\` may warn that it was dropped and not fixed.`);
  }
}

async function updateFinding(
  doc: FindingsDoc,
  one: JudgedFinding,
  isAccepted: boolean,
  draft: Draft,
  { side }: Context,
): Promise<UpdatedFinding> {
  const anchors = await Promise.all(
    one.anchors.map(async (judged) => {
      // An anchor whose hash was just worked out means the text that is there now, whatever history says of that hash.
      const place = draft.unhashed.has(judged.pointer) && judged.resolved?.citation.target;
      if (place && place.kind !== 'path') return { ...judged, now: { anchor: judged.anchor, place } };
      return { ...judged, now: await anchorNow(doc, judged, side.tree, isAccepted) };
    }),
  );
  // A new id would part the finding from a review that its failing anchor still needs.
  const staysAsItIs = anchors.some(({ now, resolved }) => now === null && resolved?.review);
  if (!staysAsItIs) return { ...one, anchors };
  return {
    ...one,
    anchors: anchors.map((each) => ({
      ...each,
      now: each.now && { anchor: each.anchor, place: each.resolved?.citation.target as Place },
    })),
  };
}

function writeId({ id, occurrence, finding, pointer, anchors }: Rewritten, draft: Draft, repair: Repair): void {
  const written = draft.writtenIds.get(pointer);
  const hashes = anchors.filter((one) => draft.unhashed.has(one.pointer)).length;
  const done: string[] = hashes === 0 ? [] : [`${counted(hashes, 'hash', 'hashes')} filled in`];
  if (written !== id) {
    repair.edits.push({ pointer: `${pointer}/finding_id`, set: id, first: true });
    done.push(written === undefined ? 'id derived' : `id derived, in place of ${quote(written)}`);
  }
  if (occurrence !== (finding.occurrence ?? 0)) {
    repair.edits.push({ pointer: `${pointer}/occurrence`, set: occurrence });
    done.push(`"occurrence" set to ${occurrence}, as another finding has the same rule and evidence`);
  }
  if (done.length > 0) repair.changes.push(`${id}: ${done.join('; ')}`);
}

function writeAnchors(rewritten: Rewritten, draft: Draft, wording: Wording, repair: Repair): void {
  const { id, finding, anchors } = rewritten;
  const underNewId = { ...rewritten, finding: { ...finding, finding_id: id } };
  for (const one of anchors) {
    if (draft.unhashed.has(one.pointer)) repair.edits.push({ pointer: `${one.pointer}/hash`, set: one.anchor.hash });
    for (const edit of editsOf(one)) repair.edits.push(edit);
    const done = describeUpdate(wording.doc, one);
    if (done) repair.changes.push(`${id}: ${done}`);
    if (one.now) continue;
    const [problem] = anchorProblems(underNewId, one, wording, true).problems;
    repair.remaining.push(`${id}: ${problem?.message}`);
  }
}

/** The errors against a taxonomy file, which parsing does not read. */
async function taxonomyErrors(
  doc: FindingsDoc,
  entries: Entry[],
  repair: Repair,
  context: Context,
): Promise<Problem[]> {
  const renamed = repair.edits.find(({ pointer }) => pointer === '/taxonomy');
  const taxonomy = renamed && 'set' in renamed ? String(renamed.set) : doc.data.taxonomy;
  const { problems } = await checkTaxonomyFile({ ...doc, data: { ...doc.data, taxonomy, entries } }, context.side);
  return problems.filter(context.isError);
}
