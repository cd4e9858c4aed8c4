// Builds a document's ledger: which text each citation means, what became of it, and whose doing that is.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { type Citation, type CitingDocument, isIntact } from '../../model/citation.js';
import type { Citing } from '../../model/format.js';
import type { Side, Sides } from '../../model/side.js';
import { staleUnless } from '../follow.js';
import { stands } from '../status.js';
import { blame, isRenumbered } from './blame.js';
import type { BaseEntry, Entry, Ledger, Standing } from './entry.js';
import { carriedOver, movedFrom, pairRewritten } from './pair.js';
import { coverOf } from './pin.js';
import { heldRecently } from './pin-origin.js';
import { recordsOf } from './records.js';
import { outlivesOf } from './source.js';
import { standingsOf } from './standing.js';
import { baseEntriesOf, closerLook, isTouched } from './step.js';

export interface LedgerContext<T> {
  side: Side;
  /** Null in an audit. `before` is the base's version of the document. */
  change: { base: Side; before: T | null } | null;
  /** Also parse the cited files that the change leaves alone, as an audit does. */
  thorough?: true;
}

const ledgers = rememberedWeakly((_document: CitingDocument) => new Map<unknown, Promise<Ledger>>());

/** Worked out once for a document and its base, whichever rules and commands ask. */
export function ledgerOf<T>(doc: T, citing: Citing<T>, context: LedgerContext<T>): Promise<Ledger> {
  const document = citing.documentOf(doc);
  const { side, change } = context;
  return remember(ledgers(document), change?.before ?? change?.base ?? side, () =>
    change ? ledgerOfChange(document, citing, { ...context, change }) : ledgerOfAudit(document, side),
  );
}

async function ledgerOfAudit(document: CitingDocument, side: Side): Promise<Ledger> {
  const records = await recordsOf(document, side);
  const standings = await standingsOf(records, document.citations, { isDeep: () => true, base: null });
  const entries = standings.map((one) => ({ ...entryOf(one, null, false), isReaffirmed: false }));
  return { document, records, entries, removed: [] };
}

async function ledgerOfChange<T>(
  document: CitingDocument,
  citing: Citing<T>,
  { side: head, change: { base, before }, thorough }: LedgerContext<T> & { change: object },
): Promise<Ledger> {
  const sides = { base, head };
  const earlier = before && citing.documentOf(before);
  const [records, ofBase] = await Promise.all([
    recordsOf(document, head),
    earlier ? baseEntriesOf(earlier, sides, thorough) : [],
  ]);
  const carried = earlier
    ? carriedOver({ records: await recordsOf(earlier, base), entries: ofBase }, records)
    : new Map<Citation, BaseEntry>();

  const rewritten = document.citations.filter((citation) => !carried.has(citation));
  const isDeep = (path: string): boolean => thorough ?? isTouched(sides, path);
  const standings = await standingsOf(records, rewritten, { isDeep, base: base.tree });
  const kept = new Set(carried.values());
  let leftOver = ofBase.filter((one) => !kept.has(one));
  // A rescan vouches for a row that was affected long ago. To tell the reviewer, the base has to be parsed as well.
  if (earlier && !thorough && document.rules.takesLock) leftOver = await closerLook(leftOver, earlier, sides);
  const pairs = pairRewritten({ document: earlier ?? document, entries: leftOver }, { document, standings });
  const paired = new Set(pairs.values());

  async function inAnotherDocument({ citation, status }: Standing): Promise<BaseEntry | null> {
    if (citation.hash === undefined || status.state === 'holds') return null;
    const [atBase, atHead] = await Promise.all([citing.documentsOn(base), citing.documentsOn(head)]);
    const from = movedFrom(document, citation, { base: atBase, head: atHead });
    return (from && (await baseEntriesOf(from.document, sides, thorough))[from.index]) ?? null;
  }
  const written = standings.map(async (one) => {
    const entry = await rewrittenEntry(one, pairs.get(one) ?? (await inAnotherDocument(one)), sides);
    return [one.citation, entry] as const;
  });
  const byCitation = new Map(await Promise.all(written));
  const entries = document.citations.map((citation): Entry => {
    const was = carried.get(citation);
    if (!was) return byCitation.get(citation) as Entry;
    const [pin, review] = [records.pins.get(citation) ?? null, records.governing.get(citation) ?? null];
    const { source, isCutOff, atHead } = was;
    // The change may rewrite a statement so that it names what a minor edit changed.
    const status = staleUnless(outlivesOf(document, citation), atHead);
    return entryOf({ citation, pin, review, source, status, isCutOff }, was, true);
  });
  return { document, records, entries, removed: leftOver.filter((one) => !paired.has(one)) };
}

