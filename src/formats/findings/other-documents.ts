// Finds a DETECTED finding in the other documents of a change. It goes by rule and place, and not by id,
// since the same line in two files gives two findings one id.
import { groupBy } from '../../collections/groups.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { Side, Sides } from '../../model/side.js';
import { type Predecessor, predecessorsIn } from './decisions.js';
import { FINDINGS, type FindingsDoc, isOpen, rankOf } from './document.js';
import { locateInChange, pathOf, placesKey, writtenPathOf } from './located.js';

/** Gives the most severe of the findings that other documents have for the same rule and code. */
type Finder = (one: Predecessor) => Predecessor | undefined;

export interface OtherDocuments {
  atBase: Finder;
  atHead: Finder;
}

/** `base` and `head` are the two versions of the document to leave out. */
export async function otherDocuments(
  base: FindingsDoc | null,
  head: FindingsDoc | null,
  sides: Sides | null,
): Promise<OtherDocuments> {
  async function finder(at: keyof Sides, own: FindingsDoc | null): Promise<Finder> {
    const isOther = (doc: FindingsDoc): boolean => doc.path !== own?.path;
    if (!sides || !(await sides[at].documents(FINDINGS)).some(isOther)) return () => undefined;
    const index = (await indexesOf(sides.head)(sides.base))[at];
    return (one) => index.get(keyOf(one))?.find(({ doc }) => isOther(doc));
  }
  const [atBase, atHead] = await Promise.all([finder('base', base), finder('head', head)]);
  return { atBase, atHead };
}

const keyOf = (one: Predecessor): string =>
  `${one.finding.rule_id}\0${placesKey(one) ?? `${one.finding.finding_id}\0${pathOf(one) ?? writtenPathOf(one)}`}`;

/** Built once for a change, so that many documents do not make the work quadratic. */
const indexesOf = rememberedWeakly((head: Side) =>
  rememberedWeakly(async (base: Side) => {
    const sides = { base, head };
    const [before, after] = await Promise.all([base.documents(FINDINGS), head.documents(FINDINGS)]);
    const beforeAt = new Map(before.map((doc) => [doc.path, doc]));
    const [ofBase, ofHead] = await Promise.all([
      Promise.all(before.map((doc) => predecessorsIn(doc, sides))),
      Promise.all(after.map((doc) => locateInChange(doc, beforeAt.get(doc.path) ?? null, sides))),
    ]);
    return { base: indexOf(ofBase.flat()), head: indexOf(ofHead.flat()) };
  }),
);

function indexOf(findings: readonly Predecessor[]): Map<string, Predecessor[]> {
  const detected = findings.filter(({ finding }) => isOpen(finding));
  const worstFirst = detected.sort((a, b) => rankOf(b.finding.severity) - rankOf(a.finding.severity));
  return groupBy(worstFirst, keyOf);
}
