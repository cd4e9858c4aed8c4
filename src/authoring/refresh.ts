import type { Reading } from '../check/reading.js';
import { levelOf } from '../check/rules.js';
import type { ParsedJson } from '../model/json.js';
import type { Repair } from '../model/repair.js';
import { capped, indented } from '../text/lines.js';
import { counted } from '../text/phrases.js';
import type { AuthoringContext } from './context.js';
import { editedFile } from './edit-document.js';
import { expectFormat, formatsWith, toolOf } from './tools.js';

const MAX_LISTED = 100;

/** Its `files` start with the document itself, when that is edited. */
export type Refreshed = Repair & { path: string };

/** Works out the new bytes of each file, and writes none. */
export async function refresh(paths: readonly string[], context: AuthoringContext): Promise<Refreshed[]> {
  const readings = await Promise.all(paths.map((path) => context.side.read(path)));
  for (const reading of readings) expectFormat(reading, formatsWith('refresh'), 'refresh');
  return Promise.all(readings.map((reading) => refreshOne(reading, paths, context)));
}

async function refreshOne(reading: Reading, given: readonly string[], context: AuthoringContext): Promise<Refreshed> {
  const { side, head, repository } = context;
  const { path, format, doc, problems } = reading;
  const json = reading.source.json as ParsedJson;
  const repair = await (await toolOf(format, 'refresh'))(
    { path, root: side.rootOf(path), json, data: doc?.data, problems },
    {
      ...(await context.verifying(path)),
      head,
      isError: (problem) => levelOf(problem, side.settings) === 'error',
      fetchCommit: async (id) => repository?.fetchCommit(id),
      documents: [...given, ...(await side.matchedPaths())],
    },
  );
  if (repair.edits.length === 0) return { ...repair, path };
  return { ...repair, path, files: [editedFile(reading, repair.edits), ...repair.files] };
}

export function describeRefreshed({ path, files, changes, remaining, notes }: Refreshed, dryRun: boolean): string[] {
  const made = `${counted(changes.length, 'change')} ${dryRun ? 'would be written' : 'written'}`;
  const unchanged = remaining.length + notes.length === 0 ? 'up to date' : 'not changed';
  const left =
    remaining.length === 0 ? [] : [`${path}: ${counted(remaining.length, 'problem remains', 'problems remain')}`];
  return [
    `${path}: ${files.length > 0 ? made : unchanged}`,
    ...indented(capped(changes, MAX_LISTED)),
    ...left,
    ...indented(capped(remaining, MAX_LISTED)),
    ...indented(capped(notes, MAX_LISTED)),
  ];
}
