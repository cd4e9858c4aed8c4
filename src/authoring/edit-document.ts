// Edits a document for a command, and never leaves it refused.
import type { Reading } from '../check/reading.js';
import { levelOf } from '../check/rules.js';
import { encode } from '../json/decode.js';
import { editJson } from '../json/edit.js';
import { parseJson } from '../json/parse.js';
import type { Reader } from '../model/format.js';
import type { ParsedJson } from '../model/json.js';
import type { Problem } from '../model/problem.js';
import type { FileChange, JsonEdit } from '../model/repair.js';
import type { AuthoringContext } from './context.js';

export function editedFile({ path, source }: Reading, edits: readonly JsonEdit[]): FileChange & { after: Buffer } {
  const { text, encoding } = source.json as ParsedJson;
  return { path, before: encode(text, encoding), after: encode(editJson(text, edits), encoding) };
}

/** The file's new bytes, or else the errors that they would have. Null when nothing would change. */
export async function validEdit(
  path: string,
  edits: readonly JsonEdit[],
  { side }: AuthoringContext,
): Promise<FileChange | { errors: [Problem, ...Problem[]] } | null> {
  const reading = await side.read(path);
  const file = editedFile(reading, edits);
  if (file.before?.equals(file.after)) return null;
  const read = parseJson(file.after);
  const reader = (await reading.format?.reader()) as Reader<unknown>;
  const parsed = 'json' in read ? await reader.parse(read.json) : read;
  const [first, ...others] = parsed.problems.filter((one) => levelOf(one, side.settings) === 'error');
  return first ? { errors: [first, ...others] } : file;
}
