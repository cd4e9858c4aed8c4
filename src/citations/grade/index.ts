// Grades what became of an excerpt: an edit may be minor, and intact code may rest on something that changed.
import { once, rememberedWeakly } from '../../collections/memo.js';
import type { Fate, Origin, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { CitedFile, Span } from '../cited-file.js';
import { isSameFile } from '../follow-path.js';
import { spanOf } from '../place.js';
import { WORD } from './changed-names.js';
import { type ChangedNames, changedNamesFor, notCompared, readPair, readText } from './files.js';

export { isMinorFor } from './statements.js';

const graders = once(() => import('./parse.js'));

/** `fate` is what `followText` gave. Start all calls, then await them, so that their reads share a batch. */
export async function gradeFate(
  { tree: from, place }: Origin<TextPlace>,
  to: Snapshot,
  fate: Fate<TextPlace>,
  symbol?: string,
): Promise<Fate<TextPlace>> {
  if (from === to || !('cited' in fate) || fate.cited === null) return fate;
  const [path, span] = [fate.cited.path, spanOf(place)];
  const [changedNames, isUntouched] = await Promise.all([
    changedNamesFor(from, to, place.path),
    path === place.path && isSameFile(from, to, path),
  ]);
  if (isUntouched && changedNames?.().size === 0) return fate;
  if (isUntouched && changedNames === null) return notCompared(fate);
  const [old, now, ...ownFiles] = await Promise.all([
    readText(from, place.path),
    readText(isUntouched ? from : to, path),
    ...(path === place.path ? [] : [readPair(from, to, place.path), readPair(from, to, path)]),
  ]);
  if (!old || !now || (isUntouched && !mayUse(old.file, span, changedNames))) return fate;
  return (await graders()).parseAndGrade(fate, {
    old,
    now,
    span,
    symbol,
    changedNames,
    ownFiles,
    trees: { old: from, now: to },
  });
}

/** What `import a as b` and `{ a: b } = require(…)` take, by the names that they give. */
const aliasesIn = rememberedWeakly(({ text }: CitedFile) => {
  const aliases = text.matchAll(/\b(\w+) as (\w+)|\b(\w+): (\w+)(?=[\w\s,:]{0,200}\} = require)/g);
  return new Map([...aliases].map((match) => [match[2] ?? match[4], match[1] ?? match[3]]));
});

function mayUse(file: CitedFile, span: Span, changedNames: ChangedNames): boolean {
  const words = file.excerpt(span)?.match(WORD) ?? [];
  return words.some((word) => changedNames?.().has(word) || changedNames?.().has(aliasesIn(file).get(word) ?? ''));
}
