// Chooses the text that a decision is about. It never guesses.

import { readExcerpt, suggestionFor } from '../../citations/excerpt.js';
import { citedName } from '../../citations/problems.js';
import { placeNow, type Resolved } from '../../citations/resolved.js';
import { describeLoss } from '../../citations/words/fate.js';
import { describeMiss, describeUnreadable } from '../../citations/words/file.js';
import { isIntact, type LinesPlace, type Place, type Target } from '../../model/citation.js';
import { listed } from '../../text/phrases.js';
import { Suggester } from '../../text/suggest.js';
import type { Subject, SubjectCitation } from './subjects.js';

export interface ChosenPlace {
  resolved: Resolved;
  place: Place;
}

export interface Refusal {
  refused: string;
}

const offeredPlace = ({ checked: { status } }: SubjectCitation): Target | undefined =>
  status ? placeNow(status) : undefined;

/** `command` starts the line that the user should run again with `--at`. A whole file has no text to decide on. */
export async function choosePlaces(
  subject: Subject,
  at: readonly LinesPlace[],
  command: string,
): Promise<ChosenPlace[] | Refusal> {
  const { citations, records } = subject;
  const mistake = citations.find(
    ({ checked, resolved }) => !resolved || checked.status === null || checked.status.state === 'invalid',
  );
  if (mistake) return { refused: mistake.checked.problems[0]?.message ?? '' };

  const lost = citations.filter((one) => !offeredPlace(one));
  const failing = citations.filter(({ checked: { status } }) => status && !isIntact(status));
  // The number of places that were given tells which citations they are for.
  const placed = at.length === 0 ? [] : [lost, failing, citations].find((some) => some.length === at.length);
  const withPlaces = (count: number): string => `\`${command}${' --at PATH:START-END'.repeat(count)}\``;
  if (!placed) {
    const wanted = [lost, failing].find((some) => some.length > 0) ?? citations;
    const names = listed(wanted.map(({ resolved }) => citedName(resolved as Resolved)));
    return {
      refused: `Give one --at for ${wanted.length === 1 ? names : `each of ${names}, in that order`}: ${withPlaces(wanted.length)}.`,
    };
  }
  const chosen: ChosenPlace[] = [];
  for (const one of citations) {
    const resolved = one.resolved as Resolved;
    const place = at[placed.indexOf(one)] ?? offeredPlace(one);
    if (!place)
      return { refused: `${lost.map(whyLost).join(' ')} Say where its evidence is now: ${withPlaces(lost.length)}.` };
    if (place.kind === 'path') continue;
    const there = await readExcerpt(records.side.tree, place);
    if (there.state === 'unreadable') return { refused: describeUnreadable(place.path, there.unreadable) };
    if (there.state !== 'found')
      return { refused: describeMiss(place.path, there.miss, suggestionFor(there, new Suggester())) };
    chosen.push({ resolved, place });
  }
  return chosen;
}

function whyLost({ checked: { status, unchecked }, resolved }: SubjectCitation): string {
  if (status?.state !== 'stale') return unchecked[0]?.reason ?? '';
  return `${describeLoss(`What it cites at ${citedName(resolved as Resolved)}`, status.loss).slice(0, -1)}, and nothing evidently took its place.`;
}
