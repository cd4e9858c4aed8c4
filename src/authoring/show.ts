import type { ScanAge } from '../model/tools.js';
import { redact } from '../text/credentials.js';
import { capped, indented } from '../text/lines.js';
import { counted, shellWord } from '../text/phrases.js';
import { plainText } from '../text/plain.js';
import type { AuthoringContext } from './context.js';
import {
  type CheckedItem,
  type CitedPlace,
  checkedItems,
  describeCitation,
  describeSettled,
  headingOf,
} from './items.js';
import { expectFormat, formatsWith, toolsOf, usableDocument } from './tools.js';
import { unknownName } from './unknown-name.js';

const MAX_LINES_IN_OVERVIEW = 8;
const MAX_SHARED_LINE = 80;

type ShownPlace = Omit<CitedPlace, 'read'> & { text: string | null };

export interface Shown {
  document: string;
  /** For a whole package. */
  scan?: ScanAge;
  items: (Pick<CheckedItem, 'kind' | 'id' | 'title' | 'details' | 'dismissal' | 'resolution'> & {
    citations: ShownPlace[];
  })[];
}

export async function show(path: string, id: string | undefined, context: AuthoringContext): Promise<Shown> {
  const reading = await context.side.read(path);
  expectFormat(reading, formatsWith('items'), 'show');
  const statements = await checkedItems(reading, context);
  const chosen = statements.filter(({ names, isListed }) => (id === undefined ? isListed : names.includes(id)));
  if (id !== undefined && chosen.length === 0) {
    const keysByTitle = new Map(statements.flatMap((one) => (one.id === null ? [] : [[one.title, one.id]])));
    const known = new Set(statements.flatMap(({ names }) => names));
    throw unknownName('id, key or identity', id, known, [path], keysByTitle);
  }
  const withText = async ({ read, ...place }: CitedPlace): Promise<ShownPlace> => ({ ...place, text: await read() });
  const items = chosen.map(async ({ kind, id, title, details, dismissal, resolution, citations }) => ({
    ...{ kind, id, title, details, dismissal, resolution },
    citations: await Promise.all(citations.map(withText)),
  }));
  const scan = id === undefined && (await (await toolsOf(reading.format)).age?.(usableDocument(reading), context.side));
  return { document: path, ...(scan && { scan }), items: await Promise.all(items) };
}

/** A whole document is an overview: a few lines for each item, where one item alone is printed in full. */
export function describeShown({ document, items }: Shown, isOverview: boolean): string[] {
  if (items.length === 0) return [`${document} has no findings, claims or evidence.`];
  const isWide = ({ text }: ShownPlace): boolean =>
    isOverview && (text?.split('\n').length ?? 0) > MAX_LINES_IN_OVERVIEW;
  const lines = items.flatMap((item, index) => [
    ...(index === 0 ? [] : ['']),
    headingOf(item),
    ...indented(describeSettled(item)),
    ...indented(describeDetails(item.details)),
    ...indented(item.citations.flatMap((place) => describePlace(place, isWide(place)))),
  ]);
  const wide = items.flatMap(({ citations }) => citations.filter(isWide)).length;
  if (wide === 0) return lines;
  const cut = `${counted(wide, 'citation has', 'citations have')} more than ${MAX_LINES_IN_OVERVIEW} lines, of which only the first is printed.`;
  return [...lines, '', `${cut} To read one, run \`evidence-check show ${shellWord(document)} ID\`.`];
}

/** Short ones share a line. */
function describeDetails(details: Record<string, string>): string[] {
  const lines = Object.entries(details).map(([name, text]) => `${name}: ${text}`);
  return lines.length > 1 && lines.join().length < MAX_SHARED_LINE ? [lines.join('; ')] : lines;
}

function describePlace(place: ShownPlace, isCut: boolean): string[] {
  const { state, note, text, start_line } = place;
  const isEvidence = ['holds', 'moved', 'reformatted', 'minor-edit', 'affected', 'unverifiable'].includes(state);
  const warning = text === null || isEvidence ? [] : ['This is what stands there now, and not the cited evidence:'];
  const excerpt = text === null ? [] : numberedLines(text, start_line ?? 1);
  return [
    describeCitation(place),
    ...indented([...(note === null ? [] : [note]), ...warning, ...(isCut ? capped(excerpt, 1) : excerpt)]),
  ];
}

function numberedLines(text: string, firstLine: number): string[] {
  const count = text.split('\n').length;
  const lines = redact(text).split('\n');
  const width = String(firstLine + count - 1).length;
  // A redacted private key takes its line breaks with it, and the numbers after it would be wrong.
  const lastNumbered = lines.length === count ? count : lines.findIndex((line) => line.includes('[redacted]'));
  return lines.map((line, at) => {
    const number = at <= lastNumbered ? String(firstLine + at) : '';
    return `${number.padStart(width)} | ${plainText(line.replaceAll('\t', '    '))}`;
  });
}
