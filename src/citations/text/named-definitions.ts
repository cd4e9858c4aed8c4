// Definitions that a citation names.
import type { NotSearched, Stale } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Definition } from '../../syntax/code.js';
import type { Search } from '../search.js';
import { definitionsNamed } from './by-symbol.js';
import { type CodeFile, isParsed, readCodeFile, spanOver } from './code-file.js';
import { counterpartOf, isOnlyRenamed, isRenamed, nameOf } from './definitions.js';
import { includesName } from './occurrences.js';
import { findDefinitionElsewhere } from './other-files.js';

function linesOf({ path, file }: CodeFile, definition: Definition) {
  const { start, end } = spanOver(file, definition.offsets, 'lines');
  return { path, start_line: start, end_line: end };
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
    return { state: 'not-searched', path, reason: { kind: 'unparsed', fault: old.unparsed } };
  if (old === null || !isParsed(old)) return { state: 'holds' };
  const [definition] = definitionsNamed(old.code, name);
  if (definition === undefined || (now?.code && definitionsNamed(now.code, name).length > 0)) return { state: 'holds' };
  const counterpart = now?.code ? counterpartOf(definition, old.code, now.code) : null;
  if (counterpart && !isRenamed(definition, counterpart)) return { state: 'holds' };
  if (now && (now.code?.hasErrors ?? true) && includesName(now.file, definition.names.at(-1) ?? '')) {
    return { state: 'not-searched', path: now.path, reason: { kind: 'unparsed', fault: now.unparsed } };
  }

  const moved = await findDefinitionElsewhere(old, definition, { from, to, pathNow, budget });
  if (moved && 'now' in moved) return { state: 'moved', path: moved.now.path };
  const caveat = moved && { caveats: [moved] };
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
