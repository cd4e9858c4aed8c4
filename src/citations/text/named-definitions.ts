// Definitions that a citation names.
import type { LinesPlace, NotSearched, Stale, Unresolved } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Code, Definition } from '../../syntax/code.js';
import { bestNamed, segmentsOf } from '../../syntax/names.js';
import type { Search } from '../search.js';
import { type CodeFile, isParsed, readCodeFile, spanOver } from './code-file.js';
import { counterpartOf, isOnlyRenamed, isRenamed, nameOf } from './definitions.js';
import { includesName } from './occurrences.js';
import { findDefinitionElsewhere } from './other-files.js';

const MAX_NAMESAKES_LISTED = 3;

function definitionsNamed(code: Code, symbol: string): Definition[] {
  const segments = segmentsOf(symbol);
  return bestNamed(code.named(segments.at(-1)), segments);
}

function linesOf({ path, file }: CodeFile, definition: Definition) {
  const { start, end } = spanOver(file, definition.offsets, 'lines');
  return { path, start_line: start, end_line: end };
}

/** The lines of the one definition that a symbol names. */
export async function findDefinition(
  tree: Snapshot,
  path: string,
  symbol: string,
): Promise<LinesPlace | { unresolved: Unresolved }> {
  const version = await readCodeFile(tree, path);
  if (version === null) return { unresolved: { kind: 'not-text' } };
  if (!isParsed(version)) return { unresolved: { kind: 'unparsed', detail: version.unparsed } };
  const found = definitionsNamed(version.code, symbol);
  const [only] = found;
  if (only === undefined) return { unresolved: { kind: 'undefined', hasErrors: version.code.hasErrors } };
  if (found.length === 1) return { kind: 'code', ...linesOf(version, only) };
  const namesakes = found
    .slice(0, MAX_NAMESAKES_LISTED)
    .map((one) => ({ name: nameOf(one), line: linesOf(version, one).start_line }));
  return { unresolved: { kind: 'several', count: found.length, namesakes } };
}

export type DefinitionFate =
  /** It is still in this file, whatever its code is now. Also for a name that never was a definition. */
  { state: 'holds' } | { state: 'moved'; path: string } | Stale<never> | NotSearched;

/** Whether the definition that a qualified name had in a file of `from` still exists. `pathNow` is null when the file is gone. */
export async function followDefinition(
  { from, path, name }: { from: Snapshot; path: string; name: string },
  { to, pathNow }: { to: Snapshot; pathNow: string | null },
  { budget }: Search,
): Promise<DefinitionFate> {
  const [old, now] = await Promise.all([readCodeFile(from, path), pathNow === null ? null : readCodeFile(to, pathNow)]);
  if (old?.unparsed && pathNow !== null)
    return { state: 'not-searched', path, reason: { kind: 'unparsed', detail: old.unparsed } };
  if (old === null || !isParsed(old)) return { state: 'holds' };
  const [definition] = definitionsNamed(old.code, name);
  if (definition === undefined || (now?.code && definitionsNamed(now.code, name).length > 0)) return { state: 'holds' };
  const counterpart = now?.code ? counterpartOf(definition, old.code, now.code) : null;
  if (counterpart && !isRenamed(definition, counterpart)) return { state: 'holds' };
  if (now && (now.code?.hasErrors ?? true) && includesName(now.file, definition.names.at(-1) ?? '')) {
    return { state: 'not-searched', path: now.path, reason: { kind: 'unparsed', detail: now.unparsed } };
  }

  const moved = await findDefinitionElsewhere(old, definition, { from, to, pathNow, budget });
  if (moved !== null && moved !== 'not-searched') return { state: 'moved', path: moved.now.path };
  const caveat = moved === 'not-searched' && { caveats: [{ kind: 'other-files-not-searched' as const }] };
  if (!counterpart || !now?.code) {
    const line = now && Math.max(1, Math.min(linesOf(old, definition).start_line, now.file.lineCount));
    const cited = now && line ? { path: now.path, start_line: line, end_line: line } : null;
    return {
      state: 'stale',
      loss: { kind: now ? 'gone' : 'file-gone' },
      cited,
      ...(cited && { isGap: true }),
      ...caveat,
    };
  }
  const isEdited = !isOnlyRenamed(old.code, definition, now.code, counterpart);
  return {
    state: 'stale',
    loss: { kind: 'renamed', to: nameOf(counterpart), isEdited },
    cited: linesOf(now, counterpart),
    ...caveat,
  };
}
