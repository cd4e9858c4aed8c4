// Why a cited file cannot be read, or a place selects nothing in it, in whole sentences.
import { isEncoding } from '../../json/decode.js';
import { pointerTo } from '../../json/pointer.js';
import type { BadQuote, FileFault, Miss } from '../../model/fate.js';
import { MAX_FILE_BYTES } from '../../model/snapshot.js';
import { counted, grouped, quote } from '../../text/phrases.js';
import { describePosition } from '../place.js';
import { describeMatches } from '../values/selector.js';

const MAX_PATH_SHOWN = 300;
const NAME_THE_ENCODING =
  'Name its "encoding" in the anchor, as in `anchor --encoding windows-1252`, or save it as UTF-8.';
const NEEDS_A_COLUMN = 'so that row is not an object and the anchor needs a "column".';
const BAD_QUOTES: Record<BadQuote, string> = {
  'never-closed': 'a quote that is never closed',
  'text-after': 'text after a closing quote',
  'space-before': 'a space before an opening quote',
  'inside-cell': 'a quote inside a cell that is not quoted',
};

/** With the remedy. */
export function describeUnreadable(path: string, fault: FileFault, noun = 'file'): string {
  const file = `The ${noun} ${quote(path, MAX_PATH_SHOWN)}`;
  switch (fault.kind) {
    case 'missing':
      return `${file} does not exist. Correct the path, or commit the file.`;
    case 'directory':
      return `${file} is a folder. Cite a file inside it.`;
    case 'symlink':
      return `${file} is a symlink or lies below one, and links are never followed. Cite the file that it points to.`;
    case 'submodule':
      return `${file} is a submodule or lies in one, which this repository does not hold. Cite it from its own repository.`;
    case 'too-large':
      return `${file} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB. Cite a smaller file.`;
    case 'lfs':
      return `${file} is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file.`;
    case 'nul':
      return `${file} is not text: it has NUL bytes, as binary files and UTF-32 do, and UTF-16 with no byte order mark. Save it as UTF-8, or cite another file.`;
    case 'unsteady':
      return `${file} changed as it was read. Run again.`;
    case 'undecodable': {
      const remedy = fault.isNamed ? 'Correct "encoding".' : 'Save it as UTF-8.';
      return isEncoding(fault.encoding)
        ? `${file} is not ${fault.encoding.toUpperCase()} text. ${remedy}`
        : `${file} cannot be read as ${quote(fault.encoding)}, which is no known encoding. ${remedy}`;
    }
    case 'inexact-number':
      return `${file} has a number in the selected value that a double cannot hold, so the value has no RFC 8785 text. Write the number as a string, or cite its line with a code anchor.`;
    case 'raw-column-names':
      return `${file} has column names that are not UTF-8. ${NAME_THE_ENCODING}`;
    case 'raw-value':
      return `${file} is not UTF-8 at ${describePosition(fault.place)}. ${NAME_THE_ENCODING}`;
    case 'raw-match':
      return `${file} is not UTF-8, so the row where ${describeMatches(fault.matches, 'is')} cannot be picked. ${NAME_THE_ENCODING}`;
    case 'too-many-layouts':
      return `${file} is cited with over ${fault.limit} delimiters and header rows. Split it, one table a file.`;
    case 'not-json':
      return `${file} is not strict JSON at line ${fault.line}, column ${fault.column}. ${fault.detail} Or cite its lines with a code anchor.`;
    case 'not-json-lines':
      return `${file} is not JSON Lines: line ${fault.line} is not one JSON value (column ${fault.column}). ${fault.detail} Or cite its lines with a code anchor.`;
    case 'bad-row':
      return `${file} is not an RFC 4180 table: the row at line ${fault.line} has ${BAD_QUOTES[fault.quote]}. Quote the cell and double the quotes in it, or cite its lines with a code anchor.`;
  }
}

/** `suggestion` is a name that the author may have meant. */
export function describeMiss(path: string, miss: Miss, suggestion: string | null = null): string {
  const sentence = missIn(`The file ${quote(path, MAX_PATH_SHOWN)}`, miss);
  return suggestion === null ? sentence : `${sentence} Did you mean ${quote(suggestion)}?`;
}

function missIn(file: string, miss: Miss): string {
  switch (miss.kind) {
    case 'missing':
      return `${file} does not exist.`;
    case 'directory':
      return `${file} is a folder.`;
    case 'too-short': {
      const size = counted(miss.size, miss.place.kind === 'code' ? 'line' : 'character');
      const hint = miss.hasLoneCr ? ' (git does not count a lone CR as a line end: convert them to LF)' : '';
      return `${file} has ${size}${hint}, so it has no ${describePosition(miss.place)}.`;
    }
    case 'backwards':
      return `${file} has no ${describePosition(miss.place)}: the range ends before it starts.`;
    case 'blank': {
      const remedy = miss.place.kind === 'artifact' ? ': cite the row or object that holds it' : '';
      return `${file} is empty or only white space at ${describePosition(miss.place)}, which is no evidence${remedy}.`;
    }
    case 'needs-row':
      return `${file} is read by rows, and the anchor has no "row".`;
    case 'needs-pointer':
      return `${file} is JSON, which takes a "pointer" and no "row" or "column".`;
    case 'needs-column':
      return `${file} is a table, which takes a "column" and no "pointer".`;
    case 'column-in-json-lines':
      return `${file} is JSON Lines, which takes no "column": write "pointer": ${quote(pointerTo('', miss.column))}.`;
    case 'bad-pointer':
      return `${file} has nothing at ${quote(miss.pointer)}, which is not an RFC 6901 pointer.`;
    case 'no-value': {
      const list = miss.listLength === undefined ? '' : `: the list has ${counted(miss.listLength, 'item')}`;
      return `${file} has nothing at ${quote(miss.pointer)}${list}${miss.row ? ` (row ${grouped(miss.row)})` : ''}.`;
    }
    case 'no-header':
      return `${file} has no header at or after line ${grouped(miss.line)}.`;
    case 'no-row':
      return `${file} has ${counted(miss.rows, 'data row')}, so it has no row ${grouped(miss.row)}.`;
    case 'no-match':
      return `${file} has no row where ${describeMatches(miss.matches, 'is')}.`;
    case 'several-matches':
      return `${file} has several rows where ${describeMatches(miss.matches, 'is')}, and "row" must select exactly one.`;
    case 'no-column':
      return `${file} has no column ${quote(miss.column)}.`;
    case 'no-member':
      return `${file} has no line with the member ${quote(miss.column)}.`;
    case 'several-columns':
      return `${file} has several columns named ${quote(miss.column)}.`;
    case 'repeated-columns':
      return `${file} has several columns of one name, ${NEEDS_A_COLUMN}`;
    case 'ragged': {
      const so = miss.column === undefined ? NEEDS_A_COLUMN : `and none under ${quote(miss.column)}.`;
      return `${file} has ${counted(miss.cells, 'cell')} in row ${grouped(miss.row)} for ${counted(miss.columns, 'column')}, ${so}`;
    }
  }
}
