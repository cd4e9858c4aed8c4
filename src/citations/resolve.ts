// The two questions that every command asks: which text does a citation mean, and what became of it.
import { remember } from '../collections/memo.js';
import type { Citation } from '../model/citation.js';
import type { Citing, Doc, VerifyContext } from '../model/format.js';
import { carryCitations } from './carry.js';
import { pairCitations, sameMeanings } from './counterparts.js';
import { type Records, recordsOf } from './records.js';
import type { Carried, Resolved, Standing } from './resolved.js';
import { fullCheckOf, standingsOf } from './standings.js';

export interface Resolution {
  records: Records;
  resolved: Resolved[];
  /** The base's citations that nothing at the head stands for. */
  removed: Carried[];
}

type Context<D> = Omit<VerifyContext<D>, 'now'>;

const resolutionsOfDoc = new WeakMap<Doc<unknown>, Map<object, Promise<Resolution>>>();

/** Worked out once for a document and its base, whichever rules and commands ask. */
export function resolveCitations<D>(doc: Doc<D>, citing: Citing<D>, context: Context<D>): Promise<Resolution> {
  const byBase = remember(resolutionsOfDoc, doc, () => new Map());
  const base = context.change?.before ?? context.change?.base ?? context.side;
  return remember(byBase, base, () => resolveSome(doc, citing, context));
}

/** `only` limits the work to these citations of the document. */
export async function resolveSome<D>(
  doc: Doc<D>,
  citing: Citing<D>,
  { side, change, thorough }: Context<D>,
  only?: readonly Citation[],
): Promise<Resolution> {
  const records = await recordsOf(doc, citing, side);
  const citations = only ?? records.citations;
  const needsFullCheck = fullCheckOf(change?.base ?? null, side, thorough);
  const scope = { needsFullCheck, base: change?.base.tree ?? null };
  if (!change?.before) {
    const standings = await standingsOf(records, citing, citations, scope);
    return { records, resolved: standings.map((one) => ({ ...one, before: null, isCarried: false })), removed: [] };
  }

  const { before, base } = change;
  const [earlier, carried] = await Promise.all([
    recordsOf(before, citing, base),
    carryCitations(before, citing, { base, head: side }, thorough),
  ]);
  const same = sameMeanings({ records: earlier, carried }, records, citations);
  const written = await standingsOf(
    records,
    citing,
    citations.filter((citation) => !same.has(citation)),
    scope,
  );
  const taken = new Set(same.values());
  const leftOver = carried.filter((one) => !taken.has(one));
  const pairs = pairCitations({ doc: before, carried: leftOver }, { doc, written }, citing);
  for (const one of pairs.values()) taken.add(one);
  const writtenByCitation = new Map(written.map((one) => [one.citation, one]));
  const resolved = citations.map((citation): Resolved => {
    const kept = same.get(citation);
    if (kept) {
      const [pin, review] = [records.pins.get(citation) ?? null, records.governing.get(citation) ?? null];
      const { origin, foundBy, isCutOff, atHead: status } = kept;
      return { citation, pin, review, origin, foundBy, isCutOff, status, before: kept, isCarried: true };
    }
    const own = writtenByCitation.get(citation) as Standing;
    return { ...own, before: pairs.get(own) ?? null, isCarried: false };
  });
  return { records, resolved, removed: leftOver.filter((one) => !taken.has(one)) };
}
