// What a ledger's entries say, in whole sentences. Every format uses the same words.
import type { Cause, Intact, Place, Stale, Status } from '../../model/citation.js';
import type { Decision, Unchecked } from '../../model/report.js';
import { counted, grouped, quote } from '../../text/phrases.js';
import type { Entry, Standing } from '../ledger/entry.js';
import { describePlace, describePosition, nameOfTarget } from '../place.js';
import { changeOf } from '../status.js';
import { describeCaveat, describeLoss } from './fate.js';
import { describeCause, describeMinorEdits } from './grade.js';

const MAX_CAUSES = 3;
const NOUNS = { code: 'code', path: 'code', text: 'text', artifact: 'value' };

export const SHALLOW_CLONE: Unchecked = {
  pointer: '',
  reason:
    'Some citations may be older than the history that was read, so earlier edits to their text were not seen. In a shallow clone, run `git fetch --unshallow`.',
};

/** What rests on a citation, such as `The claim "…" and the entity "…"`. */
export interface Resting {
  name: string;
  count: number;
}

/** `"src/pay.py:10-12"`: the place that a citation means. */
export function citedName({ citation: { target, symbol }, pin, review }: Standing): string {
  if (target.kind === 'path' && symbol !== undefined && !review) return quote(`${target.path}#${symbol}`, 200);
  const place = pin?.place ?? target;
  return place.kind === 'code' || place.kind === 'path' ? quote(nameOfTarget(place), 200) : nameOfTarget(place);
}

export function describeResting({ name, count }: Resting, standing: Standing, tense: 'present' | 'past' = 'present') {
  return `${name} ${tense === 'past' ? 'rested' : count === 1 ? 'rests' : 'rest'} on ${citedName(standing)}.`;
}

/** What became of a citation. `status` is its own, or that of one step. */
export function describeChange(standing: Standing, status: Status): string {
  const subject = `The cited ${NOUNS[standing.citation.target.kind]}`;
  if (status.state === 'stale') {
    const { loss, caveats = [] } = status;
    return sentences(describeLoss(subjectOfStale(standing, status) ?? subject, loss), ...caveats.map(describeCaveat));
  }
  if (status.state === 'ambiguous') {
    return `${subject} has moved, and several copies remain (${grouped(status.copies)} in ${quote(status.path)}).`;
  }
  if (!('now' in status)) return '';
  if (status.causes) {
    const more = status.causes.length - MAX_CAUSES;
    const rest = more > 0 ? [`So did ${counted(more, 'more thing')} that it rests on.`] : [];
    return [
      ...status.causes.slice(0, MAX_CAUSES).map((cause) => describeCause({ ...cause, name: withoutValues(cause) })),
      ...rest,
    ].join(' ');
  }
  if (status.besideChange) {
    return `${subject} is unchanged, but this change edits other code of the function around it. Check that the new code does not bypass it.`;
  }
  if (status.minorEdits) return describeMinorEdits(status.minorEdits);
  if (status.state === 'reformatted')
    return `${subject} differs only in spacing, comments, quotes or optional punctuation.`;
  return `${subject} is now at ${status.cited ? newPlace(standing, status) : quote(status.now.path)}.`;
}

/**
 * Some causes are named by a whole line. A message goes where no edit does, so it has none of the line's values:
 * `dial(token, "abc")` is `dial…`.
 */
