import { redact } from '../text/credentials.js';
import { indented } from '../text/lines.js';
import { plainText } from '../text/plain.js';
import { expectFormat, type Scene } from './scene.js';
import {
  CITING_FORMATS,
  type CitedPlace,
  describeCitation,
  headingOf,
  type Statement,
  statementsOf,
} from './statement.js';
import { unknownName } from './unknown-name.js';

type ShownPlace = Omit<CitedPlace, 'read'> & { text: string | null };

export interface Shown {
  document: string;
  items: (Pick<Statement, 'kind' | 'id' | 'title' | 'details'> & { citations: ShownPlace[] })[];
}

export async function show(path: string, id: string | undefined, scene: Scene): Promise<Shown> {
  const reading = await scene.side.read(path);
  expectFormat(reading, CITING_FORMATS, 'show');
  const statements = await statementsOf(reading, scene);
  const chosen = statements.filter(({ names, isListed }) => (id === undefined ? isListed : names.includes(id)));
  if (id !== undefined && chosen.length === 0) {
    const keysByTitle = new Map(statements.flatMap((one) => (one.id === null ? [] : [[one.title, one.id]])));
    const known = new Set(statements.flatMap(({ names }) => names));
    throw unknownName('id, key or identity', id, known, [path], keysByTitle);
  }
  const withText = async ({ read, ...place }: CitedPlace): Promise<ShownPlace> => ({ ...place, text: await read() });
  const items = chosen.map(async ({ kind, id, title, details, citations }) => ({
    ...{ kind, id, title, details },
    citations: await Promise.all(citations.map(withText)),
  }));
  return { document: path, items: await Promise.all(items) };
}

export function describeShown({ document, items }: Shown): string[] {
  if (items.length === 0) return [`${document} has no findings, claims or evidence.`];
  return items.flatMap((item, index) => [
    ...(index === 0 ? [] : ['']),
    headingOf(item),
    ...indented(Object.entries(item.details).map(([name, text]) => `${name}: ${text}`)),
    ...indented(item.citations.flatMap(describePlace)),
  ]);
}

function describePlace(place: ShownPlace): string[] {
  const { state, note, text, start_line } = place;
  const isEvidence = ['holds', 'moved', 'unverifiable'].includes(state);
  const warning = text === null || isEvidence ? [] : ['This is what stands there now, and not the cited evidence:'];
  const excerpt = text === null ? [] : numbered(text, start_line ?? 1);
  return [describeCitation(place), ...indented([...(note === null ? [] : [note]), ...warning, ...excerpt])];
}

function numbered(text: string, firstLine: number): string[] {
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
