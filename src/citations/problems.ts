// What every citing format says in the same words.

import { repeatsAmong } from '../collections/groups.js';
import { remember, rememberedWeakly } from '../collections/memo.js';
import { isIntact, type Stale, type Status, type Target } from '../model/citation.js';
import type { FileFault } from '../model/fate.js';
import type { Citing, Doc, FormatName, Side, Verification, VerifyContext } from '../model/format.js';
import type { Problem } from '../model/problem.js';
import type { Cited, Decision, Unchecked } from '../model/report.js';
import { grouped, quote, shellWord } from '../text/phrases.js';
import { isSameFile } from './follow-path.js';
import { nameOfTarget } from './place.js';
import { placeNow, type Standing } from './resolved.js';
import type { Review } from './reviews/review.schema.js';
import { describeCaveat, describeNotSearched, describeStale } from './words/fate.js';
import { describeUnreadable } from './words/file.js';

export type About = Omit<Problem, 'rule' | 'message'>;

export const SHALLOW_CLONE: Unchecked = {
  pointer: '',
  reason:
    'Some citations may be older than the history that was read, so earlier edits to their text were not seen. In a shallow clone, run `git fetch --unshallow`.',
};

/** `"src/pay.py:10-12"`: the place that a citation means. */
export function citedName({ citation: { target, symbol }, pin, review }: Standing): string {
  if (target.kind === 'path' && symbol !== undefined && !review) return quote(`${target.path}#${symbol}`, 200);
  const place = pin?.place ?? target;
  return place.kind === 'code' || place.kind === 'path' ? quote(nameOfTarget(place), 200) : nameOfTarget(place);
}

export function unreadableCitation(
  path: string,
  unreadable: FileFault,
  about: About,
): { problem: Problem; unchecked: Unchecked } {
  const message = describeUnreadable(path, unreadable, 'cited file');
  return {
    problem: { ...about, rule: 'citation/unreadable', message },
    unchecked: { pointer: about.pointer, reason: message },
  };
}

/** What a status leaves unchecked, and the problem if nothing at all could be checked. */
export function notChecked(status: Status, about: About): Verification {
  const { pointer } = about;
  const only = (reason: string): Verification => ({ problems: [], unchecked: [{ pointer, reason }] });
  switch (status.state) {
    case 'unreadable': {
      const { problem, unchecked } = unreadableCitation(status.path, status.unreadable, about);
      return { problems: [problem], unchecked: [unchecked] };
    }
    case 'not-searched': {
      const reason = describeNotSearched(status);
      const message = `${reason} Look at the file yourself, and cite the path and place where the text is now.`;
      return { ...only(reason), problems: [{ ...about, rule: 'citation/unverifiable', message }] };
    }
    case 'ambiguous':
      return only(
        `The cited text moved, and ${quote(status.path)} now has ${grouped(status.copies)} copies of it; which is meant is not known.`,
      );
    default:
      return isIntact(status) && status.caveats
        ? only(status.caveats.map(describeCaveat).join(' '))
        : { problems: [], unchecked: [] };
  }
}

const NOUNS = { code: 'code', path: 'code', text: 'text', artifact: 'value' };

/** What became of a citation, as a message and as its detail. `subject` names what rests on it, and `advice` ends only the message. */
export function describeFate(
  { subject, place, target }: { subject: string; place: string; target: Target },
  fate: string,
  advice = '',
): Pick<Problem, 'message' | 'detail'> {
  const message = `${subject} ${place}, which ${fate}${advice && ` ${advice}`}`;
  return { message, detail: `The cited ${NOUNS[target.kind]} ${fate}` };
}

/** These complete "The cited code …". */
export const BESIDE_CHANGE =
  'is unchanged, but this change edits other code of the function around it. Check that the new code does not bypass it.';

export const staleFate = (stale: Stale): string => describeStale('', stale).trimStart();

/** The arguments of `accept` or `dismiss`, for the statuses of all that one id cites. */
export function acceptArguments(name: string, statuses: readonly Status[]): string {
  return name + ' --at PATH:START-END'.repeat(statuses.filter((status) => !placeNow(status)).length);
}

const sharedIdsAmong = new WeakMap<readonly unknown[], Set<string>>();

const matchedOn = rememberedWeakly(async (side: Side) => new Set(await side.matchedPaths()));

/** How a command line names an id of this document: `FILE#ID` where the id alone would be misread or not found. */
export async function idNamer<D>(
  { path }: Doc<D>,
  citing: Citing<D>,
  side: Side,
  format: FormatName<D>,
): Promise<(id: string) => string> {
  const [documents, matched] = await Promise.all([side.documents(format), matchedOn(side)]);
  const idsOf = (doc: Doc<D>): string[] => [
    ...new Set(citing.citations(doc).flatMap((one) => (one.home ? [] : one.id))),
  ];
  const sharedIds = (): Set<string> =>
    new Set(repeatsAmong(documents.flatMap(idsOf), (id) => id).map(({ key }) => key));
  return (id) => {
    const needsFile =
      !matched.has(path) || id.startsWith('-') || remember(sharedIdsAmong, documents, sharedIds).has(id);
    return shellWord(needsFile ? `${path}#${id}` : id);
  };
}

export function decisionOf({ by, note, reason, until }: Review): Decision {
  return { ...(by && { by }), ...(note && { note }), ...(reason && { reason }), ...(until && { until }) };
}

/** A sentence with who decided and why, after a space; empty when the review says neither. */
export function whoAndWhy({ by, note }: Decision): string {
  if (note) return ` ${by ? `${quote(by)} notes` : 'The note says'}: ${quote(note, 2000)}`;
  return by ? ` ${quote(by)} decided that.` : '';
}

/** A squash keeps only the head's layout, and a review holds the hash of an earlier one. After a space, or empty. */
export function squashWarning({ review, status }: Standing): string {
  if (!review || status.state !== 'reformatted') return '';
  return ' The code was reformatted after its review was written: decide again before a squash, or it will be stale.';
}

/** The lines to annotate for a decision: those of the cited code, when this change also edits its file. */
export async function editedLines(
  status: Status,
  { side, change }: Pick<VerifyContext<unknown>, 'side' | 'change'>,
): Promise<{ cited?: Cited }> {
  const cited = 'cited' in status ? status.cited : null;
  return cited && change && !(await isSameFile(change.base.tree, side.tree, cited.path)) ? { cited } : {};
}
