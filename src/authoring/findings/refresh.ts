import { levelOf } from '../../check/rules.js';
import { repeatsAmong } from '../../collections/groups.js';
import { anchorProblem } from '../../formats/findings/anchor-problem.js';
import { type Citation, citedPath, type Entry, type Findings, isDetected } from '../../formats/findings/document.js';
import type { Anchor, Finding } from '../../formats/findings/findings.schema.js';
import { Inquiry } from '../../formats/findings/inquiry.js';
import type { JudgedAnchor, JudgedFinding } from '../../formats/findings/judge.js';
import { describePlace } from '../../formats/findings/place.js';
import { stands } from '../../formats/findings/verdict.js';
import { checkTaxonomy } from '../../formats/findings/verify.js';
import { canonical } from '../../json/canonical.js';
import type { Doc, Side } from '../../model/format.js';
import type { Json } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { counted, quote, shellWord } from '../../text/phrases.js';
import {
  advanceRevision,
  noRepair,
  type Orders,
  pathFrom,
  placed,
  type Repair,
  refusal,
  SHALLOW_CLONE,
} from '../repair.js';
import type { Scene } from '../scene.js';
import { type Draft, withHashes } from './draft.js';
import { assignIds, type Identified } from './ids.js';
import { judgeNow } from './judge-now.js';
import { followNamedFiles } from './named-files.js';
import { type Settlement, settle } from './settle.js';

const POSITION_MEMBERS = ['start_line', 'end_line', 'start', 'end', 'pointer', 'row', 'column', 'header_row', 'hash'];

interface SettledFinding extends Entry {
  anchors: (JudgedAnchor & Settlement)[];
}

export async function refreshFindings(
  file: Omit<Doc<Findings>, 'data'>,
  draft: Draft,
  orders: Orders,
  scene: Scene,
): Promise<Repair> {
  const isAmong = (ids: ReadonlySet<string>, { pointer }: Entry): boolean =>
    ids.has(draft.writtenIds.get(pointer) ?? '');
  const filled = draft.doc && (await withHashes(draft.doc, draft.unhashed, scene.side));
  const entries = filled?.doc.data.entries ?? [];
  const leaving = new Set(entries.filter((entry) => isAmong(orders.resolve, entry)).map(({ pointer }) => pointer));
  const errors = draft.errors
    .concat(filled?.errors ?? [], repeatedFindings(entries.filter(({ pointer }) => !leaving.has(pointer))))
    .filter(({ pointer }) => !leaving.has(pointer.split('/', 3).join('/')));
  if (!filled || errors.length > 0) return refusal(file.path, file.json.text, errors);

  const { doc } = filled;
  const repair = noRepair();
  const inquiry = new Inquiry(scene.side, new Set());
  const judged = await judgeNow(doc, scene);
  const settled: SettledFinding[] = [];
  for (const entry of judged) {
    if (leaving.has(entry.pointer)) {
      resolve(entry, draft.writtenIds.get(entry.pointer), repair);
      continue;
    }
    const anchors: SettledFinding['anchors'] = [];
    for (const one of entry.anchors) {
      anchors.push({ ...one, ...(await settle(doc, one, isAmong(orders.accept, entry), inquiry)) });
    }
    settled.push({ ...entry, anchors });
  }

  const ids = assignIds(settled.map(afterwards));
  for (const [index, entry] of settled.entries()) {
    const identified = ids[index] as Identified;
    const isAccepted = isAmong(orders.accept, entry);
    writeId(entry, identified, draft, repair);
    for (const one of entry.anchors) {
      if (one.how === 'fails')
        repair.remaining.push(`${identified.id}: ${whatRemains(doc, identified.id, one, isAccepted)}`);
      else if (one.how !== 'holds') writePlace(doc, identified.id, one, repair);
      else if (draft.unhashed.has(one.pointer))
        repair.edits.push({ pointer: `${one.pointer}/hash`, set: one.anchor.hash });
    }
    if (isAccepted && entry.anchors.every(({ how }) => how === 'holds' || how === 'moved')) {
      repair.notes.push(`${identified.id}: nothing that it cites was edited, so there was nothing to accept.`);
    }
  }
  const moved = settled.flatMap(({ anchors }) => anchors.flatMap((one) => ('now' in one ? [one.now] : [])));
  await followNamedFiles(doc, moved, scene, repair);
  if (repair.remaining.length > 0 && scene.side.history?.pathsPastShallowEdge.has(doc.path)) {
    repair.notes.push(SHALLOW_CLONE);
  }
  const unknown = await taxonomyErrors(doc, settled, repair, scene.side);
  repair.remaining = repair.remaining.concat(placed(file.path, file.json.text, unknown));
  if (repair.remaining.length === 0 && doc.data.revision !== null) {
    await advanceRevision(repair, doc.data.revision, doc.path, scene);
  }
  return repair;
}

