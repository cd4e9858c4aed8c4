import { redact } from '../text/credentials.js';
import { indented } from '../text/lines.js';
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
import { expectFormat, formatsWith } from './tools.js';
import { unknownName } from './unknown-name.js';

type ShownPlace = Omit<CitedPlace, 'read'> & { text: string | null };

export interface Shown {
  document: string;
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
  return { document: path, items: await Promise.all(items) };
}

export function describeShown({ document, items }: Shown): string[] {
  if (items.length === 0) return [`${document} has no findings, claims or evidence.`];
  return items.flatMap((item, index) => [
    ...(index === 0 ? [] : ['']),
    headingOf(item),
    ...indented(describeSettled(item)),
    ...indented(Object.entries(item.details).map(([name, text]) => `${name}: ${text}`)),
    ...indented(item.citations.flatMap(describePlace)),
  ]);
}

function describePlace(place: ShownPlace): string[] {
  const { state, note, text, start_line } = place;
  const isEvidence = ['holds', 'moved', 'reformatted', 'minor-edit', 'affected', 'unverifiable'].includes(state);
  const warning = text === null || isEvidence ? [] : ['This is what stands there now, and not the cited evidence:'];
  const excerpt = text === null ? [] : numberedLines(text, start_line ?? 1);
  return [describeCitation(place), ...indented([...(note === null ? [] : [note]), ...warning, ...excerpt])];
}

export function numberedLines(text: string, firstLine: number): string[] {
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
