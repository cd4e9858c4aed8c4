// Chooses the text that a decision is about. It never guesses.
import { explainMiss, readExcerpt } from '../../citations/excerpt.js';
import { citedName } from '../../citations/problems.js';
import type { Resolved } from '../../citations/resolved.js';
import { isIntact, type LinesPlace, type Place } from '../../model/citation.js';
import { quote } from '../../text/phrases.js';
import { Suggester } from '../../text/suggest.js';
import type { Subject, SubjectCitation } from './subjects.js';

export interface Chosen {
  resolved: Resolved;
  place: Place;
}

export interface Refusal {
  refused: string;
}

const needsDeciding = ({ checked: { status } }: SubjectCitation): boolean => status === null || !isIntact(status);

const successorOf = ({ checked: { status } }: SubjectCitation): Place | undefined =>
  status?.state === 'stale' ? status.successor : undefined;

/** `command` starts the line that the user should run again with `--at`. A whole file has no text to decide on. */
export async function choosePlaces(
  subject: Subject,
  at: readonly LinesPlace[],
  command: string,
): Promise<Chosen[] | Refusal> {
  const { citations, records } = subject;
  const mistake = citations.find(
    ({ checked, resolved }) => !resolved || checked.status === null || checked.status.state === 'invalid',
  );
  if (mistake) return { refused: mistake.checked.problems[0]?.message ?? '' };

  const failing = citations.filter(needsDeciding);
  const lost = failing.filter((one) => !successorOf(one));
  const placed = at.length === 0 ? [] : [lost, failing, citations].find((some) => some.length === at.length);
  if (!placed) {
    return {
      refused: `It has ${failing.length} of ${citations.length} citations to place, and --at was given ${at.length} times. Give one for each, in the document's order.`,
    };
  }
  const chosen: Chosen[] = [];
  for (const one of citations) {
    const resolved = one.resolved as Resolved;
    const { status } = one.checked;
    const place = at[placed.indexOf(one)] ?? (status && isIntact(status) ? status.now : successorOf(one));
    if (!place)
      return {
        refused: `${whyLost(one, resolved)} Say where its evidence is now: \`${command}${' --at PATH:START-END'.repeat(lost.length)}\`.`,
      };
    if (place.kind === 'path') continue;
    const there = await readExcerpt(records.side.tree, place);
    if (there.state === 'unreadable') return { refused: `The file ${quote(place.path)} ${there.unreadable}.` };
    if (there.state !== 'found') return { refused: explainMiss(place.path, there, new Suggester()) };
    chosen.push({ resolved, place });
  }
  return chosen;
}

function whyLost({ checked: { status, unchecked } }: SubjectCitation, resolved: Resolved): string {
  if (status?.state !== 'stale') return unchecked[0]?.reason ?? '';
  return `What it cites at ${citedName(resolved)} ${status.what}, and nothing evidently took its place.`;
}
