// New source files that a package knows nothing of, in a scope that it calls complete.
import type { Ledger } from '../../../citations/ledger/entry.js';
import { placeNow } from '../../../citations/status.js';
import { isObject, type JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import type { Side } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { folderOf } from '../../../text/paths.js';
import { counted, listed, quote, shellWord } from '../../../text/phrases.js';
import { type PackageDoc, packagePath } from '../citations.js';
import { Coverage } from '../compare/coverage.js';
import { isFilled } from '../parse/loose.js';
import { standardWord } from '../spelling.js';
import { scannedCode } from './age.js';
import { isNamedLikeSource, writtenByHand } from './source-files.js';

/** A pull request's own diff lists the rest. */
const MAX_NAMED_IN_CHANGE = 10;
/** In characters of names, within the report's limits on a message and on a note. */
const ROOM = { message: 6000, note: 1800 };

/** A refused package is verified too, and its coverage may have any shape. */
function isCoverageRow(row: unknown): boolean {
  const { scope, status, excluded = null } = isObject(row) ? row : ({} as JsonObject);
  return (
    [scope, status].every(isFilled) && (excluded === null || (Array.isArray(excluded) && excluded.every(isFilled)))
  );
}

/** Those that `base` lacks, or else that the scanned commit lacks. */
export async function undescribedFiles(
  doc: PackageDoc,
  { entries }: Ledger,
  side: Side,
  base?: Snapshot,
): Promise<string[]> {
  const { tree, history } = side;
  const rows = doc.data.document.coverage;
  if (!Array.isArray(rows) || !rows.every(isCoverageRow)) return [];
  if (!rows.some(({ status }) => standardWord(status) === 'COMPLETE')) return [];
  const before = base ?? (await scannedCode(doc, side)).tree;
  if (!before) return [];
  const added = (await tree.paths()).filter((path) => isNamedLikeSource(path) && before.kind(path) === 'missing');
  if (added.length === 0) return [];

  const coverage = await Coverage.of(rows);
  const named = new Set(entries.flatMap(({ citation, status }) => [citation.target.path, placeNow(status)?.path]));
  const unnamed = added.filter((path) => {
    const written = packagePath(doc, path);
    return written !== null && coverage.isComplete(written) && !named.has(path) && !named.has(folderOf(path));
  });
  if (unnamed.length === 0) return [];
  const gone = (await before.paths()).filter((path) => tree.kind(path) === 'missing');
  const renamed = new Set((await history?.renames(before, tree, gone))?.moved.values());
  return writtenByHand(
    unnamed.filter((path) => !renamed.has(path)),
    tree,
  );
}

/** One notice. In an audit, notes go on with the names that it has no room for. */
export async function undescribedNotice(
  doc: PackageDoc,
  ledger: Ledger,
  side: Side,
  base?: Snapshot,
): Promise<{ problems: Problem[]; notes: string[] }> {
  const names = (await undescribedFiles(doc, ledger, side, base)).map((path) => quote(path, 500));
  if (names.length === 0) return { problems: [], notes: [] };
  const files = counted(names.length, 'source file');
  const what = base ? `This change adds ${files}` : `Since the scan, the repository has gained ${files}`;
  const [first = [], ...rest] = base ? [names.slice(0, MAX_NAMED_IN_CHANGE)] : inParts(names);
  const list = `${listed(names, 'and', first.length)}${rest.length > 0 ? ' in the notes' : ''}`;
  const message = `${what} that the package does not describe, in a scope that it calls COMPLETE: ${list}. Give \`evidence-check prompt update ${shellWord(doc.path)}\` to a coding agent, or lower the scope's status.`;
  return {
    problems: [{ rule: 'package/undescribed', message, pointer: '/coverage', inherited: false }],
    notes: rest.map((part) => `Not described either: ${part.join(', ')}.`),
  };
}

function inParts(names: readonly string[]): string[][] {
  const parts: string[][] = [[]];
  let room = ROOM.message;
  for (const name of names) {
    if (name.length > room) {
      parts.push([]);
      room = ROOM.note;
    }
    parts.at(-1)?.push(name);
    room -= `${name}, `.length;
  }
  return parts;
}
