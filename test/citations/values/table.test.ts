import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CitedFile } from '../../../src/citations/cited-file.js';
import { openArtifact } from '../../../src/citations/values/open.js';
import { readTable } from '../../../src/citations/values/table.js';
import { detectLayouts } from '../../../src/citations/values/table-layout.js';
import { readRecords } from '../../../src/citations/values/table-records.js';

const SEEDED = { seed: 4180, numRuns: 500 };
const awkward = fc.string({ unit: fc.constantFrom('a', '1', ' ', ',', ';', '\t', '"', '\n', 'é', '🧪', '#', '\\') });
const delimiters = fc.constantFrom(',', ';', '\t', '|', '§');

/** Writes rows as RFC 4180 does, and notes the lines that each one takes. */
function write({ titles, rows, delimiter, lineEnd, finalLineEnd }) {
  const lines = [...titles];
  const records = rows.map(({ cells, blanksBefore, quoteAll }) => {
    const needsQuotes = (cell) =>
      quoteAll || /["\n]/.test(cell) || cell.includes(delimiter) || cells.join().trim() === '';
    const text = cells.map((cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(delimiter);
    const start_line = lines.push(...['', '  '].slice(0, blanksBefore)) + 1;
    return { cells, start_line, end_line: lines.push(...text.split('\n')) };
  });
  return { text: lines.join(lineEnd) + (finalLineEnd ? lineEnd : ''), records };
}

test('what a writer writes is read back, cell for cell and line for line', () => {
  const row = fc.record({
    cells: fc.array(awkward, { minLength: 1, maxLength: 4 }),
    blanksBefore: fc.nat(2),
    quoteAll: fc.boolean(),
  });
  const table = fc.record({
    titles: fc.array(fc.constantFrom('Results', 'The "best" run', '', '"'), { maxLength: 2 }),
    rows: fc.array(row, { minLength: 1, maxLength: 6 }),
    delimiter: delimiters,
    lineEnd: fc.constantFrom('\n', '\r\n'),
    finalLineEnd: fc.boolean(),
  });
  fc.assert(
    fc.property(table, (written) => {
      const { text, records } = write(written);
      const layout = { delimiter: written.delimiter, header_row: written.titles.length + 1 };
      expect(readRecords(new CitedFile(text).text, layout)).toEqual(records);
    }),
    SEEDED,
  );
});

test('any text is refused with a cause, or is a table whose every value can be selected', () => {
  const noise = fc.string({ unit: fc.constantFrom('a', 'b', ',', ';', '"', '\n', '\r', ' '), maxLength: 30 });
  fc.assert(
    fc.property(noise, delimiters, fc.integer({ min: 1, max: 3 }), (text, delimiter, header_row) => {
      const table = readTable(new CitedFile(text).text, { delimiter, header_row });
      if (!('select' in table)) expect((table.unreadable ?? table.miss).kind).toMatch(/bad-row|no-header/);
      else for (const [selector, value] of table.values()) expect(table.select(selector)).toEqual({ value });
    }),
    SEEDED,
  );
});

test.each([
  ['id,auc\na,0.9\n', ',', 1],
  ['id\na\nb\n', ',', 1],
  ['id\tnote\na\tx, y\n', '\t', 1],
  ['id;auc\na;0,9\nb;0,8\n', ';', 1],
  ['a;b\n0,9;0,8\n0,7;0,6\n0,5;0,4\n', ';', 1],
  ['a;b;c\nx;0,9;0,8\ny;0,7;0,6\n', ';', 1],
  ['auc\n0,9\n0,8\n', ',', 1],
  ['Results\rid;auc\ra;0,9\r', ';', 2],
  ['screen;auc\n27" wide;0,9\n', ';', 1],
  [',auc\n0,0.9\n1,0.8\n', ',', 1],
  ['sep=;\nid;auc;n\na;0,9;1\n', ';', 2],
  ['Results, by fold\n\nid,auc,n\na,0.9,1\nb,0.8,2\n', ',', 3],
  ['Results,,\n,,\nid,auc,n\na,0.9,1\n', ',', 3],
])('the layout of %j is detected', (text, delimiter, header_row) => {
  expect(detectLayouts(new CitedFile(text))[0]).toEqual({ delimiter, header_row });
});

test('a file is parsed once for all its anchors', async () => {
  const file = new CitedFile('id,auc\na,0.9\n');
  const places = [{ row: 1 }, { row: 2, column: 'auc', delimiter: ',', header_row: 1 }];
  const [first, second] = await Promise.all(places.map((place) => openArtifact(file, 'runs.csv', place)));
  expect(first).toBe(second);
});
