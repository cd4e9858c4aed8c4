// Which lines a region means. Where the scanner quotes the code, the quote decides, and not the line numbers.
import type { CitedFile } from '../../../citations/cited-file.js';
import { occurrences } from '../../../citations/text/occurrences.js';
import { firstIndex } from '../../../collections/sorted.js';
import type { PhysicalLocation, Region } from './sarif.schema.js';

export interface Lines {
  start_line: number;
  end_line: number;
}

export type RegionMatch =
  /** `quoted`: the quote is there. `moved`: it is only there, and not where the scanner said. */
  | (Lines & { basis: 'quoted' | 'moved' | 'numbers' })
  /** `why` completes "The file …". */
  | { missing: 'location' | 'code'; why: string };

interface Quote {
  /** Without the white space around it. */
  text: string;
  /** The line on which `text` should start. */
  line: number;
  column: number;
  startsLine: boolean;
  endsLine: boolean;
  /** It may be a part of a line, but a whole line with this text is the likelier. */
  seemsWhole: boolean;
}

type Found = number | 'none' | 'several';

/** What gitleaks writes in place of a snippet when it is told to hide secrets. */
const WITHHELD = 'REDACTED';

export function matchRegion(file: CitedFile, { region, contextRegion }: PhysicalLocation): RegionMatch {
  const lines = region && linesOf(region);
  if (!region || !lines) return { missing: 'location', why: 'is named by the scanner, but no line of it is' };

  const around = contextRegion && linesOf(contextRegion);
  const context = around && quoteOf(contextRegion, around.start_line);
  const contextLine = context && lineOf(context, file);
  const shift = context && typeof contextLine === 'number' ? contextLine - context.line : null;
  if (around && (lines.start_line < around.start_line || lines.start_line > around.end_line)) {
    // Bandit does this for a long call, and its snippet is then some other line of the context.
    return shift === 0 || !context ? { ...lines, basis: 'numbers' } : notFound(contextLine);
  }

  const shifted = { start_line: lines.start_line + (shift ?? 0), end_line: lines.end_line + (shift ?? 0) };
  const quote = quoteOf(region, shifted.start_line);
  if (!quote && !context) return { ...lines, basis: 'numbers' };
  if (!quote && shift === null) return notFound(contextLine);
  const line = quote && lineOf(quote, file);
  if (!quote || line === quote.line) return { ...shifted, basis: shift ? 'moved' : 'quoted' };
  if (typeof line !== 'number') return notFound(line);
  return { start_line: line, end_line: line + lineBreaksIn(quote.text), basis: 'moved' };
}

function notFound(found: Found | null | undefined): RegionMatch {
  const where = found === 'several' ? 'has it in several other places' : 'does not have it elsewhere';
  return { missing: 'code', why: `lacks the code that the scanner quotes on the lines that it names, and ${where}` };
}

function linesOf({ startLine, endLine, endColumn, charLength, snippet }: Region): Lines | null {
  if (!startLine || startLine < 0) return null;
  // Qodana gives a length and no last line.
  const quoted = charLength ? lineBreaksIn(snippet?.text?.trimEnd() ?? '') : 0;
  // A region that ends in column 1 takes nothing of that line.
  const last = (endLine ?? startLine + quoted) - Number(endColumn === 1);
  return { start_line: startLine, end_line: Math.max(startLine, last) };
}

export const isQuoted = ({ region, contextRegion }: PhysicalLocation): boolean =>
  [region, contextRegion].some((one) => one && quoteOf(one, 1));

const lineBreaksIn = (text: string): number => text.split('\n').length - 1;

function quoteOf({ snippet, startColumn, endColumn, charOffset }: Region, line: number): Quote | null {
  const written = snippet?.text?.replace(/^\ufeff/, '').replaceAll('\r\n', '\n') ?? '';
  const text = written.trim();
  if (text === '' || text === WITHHELD) return null;
  const before = written.slice(0, written.length - written.trimStart().length);
  const endsLine = written.slice(before.length + text.length).includes('\n');
  const column = startColumn ?? 1;
  const startsLine = before !== '' || (endsLine && column === 1);
  const seemsWhole = endsLine || (startColumn ?? endColumn ?? charOffset) == null;
  return { text, line: line + lineBreaksIn(before), column, startsLine, endsLine, seemsWhole };
}

/** The line on which the quote starts: the expected one, or else that of its only copy. */
function lineOf(quote: Quote, file: CitedFile): Found {
  const whole = quote.seemsWhole ? search({ ...quote, startsLine: true, endsLine: true }, file) : 'none';
  return whole === 'none' ? search(quote, file) : whole;
}

function search(quote: Quote, file: CitedFile): Found {
  if (isOnItsLine(quote, file)) return quote.line;
  const lines = new Set<number>();
  for (const offset of occurrences(file, quote.text)) {
    if (!standsAt(offset, quote, file)) continue;
    lines.add(firstIndex(file.lineCount, (index) => file.offsetOfLine(index) > offset));
    if (lines.size > 1) return 'several';
  }
  return [...lines][0] ?? 'none';
}

function isOnItsLine(quote: Quote, file: CitedFile): boolean {
  const { text, line, column } = quote;
  const [start, end] = [file.offsetOfLine(line - 1), file.offsetOfLine(line)];
  // Trying the column first spares a search of a minified file's one line for each of its results.
  const atColumn = start + Math.max(column, 1) - 1;
  if (atColumn < end && file.text.startsWith(text, atColumn) && standsAt(atColumn, quote, file)) return true;
  const searched = file.text.slice(start, end + text.length - 1);
  for (let at = searched.indexOf(text); at !== -1; at = searched.indexOf(text, at + 1)) {
    if (standsAt(start + at, quote, file)) return true;
  }
  return false;
}

/** The text at this offset is the quote itself, and no part of a longer word or line. */
function standsAt(offset: number, { text, startsLine, endsLine }: Quote, file: CitedFile): boolean {
  const end = offset + text.length;
  const cutsWord = (at: number): boolean => at > 0 && /^\w\w$/.test(file.text.slice(at - 1, at + 1));
  const reachesEdge = (from: number, step: number): boolean => {
    let at = from;
    while (file.text[at] === ' ' || file.text[at] === '\t') at += step;
    return (file.text[at] ?? '\n') === '\n';
  };
  if (cutsWord(offset) || cutsWord(end)) return false;
  return (!startsLine || reachesEdge(offset - 1, -1)) && (!endsLine || reachesEdge(end, 1));
}
