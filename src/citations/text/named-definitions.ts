// Definitions that a citation names.
import type { LinesPlace, Stale } from '../../model/citation.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Code, Definition } from '../../syntax/code.js';
import { bestNamed, segmentsOf } from '../../syntax/names.js';
import { quote } from '../../text/phrases.js';
import type { Search } from '../search.js';
import { type CodeFile, isParsed, readCodeFile, spanOver } from './code-file.js';
import { counterpartOf, isOnlyRenamed, isRenamed, nameOf } from './definitions.js';
import { includesName } from './occurrences.js';
import { findDefinitionElsewhere, NOT_SEARCHED } from './other-files.js';

const MAX_NAMESAKES_LISTED = 3;

function definitionsNamed(code: Code, symbol: string): Definition[] {
  const segments = segmentsOf(symbol);
  return bestNamed(code.named(segments.at(-1)), segments);
}

function linesOf({ path, file }: CodeFile, definition: Definition) {
  const { start, end } = spanOver(file, definition.offsets, 'lines');
  return { path, start_line: start, end_line: end };
}

/** The lines of the one definition that a symbol names. `unresolved` completes "The symbol …". */
export async function findDefinition(
  tree: Snapshot,
  path: string,
  symbol: string,
): Promise<LinesPlace | { unresolved: string }> {
  const version = await readCodeFile(tree, path);
  const inFile = `is in ${quote(path)}`;
  if (version === null) return { unresolved: `${inFile}, which cannot be read as text` };
  if (!isParsed(version)) {
    return {
      unresolved: `${inFile}, ${version.unparsed ? `which ${version.unparsed}` : 'whose language is not parsed'}`,
    };
  }
  const found = definitionsNamed(version.code, symbol);
  const [only] = found;
  if (only === undefined) {
    return {
      unresolved: `names no definition in ${quote(path)}${version.code.hasErrors ? ', part of which does not parse' : ''}`,
    };
  }
  if (found.length === 1) return { kind: 'code', ...linesOf(version, only) };
  const listed = found
    .slice(0, MAX_NAMESAKES_LISTED)
    .map((one) => `${quote(nameOf(one))} at line ${linesOf(version, one).start_line}`);
  const more = found.length > listed.length ? ', …' : '';
  return { unresolved: `names ${found.length} definitions in ${quote(path)} (${listed.join(', ')}${more})` };
}

export type DefinitionFate =
  /** It is still in this file, whatever its code is now. Also for a name that never was a definition. */
  | { state: 'holds' }
  | { state: 'moved'; path: string }
  /** `what` completes "The definition NAME in PATH …". */
  | Stale<never>
  | { state: 'not-searched'; path: string; reason: string };

/** Whether the definition that a qualified name had in a file of `from` still exists. `pathNow` is null when the file is gone. */
export async function followDefinition(
  { from, path, name }: { from: Snapshot; path: string; name: string },
  { to, pathNow }: { to: Snapshot; pathNow: string | null },
  { budget }: Search,
): Promise<DefinitionFate> {
  const [old, now] = await Promise.all([readCodeFile(from, path), pathNow === null ? null : readCodeFile(to, pathNow)]);
  if (old?.unparsed && pathNow !== null) return { state: 'not-searched', path, reason: `it ${old.unparsed}` };
  if (old === null || !isParsed(old)) return { state: 'holds' };
  const [definition] = definitionsNamed(old.code, name);
  if (definition === undefined || (now?.code && definitionsNamed(now.code, name).length > 0)) return { state: 'holds' };
  const counterpart = now?.code ? counterpartOf(definition, old.code, now.code) : null;
  if (counterpart && !isRenamed(definition, counterpart)) return { state: 'holds' };
  if (now && (now.code?.hasErrors ?? true) && includesName(now.file, definition.names.at(-1) ?? '')) {
    return { state: 'not-searched', path: now.path, reason: `it ${now.unparsed ?? 'does not parse'}` };
  }

  const moved = await findDefinitionElsewhere(old, definition, { from, to, pathNow, budget });
  if (moved !== null && moved !== 'not-searched') return { state: 'moved', path: moved.now.path };
  const caveat = moved === 'not-searched' && { caveat: NOT_SEARCHED };
  if (!counterpart || !now?.code) {
    const line = now && Math.max(1, Math.min(linesOf(old, definition).start_line, now.file.lineCount));
    const cited = now && line ? { path: now.path, start_line: line, end_line: line } : null;
    return { state: 'stale', what: now ? 'is gone' : 'is gone with its file', cited, ...caveat };
  }
  const how = isOnlyRenamed(old.code, definition, now.code, counterpart) ? 'only renamed' : 'edited and renamed';
  return {
    state: 'stale',
    what: `was ${how} to ${quote(nameOf(counterpart))}`,
    cited: linesOf(now, counterpart),
    ...caveat,
  };
}
