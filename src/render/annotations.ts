import { groupBy } from '../collections/groups.js';
import { type Cited, type Diagnostic, LEVEL_RANK, type Level, type Report } from '../model/report.js';
import { capitalised, counted, listed } from '../text/phrases.js';
import { clipped, plainText } from '../text/plain.js';
import { readableDifferences } from './differences.js';
import { type ChangeEntry, causeKey, placesOf } from './entries.js';
import { itemName, kindWordOf, nounsOf } from './nouns.js';
import { outlineOf, seriousDiagnostics } from './outline.js';
import { moreFields } from './wording.js';

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  start_column?: number;
  end_column?: number;
  level: Level;
  title: string;
  message: string;
}

/** One message at one place. Remarks at the same place are merged into one annotation. */
interface Remark extends Cited {
  column: number | null;
  level: Level;
  title: string;
  lines(): string[];
}

const MAX_TITLE = 200;
const MAX_REMARKS = 10;
const MAX_FIELDS = 10;
const MAX_VALUE = 300;

/**
 * `all` have one cause. One diagnostic gets a remark on its document's line, and another on the code.
 * Ten claims that rest on one changed constant share a single remark, on that constant.
 */
function* remarksOn(all: readonly Diagnostic[]): Generator<Remark> {
  const first = all[0] as Diagnostic;
  const { path, line, column, edit, level, rule: title, message } = first;
  const diff = edit ? ['', ...edit.split('\n')] : [];
  const places = placesOf(first).filter(
    (place) => !(place.path === path && place.start_line === line && place.end_line === line),
  );
  if (path !== null && line !== null && (all.length === 1 || places.length === 0)) {
    const lines = () => [message, ...(places.length === 0 ? diff : [])];
    yield { path, start_line: line, end_line: line, column, level, title, lines };
  }
  const linesOf = (one: Diagnostic): string[] =>
    one.path === null
      ? [one.message]
      : [one.message, `Cited by ${one.path}${one.line === null ? '' : `:${one.line}`}.`];
  const more = all.length > MAX_REMARKS ? [`… and ${counted(all.length - MAX_REMARKS, 'other')} with this cause.`] : [];
  const lines = () => [...all.slice(0, MAX_REMARKS).flatMap(linesOf), ...more, ...diff];
  for (const place of places) yield { ...place, column: null, level, title, lines };
}

function* remarksOnChange({ document: { path }, change }: ChangeEntry): Generator<Remark> {
  const { line, kind, collection, note } = change;
  if (line === null || kind === 'removed' || kind === 'not_examined') return;
  const title = `${capitalised(nounsOf(collection)[0])} ${kindWordOf(change)}: ${itemName(change)}`;
  const lines = (): string[] => {
    const { first, more } = readableDifferences(change, MAX_FIELDS, MAX_VALUE);
    return [
      note === undefined ? title : `${title} (${note})`,
      ...first.map(({ field, values }) =>
        values ? `${field}: ${values[0] ?? '(none)'} → ${values[1] ?? '(none)'}` : `${field} differs`,
      ),
      ...moreFields(more),
    ];
  };
  yield { path, start_line: line, end_line: line, column: null, level: 'notice', title, lines };
}

function merged(all: readonly Remark[]): Annotation {
  const first = all[0] as Remark;
  const { path, start_line, end_line, column } = first;
  const titles = [...new Set(all.map((remark) => remark.title))];
  const paragraphs = new Set(all.slice(0, MAX_REMARKS).map((remark) => remark.lines().map(plainText).join('\n')));
  if (all.length > MAX_REMARKS) paragraphs.add(`… and ${counted(all.length - MAX_REMARKS, 'other')} at this place.`);
  return {
    path,
    start_line,
    end_line,
    ...(column !== null && { start_column: column, end_column: column }),
    level: all.reduce(
      (level, other) => (LEVEL_RANK[other.level] < LEVEL_RANK[level] ? other.level : level),
      first.level,
    ),
    title: clipped(plainText(listed(titles, 'and', 3)), MAX_TITLE),
    message: [...paragraphs].join('\n\n'),
  };
}

/** One annotation for each place, in the order in which the places first come. */
function onePerPlace(remarks: readonly Remark[]): Annotation[] {
  const places = groupBy(remarks, (one) => `${one.start_line}-${one.end_line}:${one.column}:${one.path}`);
  return Array.from(places.values(), merged);
}

/** Blocking diagnostics, then introduced errors, warnings and notices, then changes. The publisher caps them. */
export function annotationsOf(report: Report): Annotation[] {
  const outline = outlineOf(report);
  const changes = [outline.decisions, ...outline.changed].flatMap(({ entries }) =>
    entries.filter((entry) => 'document' in entry),
  );
  const annotated = seriousDiagnostics(outline).filter(
    ({ rule, level }) => level !== 'notice' || report.rules[rule]?.section !== 'summary',
  );
  const causes = groupBy(annotated, (diagnostic) => causeKey(diagnostic) ?? diagnostic);
  return [
    ...onePerPlace([...causes.values()].flatMap((all) => [...remarksOn(all)])),
    ...onePerPlace(changes.flatMap((change) => [...remarksOnChange(change)])),
  ];
}
