// Reaches a format's tools without knowing the format.
import { allPaths } from '../check/discover.js';
import type { Reading } from '../check/reading.js';
import type { DocumentSide } from '../check/side.js';
import { FORMATS } from '../formats/registry.js';
import { locate } from '../json/positions.js';
import type { Doc } from '../model/document.js';
import { CannotRun } from '../model/errors.js';
import type { Format } from '../model/format.js';
import type { Problem } from '../model/problem.js';
import type { Tools } from '../model/tools.js';
import { listed, quote, shellWord } from '../text/phrases.js';

export type ToolName = keyof Tools<unknown>;

export const formatsWith = (tool: ToolName): Format[] => FORMATS.filter(({ tools }) => tools?.includes(tool));

export async function toolsOf(format: Format | null): Promise<Tools<unknown>> {
  return (await (await format?.reader())?.tools?.()) ?? {};
}

/** For a format that `formatsWith` gives for this tool. */
export async function toolOf<T extends ToolName>(
  format: Format | null,
  name: T,
): Promise<NonNullable<Tools<unknown>[T]>> {
  const tool = (await toolsOf(format))[name];
  if (!tool) throw new Error(`The format ${format?.name} has no tool ${name}.`);
  return tool;
}

/** Throws unless the file is prose or strict JSON, in one of the formats that a command works on. */
export function expectFormat(reading: Reading, formats: readonly Format[], command: string): void {
  const { path, source, format, refusal } = reading;
  if (source.json === null && refusal) throw refused(reading, refusal);
  if (format && formats.includes(format)) return;
  const found = format ? `in the format ${format.name}` : 'in no known format';
  const expected = listed(
    formats.map(({ name }) => name),
    'or',
  );
  throw new CannotRun(`${quote(path)} is ${found}; \`${command}\` works on ${expected}.`);
}

/** Throws when the document is refused. */
export function usableDocument(reading: Reading): Doc<unknown> {
  if (reading.refusal) throw refused(reading, reading.refusal);
  return reading.doc as Doc<unknown>;
}

function refused({ path, source }: Reading, problem: Problem): CannotRun {
  const position = problem.position ?? (source.json && locate(source.json, [problem])[0]);
  const place = position ? `${path}:${position.line}:${position.column}` : path;
  return new CannotRun(
    `${place} is refused: ${problem.message} \`evidence-check validate ${shellWord(path)}\` lists every error.`,
  );
}

export const notSearched = (path: string): string =>
  `Not searched: ${path} is refused. \`evidence-check validate ${shellWord(path)}\` says why.`;

/** The documents that cite code. A file that is not JSON counts as refused, since it may be one. */
export async function citingDocuments(
  side: DocumentSide,
  more: readonly string[] = [],
): Promise<{ usable: Reading[]; refused: Reading[] }> {
  const formats = formatsWith('items');
  const paths = new Set([...(await allPaths(side)), ...more]);
  const readings = await Promise.all([...paths].map((path) => side.read(path)));
  const cites = await Promise.all(
    readings.map(async ({ format, source, doc }) => {
      if (!format?.prose || !doc) return format ? formats.includes(format) : !source.json;
      return Boolean((await format.reader()).citing?.documentOf(doc).citations.length);
    }),
  );
  const citing = readings.filter((_, index) => cites[index]);
  return { usable: citing.filter(({ refusal }) => !refusal), refused: citing.filter(({ refusal }) => refusal) };
}