function withoutValues({ kind, name }: Cause): string {
  if (kind === 'owner') return name.replace(AFTER_NAME_OF_SECRET, '$1…');
  const kept = kind === 'order' ? (FIRST_NAME.exec(name)?.[0] ?? '') : name;
  return /^[\s():;{]*$/.test(name.slice(kept.length)) ? name : `${kept}…`;
}

const FIRST_NAME = /^(?:- (?:name|uses): |(?:if|not|for|while|with|return|await|const|let|var|export) )*\$?[\w.]*/;
const AFTER_NAME_OF_SECRET = /((?:pass|pwd|secret|token|key|credential)\w*)[\s"':=,>\]].*\w.*/is;

/** With no lines to link to, the sentence itself has to name the place. */
function subjectOfStale(standing: Standing, { cited }: Stale): string | undefined {
  const { id, defines, target } = standing.citation;
  if (defines && cited) return `The definition ${quote(defines)} in ${citedName(standing)}`;
  if (id === null) return `The path ${citedName(standing)}`;
  if (cited) return undefined;
  const place = standing.pin?.place ?? target;
  return `The cited ${NOUNS[target.kind]} at ${place.kind === 'artifact' ? describePlace(place, 'bare') : citedName(standing)}`;
}

function newPlace({ citation, pin }: Standing, { now, cited }: Intact): string {
  const old = pin?.place ?? (citation.target as Place);
  const withoutNumbers = (place: Place): string => describePosition(place).replace(/\d[\d,]*/g, '');
  // The new name of a member or a column would quote the cited file.
  const isRenamed = now.kind === 'artifact' && withoutNumbers(now) !== withoutNumbers(old);
  const position = isRenamed ? `line ${cited.start_line}, under another name` : describePosition(now, 'bare');
  return now.path === old.path ? position : `${position} of ${quote(now.path)}`;
}

/** The arguments of the commands that settle a citation in doubt. */
export interface Ways {
  accept?: string;
  resolve?: string;
  drop?: string;
}

export function adviseOnDoubt({ accept, resolve, drop }: Ways): string {
  const ifGone = drop && `If it no longer exists, run \`evidence-check drop ${drop}\`.`;
  if (accept === undefined) return sentences(IF_MOVED, ifGone);
  const [command, needsPlace] = [`\`evidence-check accept ${accept}\``, accept.endsWith(AT)];
  if (resolve !== undefined) {
    return `If the finding is fixed, run \`evidence-check resolve ${resolve}\`. If it still applies, ${needsPlace ? 'say where:' : 'run'} ${command}.`;
  }
  if (!needsPlace) return `Correct what is no longer true, then run ${command}.`;
  return ifGone
    ? `If its evidence is elsewhere, say where: ${command}. ${ifGone}`
    : `Remove what is no longer true, or say where its evidence is now: ${command}.`;
}

/** For a citation that is in no doubt. `accept` and `document` are as the commands take them. */
export function adviseOnNotice(
  { review, isLostBySquash }: Entry,
  status: Status,
  accept: string,
  document: string,
): string {
  const [accepting, refreshing] = [`\`evidence-check accept ${accept}\``, `\`evidence-check refresh ${document}\``];
  if (status.state === 'ambiguous') return `Say which is meant: ${accepting}.`;
  if (isLostBySquash) return `Run ${review ? `${accepting} again` : refreshing}.`;
  return changeOf(status) === 'context-changed' ? '' : `Nothing needs doing; ${refreshing} writes the new place.`;
}

const IF_MOVED = 'If it is elsewhere, correct its repository_path or fully_qualified_name.';

export const AT = ' --at PATH:START-END';

export function describeReaffirmed(standing: Standing, how: 'same words' | 'new words' | 'finding'): string {
  return how === 'finding'
    ? `This change says that the finding still applies, at ${citedName(standing)}.`
    : `This change reaffirms the statement in ${how === 'new words' ? how : `the ${how}`}, for the code at ${citedName(standing)}.`;
}

/** Who decided and why; empty when the review says neither. The name is only what the review's writer typed. */
export function whoAndWhy({ by, model, note }: Decision): string {
  if (model) return `The model ${quote(by ?? '')} decided that${note ? `: ${quote(note, 2000)}` : '.'}`;
  return sentences(
    by && `The review names ${quote(by)} (not verified).`,
    note && `The note says: ${quote(note, 2000)}`,
  );
}

export const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' ');

export function describeAmbiguous({ path, copies }: Extract<Status, { state: 'ambiguous' }>): string {
  return `The cited text moved, and ${quote(path)} now has ${grouped(copies)} copies of it; which is meant is not known.`;
}

export const LOST_BY_SQUASH = 'That was after this change recorded it, so a squash would leave it stale.';
