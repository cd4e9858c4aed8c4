// A finding together with what became of its anchors.
import type { BaseEntry, Standing } from '../../citations/ledger/entry.js';
import { ledgerOf } from '../../citations/ledger/ledger.js';
import { baseEntriesOf } from '../../citations/ledger/step.js';
import { linesOverlap, targetKey } from '../../citations/place.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { citedOf, isSound, placeNow, stands } from '../../citations/status.js';
import { remembered } from '../../collections/memo.js';
import { whenAll } from '../../collections/promises.js';
import { type Intact, isIntact, type Status } from '../../model/citation.js';
import type { Cited } from '../../model/report.js';
import type { Files, Sides } from '../../model/side.js';
import { citing } from './citations.js';
import { citedPath, type FindingRow, type FindingsDoc } from './document.js';
import { followFile, pathNow, statusOfFile, wholeFileOf } from './whole-file.js';

export interface Located<S extends Standing = Standing> extends FindingRow {
  doc: FindingsDoc;
  /** One of each for each anchor; none where no other file may be read. */
  anchors: S[];
  /** A finding on a whole file has one, for that file. */
  statuses: Status[];
  /** That file. */
  file: string | undefined;
  /** The review that says which text its anchors mean. */
  review: Stored<Review> | null;
}

/** `standings` are those of the document's anchors, in their order. `side` is null where no other file may be read. */
export async function locate<S extends Standing>(
  doc: FindingsDoc,
  standings: readonly S[],
  side: Files | null,
): Promise<Located<S>[]> {
  let next = 0;
  const located = doc.data.rows.map(({ finding, pointer }): Located<S> => {
    const anchors = standings.slice(next, next + finding.anchors.length);
    next += anchors.length;
    const review = anchors.find((one) => one.review)?.review ?? null;
    return { finding, pointer, doc, anchors, statuses: anchors.map(({ status }) => status), file: undefined, review };
  });
  const onWholeFiles = located.filter(({ finding }) => wholeFileOf(finding, doc.root) !== null);
  async function giveFile(one: Located<S>, files: Files): Promise<void> {
    one.file = await pathNow(writtenPathOf(one) as string, files);
    one.statuses = [statusOfFile(one.file, files.tree)];
  }
  if (side) await Promise.all(onWholeFiles.map((one) => giveFile(one, side)));
  return located;
}

/** The findings of a document of the base, with their anchors where the base has them. */
export async function locateAtBase(doc: FindingsDoc, sides: Sides): Promise<Located<BaseEntry>[]> {
  return locate(doc, await baseEntriesOf(citing.documentOf(doc), sides), sides.base);
}

/** The same findings, followed to the head. */
export async function locateAtHead(doc: FindingsDoc, sides: Sides): Promise<Located<BaseEntry>[]> {
  const located = await locateAtBase(doc, sides);
  const follow = remembered((path: string) => followFile(path, sides.base.tree, sides.head));
  const files = await whenAll(located.map(({ file }) => (file ? follow(file) : null)));
  for (const [index, one] of located.entries()) {
    const followed = files[index];
    one.file = followed?.file;
    one.statuses = followed ? [followed.status] : one.anchors.map(({ atHead }) => atHead);
    // The head may have changed or deleted a review of the base.
    one.review = null;
  }
  return located;
}

/** The findings of a document of the head. `before` is the base's version of it. */
export async function locateInChange(doc: FindingsDoc, before: FindingsDoc | null, { base, head }: Sides) {
  return locate(doc, (await ledgerOf(doc, citing, { side: head, change: { base, before } })).entries, head);
}

/** The first file that it is about, under the name that its document gives. */
export function writtenPathOf({ finding, doc }: Located): string | null {
  const [first] = finding.anchors;
  return first ? citedPath(doc, first) : wholeFileOf(finding, doc.root);
}

/** The first file that it is about, under the name that the file has now. */
export function pathOf(one: Located): string | undefined {
  const [first] = one.statuses;
  return first?.state === 'ambiguous' ? first.path : (one.file ?? firstCited(one)?.path);
}

type Placed = Pick<Located, 'statuses'>;

export const evidenceStands = ({ statuses }: Placed): boolean => statuses.every(stands);

/** It stands, and nothing that it rests on has changed. */
export const evidenceIsSound = ({ statuses }: Placed): boolean => statuses.every(isSound);

/** Null unless the text is still there, in one known place. */
export const intactOf = (status: Status): Intact | null => (isIntact(status) && status.cited !== null ? status : null);

export const firstCited = ({ statuses }: Placed): Cited | null =>
  statuses.map(citedOf).find((cited) => cited !== null) ?? null;

/** The places that the anchors have now, or that replaced them; null when one has neither. */
export function placesKey({ statuses }: Placed): string | null {
  const places = statuses.flatMap((status) => placeNow(status) ?? []);
  return places.length > 0 && places.length === statuses.length ? places.map(targetKey).sort().join('\0') : null;
}

/** After a formatter has spread code over several lines, a scanner may report only some of them. */
export function citeSameCode(earlier: readonly Status[], now: readonly Status[]): boolean {
  const isSame = (a: Intact | null, b: Intact | null): boolean =>
    a !== null &&
    b !== null &&
    (targetKey(a.now) === targetKey(b.now) || (a.state === 'reformatted' && contains(a.cited, b.cited)));
  const [old, current] = [earlier.map(intactOf), now.map(intactOf)];
  return (
    old.length > 0 &&
    old.every((a) => current.some((b) => isSame(a, b))) &&
    current.every((b) => old.some((a) => isSame(a, b)))
  );
}

const contains = (outer: Cited, inner: Cited): boolean =>
  outer.path === inner.path && outer.start_line <= inner.start_line && inner.end_line <= outer.end_line;

export function shareLines(one: Placed, other: Placed): boolean {
  const others = other.statuses.map(citedOf);
  return one.statuses.map(citedOf).some((a) => a && others.some((b) => b?.path === a.path && linesOverlap(a, b)));
}
