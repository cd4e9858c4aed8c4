// The lines that findings about secrets cite. They are known by their text, so they stay hidden in any revision.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Citation, CitingDocument, Origin, Place } from '../../model/citation.js';
import type { Side } from '../../model/side.js';
import { readCited } from '../cited-file.js';
import { readExcerpt } from '../excerpt.js';
import { recordsOf } from '../ledger/records.js';
import { textMeantBy } from '../ledger/source.js';
import { standingsOf } from '../ledger/standing.js';
import { type Edit, editSince, placeShown, type Since } from './edits.js';

async function linesAt({ tree, place }: Origin): Promise<string[]> {
  const [excerpt, file] = await Promise.all([readExcerpt(tree, place), readCited(tree, place.path)]);
  if (excerpt.state !== 'found' || 'unreadable' in file) return [];
  const lines = file.lines(excerpt.cited.start_line - 1, excerpt.cited.end_line).split('\n');
  // A closing bracket is no secret, and every file has one.
  return lines.map((line) => line.trim()).filter((line) => /[^\s[\]{}(),;]/.test(line));
}

/** The lines that some citations of a document meant, and those that stand in their place on this side. */
export async function linesCitedBy(citations: Citation[], document: CitingDocument, side: Side): Promise<string[]> {
  const standings = await standingsOf(await recordsOf(document, side), citations, { isDeep: () => true, base: null });
  const lines = standings.map(async (standing) => {
    const { citation, status } = standing;
    const place = status.state === 'never-held' ? citation.target : placeShown(status);
    const origins = [await textMeantBy(standing, side), place && place.kind !== 'path' && { tree: side.tree, place }];
    return Promise.all(origins.map((origin) => (origin ? linesAt(origin) : [])));
  });
  return (await Promise.all(lines)).flat(2);
}

/** Tests a line. The base counts too, since the change that takes out a secret often takes out its finding. */
export async function secretsOn(side: Side, base: Side | null | undefined): Promise<(line: string) => boolean> {
  const known = await Promise.all([side.secretLines(), base?.secretLines()]);
  return (line) => known.some((lines) => lines?.has(line.trim()));
}

const editsOn = rememberedWeakly((_side: Side) => new Map<string, Promise<Edit | null>>());

/** An edit with its secrets hidden. It is made once for a place, which in a minified file every finding cites. */
export function safeEdit(since: Since, side: Side, base: Side | null, place?: Place | null): Promise<Edit | null> {
  const key = JSON.stringify([since.tree.commit, since.text?.place, since.status, place]);
  return remember(editsOn(side), key, async () => editSince(since, side.tree, await secretsOn(side, base), place));
}
