// Fills in hashes and ids, and rewrites the anchors that moved, were reformatted or were accepted. Takes out what is resolved.
import type { Entry } from '../../../citations/ledger/entry.js';
import { advanceRevision, noRepair, refusal, withPositions } from '../../../citations/repair.js';
import { isInDoubt } from '../../../citations/status.js';
import { SHALLOW_CLONE } from '../../../citations/words/entry.js';
import { repeatsAmong } from '../../../collections/groups.js';
import { canonical } from '../../../json/canonical.js';
import type { Place } from '../../../model/citation.js';
import type { Json } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import type { Repair } from '../../../model/repair.js';
import type { RefreshContext } from '../../../model/tools.js';
import { counted, quote } from '../../../text/phrases.js';
import { anchorOf } from '../citations.js';
import type { FindingRow, Findings, FindingsDoc } from '../document.js';
import { examineFindings } from '../examine.js';
import { assignIds, type Identified } from '../finding-id.js';
import type { Located } from '../located.js';
import { checkTaxonomyFile } from '../taxonomy.js';
import { anchorProblems } from '../verify.js';
import { type Draft, readDraft, withHashes } from './draft.js';
import { foldReviews, type Rewritten } from './fold-reviews.js';
import { followNamedFiles } from './named-files.js';
import { anchorNow, describeUpdate, editsOf, type UpdatedAnchor } from './update-anchor.js';

type Context = RefreshContext<Findings>;

export async function refresh(file: Omit<FindingsDoc, 'data'>, context: Context): Promise<Repair> {
  const { side } = context;
  const draft = readDraft(file, context.isError);
  const filled = draft.doc && (await withHashes(draft.doc, draft.unhashed, side));
  const errors = draft.errors.concat(filled?.errors ?? [], repeatedFindings(filled?.doc.data.rows ?? []));
  if (!filled || errors.length > 0) return refusal(file.path, file.json.text, errors);

  const { doc } = filled;
  const repair = noRepair();
  const examined = await examineFindings(doc, context);
  const { ledger, findings, resolutions } = examined;
  const removed = findings.filter(({ finding }) => resolutions.has(finding));
  for (const { finding, pointer } of removed) {
    repair.edits.push({ pointer, remove: true });
    repair.changes.push(`${finding.finding_id}: resolved and taken out`);
  }
  const updated = await Promise.all(
    findings.filter(({ finding }) => !resolutions.has(finding)).map((one) => updateFinding(doc, one, draft, context)),
  );
  const ids = assignIds(
    updated.map(({ finding, anchors }) => ({
      ...finding,
      anchors: anchors.map((one) => one.now?.anchor ?? one.anchor),
    })),
  );
  const kept = updated.map((one, index): Rewritten => ({ ...one, ...(ids[index] as Identified) }));
  const said = kept.some(({ anchors }) => anchors.some(({ now }) => !now)) ? await anchorProblems(examined) : [];
  const problemAt = new Map(said.flatMap(({ problems: [first] }) => (first ? [[first.pointer, first]] : [])));
  for (const one of kept) {
    writeId(one, draft, repair);
    writeAnchors(one, draft, problemAt, repair);
  }

  const sourcePaths = kept.flatMap(({ anchors }) =>
    anchors.flatMap(({ now }): [string, string][] =>
      now?.anchor.kind === 'text' ? [[now.anchor.source, now.place.path]] : [],
    ),
  );
  await followNamedFiles(doc, new Map(sourcePaths), context, repair);
  if (repair.remaining.length > 0 && ledger.entries.some(({ isCutOff }) => isCutOff))
    repair.notes.push(SHALLOW_CLONE.reason);
  const againstTaxonomy = await taxonomyErrors(doc, kept, repair, context);
  repair.remaining = repair.remaining.concat(withPositions(file.path, file.json.text, againstTaxonomy));
  let { revision } = doc.data;
  if (repair.remaining.length === 0 && revision !== null) revision = await advanceRevision(repair, revision, context);
  await foldReviews(ledger.records, { kept, removed }, examined, revision, repair);
  return repair;
}

/** Twins get an `occurrence`, but a finding that says all the same as another is a slip. */
function repeatedFindings(rows: readonly FindingRow[]): Problem[] {
  const contentOf = ({ finding }: FindingRow): string =>
    canonical({ ...finding, finding_id: '', occurrence: finding.occurrence ?? 0 } as Json);
  return repeatsAmong(rows, contentOf).map(({ item: { pointer }, first }) => {
    const message = `This finding is a copy of the one at ${rows[first]?.pointer}. Remove one, or give this one another "occurrence".`;
    return { rule: 'reference/duplicate', message, pointer };
  });
}

async function updateFinding(doc: FindingsDoc, one: Located<Entry>, draft: Draft, { side }: Context) {
  const anchors = await Promise.all(
    one.anchors.map(async (entry): Promise<UpdatedAnchor> => {
      const { citation, status } = entry;
      const { anchor } = anchorOf(citation);
      // An anchor whose hash was just worked out means the text that is there now, whatever history says of that hash.
      if (draft.unhashed.has(citation.pointer))
        return { ...entry, anchor, now: { anchor, place: citation.target as Place } };
      const followed = (status.state === 'never-held' && status.followed) || status;
      return { ...entry, anchor, now: isInDoubt(followed) ? null : await anchorNow(doc, anchor, followed, side.tree) };
    }),
  );
  // A new id would part the finding from a review that its failing anchor still needs.
  if (!anchors.some(({ now, review }) => now === null && review)) return { ...one, anchors };
  const asWritten = ({ anchor, citation }: UpdatedAnchor) => ({ anchor, place: citation.target as Place });
  return { ...one, anchors: anchors.map((each) => ({ ...each, now: each.now && asWritten(each) })) };
}

function writeId({ id, occurrence, finding, pointer, anchors }: Rewritten, draft: Draft, repair: Repair): void {
  const written = draft.writtenIds.get(pointer);
  const hashes = anchors.filter((one) => draft.unhashed.has(one.citation.pointer)).length;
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

function writeAnchors(
  { id, finding, anchors }: Rewritten,
  draft: Draft,
  problemAt: Map<string, Problem>,
  repair: Repair,
): void {
  for (const one of anchors) {
    const { pointer } = one.citation;
    if (draft.unhashed.has(pointer)) repair.edits.push({ pointer: `${pointer}/hash`, set: one.anchor.hash });
    for (const edit of editsOf(one)) repair.edits.push(edit);
    const done = describeUpdate(one);
    if (done) repair.changes.push(`${id}: ${done}`);
    // The commands in the message must name the id that the finding is about to have.
    if (!one.now) repair.remaining.push(`${id}: ${problemAt.get(pointer)?.message.replaceAll(finding.finding_id, id)}`);
  }
}

/** The errors against a taxonomy file, which parsing does not read. */
async function taxonomyErrors(
  doc: FindingsDoc,
  rows: FindingRow[],
  repair: Repair,
  context: Context,
): Promise<Problem[]> {
  const renamed = repair.edits.find(({ pointer }) => pointer === '/taxonomy');
  const taxonomy = renamed && 'set' in renamed ? String(renamed.set) : doc.data.taxonomy;
  const { problems } = await checkTaxonomyFile({ ...doc, data: { ...doc.data, taxonomy, rows } }, context.side);
  return problems.filter(context.isError);
}
