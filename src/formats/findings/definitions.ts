// Loaded on demand, since it takes a parser.
import { offsetsOf, readCodeFile } from '../../citations/text/code-file.js';
import type { Cited } from '../../model/report.js';
import type { Snapshot } from '../../model/snapshot.js';

/** The qualified name of the definition that has the first line. Empty outside any, and in a file with no grammar. */
export async function definitionAt(tree: Snapshot, { path, start_line }: Cited): Promise<string[]> {
  const version = await readCodeFile(tree, path);
  if (!version?.code) return [];
  const line = offsetsOf(version.file, { unit: 'lines', start: start_line, end: start_line });
  return version.code.definitionAround(version.code.overlapping(line))?.names ?? [];
}
