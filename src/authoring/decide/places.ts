// Chooses the text that a decision is about. It never guesses.
import { readExcerpt, suggestionFor } from '../../citations/excerpt.js';
import type { Entry } from '../../citations/ledger/entry.js';
import { placeNow } from '../../citations/status.js';
import { hasConflictMarkers } from '../../citations/text/conflict-markers.js';
import { findDefinition } from '../../citations/text/symbols.js';
import { citedName } from '../../citations/words/entry.js';
import { describeLoss, describeUnresolved } from '../../citations/words/fate.js';
import { describeMiss, describeUnreadable } from '../../citations/words/file.js';
import { isIntact, type LinesPlace, type Place } from '../../model/citation.js';
import type { Snapshot } from '../../model/snapshot.js';
import { listed, quote } from '../../text/phrases.js';
import { Suggester } from '../../text/suggest.js';
import type { CheckedCitation } from '../checked.js';
import type { Subject } from './subjects.js';

export interface ChosenPlace {
  entry: Entry;
  place: Place;
}

/** A value of `--at`. */
export type GivenPlace = LinesPlace | { path: string; symbol: string };

export interface Refusal {
  refused: string;
}

/** A citation that was wrong when it was written is corrected in its document, and no review can stand in for that. */
export function mistakeIn({ citations }: Subject): string | undefined {
  return citations.find(({ entry: { status } }) => status.state === 'never-held' || status.state === 'invalid')
    ?.problems[0]?.message;
}

/** `command` starts the line that the user should run again with `--at`. A whole file has no text to decide on. */
export async function choosePlaces(
  subject: Subject,
  at: readonly GivenPlace[],
  command: string,
): Promise<ChosenPlace[] | Refusal> {
  const { citations, records } = subject;
  const mistake = mistakeIn(subject);
  if (mistake) return { refused: mistake };

  const lost = citations.filter(({ entry }) => !placeNow(entry.status));
  const failing = citations.filter(({ entry }) => !isIntact(entry.status));
  // The number of places that were given tells which citations they are for.
  const placed = at.length === 0 ? [] : [lost, failing, citations].find((some) => some.length === at.length);
  const withPlaces = (count: number): string => `\`${command}${' --at PATH:START-END'.repeat(count)}\``;
  if (!placed) {
    const wanted = [lost, failing].find((some) => some.length > 0) ?? citations;
    const names = listed(wanted.map(({ entry }) => citedName(entry)));
    return {
      refused: `Give one --at for ${wanted.length === 1 ? names : `each of ${names}, in that order`}: ${withPlaces(wanted.length)}.`,
    };
  }
  const chosen: ChosenPlace[] = [];
  for (const one of citations) {
    const given = at[placed.indexOf(one)];
    const place = given ? await linesOf(given, records.side.tree) : placeNow(one.entry.status);
    if (place && 'refused' in place) return place;
    if (!place)
      return { refused: `${lost.map(whyLost).join(' ')} Say where its evidence is now: ${withPlaces(lost.length)}.` };
    if (place.kind === 'path') continue;
    const there = await readExcerpt(records.side.tree, place);
    if (there.state === 'unreadable') return { refused: describeUnreadable(place.path, there.unreadable) };
    if (there.state !== 'found')
      return { refused: describeMiss(place.path, there.miss, suggestionFor(there, new Suggester())) };
    if (hasConflictMarkers(there.text))
      return { refused: `${quote(place.path)} has conflict markers there. Finish the merge first.` };
    chosen.push({ entry: one.entry, place });
  }
  return chosen;
}

async function linesOf(given: GivenPlace, tree: Snapshot): Promise<LinesPlace | Refusal> {
  if (!('symbol' in given)) return given;
  const { path, symbol } = given;
  const kind = tree.kind(path);
  if (kind === 'missing' || kind === 'directory') return { refused: describeMiss(path, { kind }) };
  const found = await findDefinition(tree, path, symbol);
  return 'unresolved' in found
    ? { refused: `${describeUnresolved(path, symbol, found.unresolved)} Give its lines, as --at PATH:START-END.` }
    : found;
}

function whyLost({ entry, unchecked }: CheckedCitation): string {
  if (entry.status.state !== 'stale') return unchecked[0]?.reason ?? '';
  return `${describeLoss(`What it cites at ${citedName(entry)}`, entry.status.loss)} Nothing evidently took its place.`;
}