/** Twins get an `occurrence`, but a finding that says all the same as another is a slip. */
function repeatedFindings(entries: readonly Entry[]): Problem[] {
  const contentOf = ({ finding }: Entry): string =>
    canonical({ ...finding, finding_id: '', occurrence: finding.occurrence ?? 0 } as Json);
  return repeatsAmong(entries, contentOf).map(({ item: { pointer }, first }) => {
    const message = `This finding is a copy of the one at ${entries[first]?.pointer}. Remove one, or give this one another "occurrence".`;
    return { rule: 'reference/duplicate', message, pointer };
  });
}

function resolve({ finding, pointer, anchors }: JudgedFinding, id: string | undefined, repair: Repair): void {
  repair.edits.push({ pointer, remove: true });
  repair.changes.push(`${id}: resolved and taken out`);
  if (isDetected(finding) && anchors.every(({ verdict }) => stands(verdict))) {
    repair.notes.push(`${id}: what it cited is unchanged, so \`check\` may warn that it was dropped and not fixed.`);
  }
}

function afterwards({ finding, anchors }: SettledFinding): Finding {
  return { ...finding, anchors: anchors.map((one) => ('now' in one ? one.now.anchor : one.anchor)) };
}

function writeId({ finding, pointer, anchors }: SettledFinding, now: Identified, draft: Draft, repair: Repair): void {
  const written = draft.writtenIds.get(pointer);
  const hashes = anchors.filter((one) => draft.unhashed.has(one.pointer)).length;
  const done: string[] = hashes === 0 ? [] : [`${counted(hashes, 'hash', 'hashes')} filled in`];
  if (written !== now.id) {
    repair.edits.push({ pointer: `${pointer}/finding_id`, set: now.id, first: true });
    done.push(written === undefined ? 'id derived' : `id derived, in place of ${quote(written)}`);
  }
  if (now.occurrence !== (finding.occurrence ?? 0)) {
    repair.edits.push({ pointer: `${pointer}/occurrence`, set: now.occurrence });
    done.push(`"occurrence" set to ${now.occurrence}, as another finding has the same rule and evidence`);
  }
  if (done.length > 0) repair.changes.push(`${now.id}: ${done.join('; ')}`);
}

function writePlace(
  doc: Doc<Findings>,
  id: string,
  { anchor, pointer, how, now }: JudgedAnchor & { how: 'moved' | 'accepted'; now: Citation },
  repair: Repair,
): void {
  const [before, after] = [membersOf(anchor), membersOf(now.anchor)];
  for (const member of POSITION_MEMBERS) {
    const value = after.get(member) ?? null;
    const isWritable = typeof value !== 'object' || value === null;
    if (isWritable && value !== (before.get(member) ?? null))
      repair.edits.push({ pointer: `${pointer}/${member}`, set: value });
  }
  const path = citedPath(doc, anchor) ?? '';
  if (anchor.kind !== 'text' && now.path !== path) {
    repair.edits.push({ pointer: `${pointer}/path`, set: pathFrom(doc.root, now.path) });
  }
  const [from, to] = [describePlace(anchor, path), describePlace(now.anchor, now.path)];
  const rehashed = now.anchor.hash === anchor.hash ? '' : ', with a new hash';
  repair.changes.push(`${id}: ${how} ${from === to ? to : `${from} -> ${to}`}${rehashed}`);
}

const membersOf = (anchor: Anchor): Map<string, string | number | object | null> => new Map(Object.entries(anchor));

function whatRemains(doc: Doc<Findings>, id: string, judged: JudgedAnchor, wasAccepted: boolean): string {
  // What was accepted and still fails has no successor that is evidence.
  const isSpent = wasAccepted && judged.verdict.state === 'stale';
  const verdict = isSpent ? { ...judged.verdict, successor: undefined } : judged.verdict;
  const message = anchorProblem(doc, id, { ...judged, verdict }, true)?.problem.message ?? '';
  const hasCopy = verdict.state === 'ambiguous' || ('displaced' in verdict && verdict.displaced);
  const accept = `\`evidence-check refresh ${shellWord(doc.path)} --accept ${id}\``;
  return hasCopy && !wasAccepted ? `${message} Or take the nearest copy with ${accept}.` : message;
}

/** The errors against a taxonomy file, which parsing does not read. */
async function taxonomyErrors(doc: Doc<Findings>, entries: Entry[], repair: Repair, side: Side): Promise<Problem[]> {
  const renamed = repair.edits.find(({ pointer }) => pointer === '/taxonomy');
  const taxonomy = renamed && 'set' in renamed ? String(renamed.set) : doc.data.taxonomy;
  const { problems } = await checkTaxonomy({ ...doc, data: { ...doc.data, taxonomy, entries } }, side);
  return problems.filter((problem) => levelOf(problem, side.settings) === 'error');
}
