// A finding together with what became of its anchors.
import type { BaseEntry, Entry, Ledger, Standing } from '../../citations/ledger/entry.js';
import { baseEntriesOf } from '../../citations/ledger/step.js';
import { linesOverlap, targetKey } from '../../citations/place.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { citedOf, isSound, placeNow, stands } from '../../citations/status.js';
import { remembered } from '../../collections/memo.js';
import { type Intact, isIntact, type Status } from '../../model/citation.js';
import type { Cited } from '../../model/report.js';
import type { Files, Sides } from '../../model/side.js';
import { citing } from './citations.js';
import type { FindingRow, FindingsDoc } from './document.js';
import { followFile, pathNow, statusOfFile, wholeFileOf } from './whole-file.js';

export interface Located<S extends Standing = Standing> extends FindingRow {
  /** One of each for each anchor; none where no other file may be read. */
  anchors: S[];
  /** A finding on a whole file has one, for that file. */
  statuses: Status[];
  /** That file. */
  file?: string;
  /** The review that says which text its anchors mean. */
  review: Stored<Review> | null;
}

/** `standings` are those of the document's anchors, in their order. */
export function locate<S extends Standing>(rows: readonly FindingRow[], standings: readonly S[]): Located<S>[] {
  let next = 0;
  return rows.map(({ finding, pointer }) => {
    const anchors = standings.slice(next, next + finding.anchors.length);
    next += anchors.length;
    const review = anchors.find((one) => one.review)?.review ?? null;
    return { finding, pointer, anchors, statuses: anchors.map(({ status }) => status), review };
  });
}

/** Gives each finding on a whole file that file, and a status for it. */
export async function withWholeFiles<S extends Standing>(
  findings: Located<S>[],
  { root }: FindingsDoc,
  side: Files,
): Promise<Located<S>[]> {
  const written = new Set(findings.flatMap(({ finding }) => wholeFileOf(finding, root) ?? []));
  const now = new Map(await Promise.all([...written].map(async (path) => [path, await pathNow(path, side)] as const)));
  return findings.map((one) => {
    const file = now.get(wholeFileOf(one.finding, root) as string);
    return file === undefined ? one : { ...one, file, statuses: [statusOfFile(file, side.tree)] };
  });
}

export const findingsIn = (doc: FindingsDoc, { entries }: Ledger): Located<Entry>[] => locate(doc.data.rows, entries);

/** The findings of a document of the base, with their anchors where the base has them, or followed to the head. */
export async function locateBaseFindings(
  doc: FindingsDoc,
  sides: Sides,
  at: keyof Sides,
): Promise<Located<BaseEntry>[]> {
  const entries = await baseEntriesOf(citing.documentOf(doc), sides);
  const located = await withWholeFiles(locate(doc.data.rows, entries), doc, sides.base);
  if (at === 'base') return located;
  const follow = remembered((path: string) => followFile(path, sides.base.tree, sides.head));
  const atHead = located.map(async (one) => {
    // The head may have changed or deleted a review of the base.
    if (!one.file) return { ...one, statuses: one.anchors.map(({ atHead }) => atHead), review: null };
    const { file, status } = await follow(one.file);
    return { ...one, file, statuses: [status] };
  });
  return Promise.all(atHead);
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