function entryOf(standing: Standing, before: BaseEntry | null, isCarried: boolean): Entry {
  const { citation, pin, review, source, status, isCutOff } = standing;
  const { isIntroduced, doubt, isReaffirmed } = blame(standing, before, isCarried);
  return {
    citation,
    pin,
    review,
    source,
    status,
    isCutOff,
    before,
    isIntroduced,
    doubt,
    isReaffirmed,
    isLostBySquash: false,
  };
}

/** For a citation that the change adds, or makes mean other text. */
async function rewrittenEntry(own: Standing, before: BaseEntry | null, sides: Sides): Promise<Entry> {
  const source = before && !isRenumbered(own, before) ? before.source : own.source;
  const standing = before && isAnchorOf(before, own) ? { ...own, source, status: before.atHead } : own;
  const entry = entryOf(await withUncoveredCauses(standing, before, sides), before, false);
  return (await isLostBySquash(entry, sides)) ? { ...entry, isIntroduced: true, isLostBySquash: true } : entry;
}

/** The change moves an anchor to another document, or writes its file's new name. It is then the base's, and no mistake. */
function isAnchorOf({ citation: old, pin, atHead }: BaseEntry, { citation, status }: Standing): boolean {
  if (status.state !== 'never-held' || ![old.hash, pin?.hash].includes(citation.hash)) return false;
  const isAsWritten = old.written === citation.written;
  const isSameFile =
    old.target.path === citation.target.path || (isIntact(atHead) && atHead.now.path === citation.target.path);
  return (isAsWritten && isSameFile) || !stands(atHead);
}

/** `accept` runs when `LIMIT` is 900, and 9000 is committed with the review. Only `covers` shows that nobody saw that. */
async function withUncoveredCauses(standing: Standing, before: BaseEntry | null, { head }: Sides): Promise<Standing> {
  const { review, status } = standing;
  const step = before?.step;
  if (!review || !step || !isIntact(step) || !step.causes || !isIntact(status) || status.causes) return standing;
  const covers = await Promise.all(step.causes.map((cause) => coverOf(head.tree, cause)));
  const causes = step.causes.filter((_, index) => !review.value.covers?.includes(covers[index] as string));
  return causes.length > 0 && status.cited ? { ...standing, status: { ...status, causes } } : standing;
}

/** The change pins text of its own, and then reformats or moves it. A squash keeps only the result, which no search finds. */
async function isLostBySquash({ pin, status, before }: Entry, sides: Sides): Promise<boolean> {
  if (!pin || !isIntact(status) || status.state === 'holds' || before?.pin?.hash === pin.hash) return false;
  const [from, to] = [pin.place.path, status.now.path];
  const hasLeftFile = from !== to && sides.head.tree.kind(from) === 'file';
  const isNewFile = [from, to].every((path) => sides.base.tree.kind(path) !== 'file');
  // A lock or a review finds its text by the hash. An anchor with the wrong lines is excused only by an edit of its file.
  const isFoundMoved = pin.by !== 'anchor' || !(hasLeftFile || isNewFile);
  const isFoundByHint = pin.layout && !pin.above && !status.minorEdits && !hasLeftFile;
  if (status.state === 'moved' ? isFoundMoved : isFoundByHint) return false;
  return !(await heldRecently(pin, sides.base));
}
