// Which names the changed files of a language may define differently, and whether cited text uses one.
import { once, remember, remembered, rememberedWeakly } from '../../collections/memo.js';
import type { Intact, Stale, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { familyOf, grammarOf } from '../../syntax/file-types.js';
import { changedPaths } from '../changed-paths.js';
import type { CitedFile } from '../cited-file.js';
import { changedFiles, type FilePair, readText } from '../text/changed-files.js';
import { changedNames, WHOLE_MODULE, WORD } from './changed-names.js';

/** For each name, the changed files that may define it differently now. Null when there is too much to read. */
export type ChangedNames = (() => ReadonlyMap<string, readonly FilePair[]>) | null;

const NOTHING: ChangedNames = () => new Map();

/** Says that a search of the other files ended early. A stale citation is warned of anyway. */
export function notCompared<F extends Intact<TextPlace> | Stale<TextPlace>>(fate: F): F {
  if (fate.state === 'stale') return fate;
  return { ...fate, caveats: [...(fate.caveats ?? []), { kind: 'definitions-not-compared' }] };
}

async function readChanged(from: Snapshot, to: Snapshot, family: string): Promise<ChangedNames> {
  const paths = await changedPaths(from, to, family);
  const patterns = paths.length === 0 ? [] : ((await import('./languages/index.js')).ROLES.get(family)?.defines ?? []);
  if (patterns.length === 0) return NOTHING;
  const pairs = await changedFiles(from)(to)(family);
  return pairs && once(() => definersAmong(pairs, patterns));
}

function definersAmong(pairs: readonly FilePair[], patterns: readonly RegExp[]): Map<string, FilePair[]> {
  const definers = new Map<string, FilePair[]>();
  for (const pair of pairs) {
    const names = changedNames(pair.old?.file.text ?? '', pair.now?.file.text ?? '', patterns);
    for (const name of names) remember(definers, name, () => []).push(pair);
  }
  return definers;
}

const changes = rememberedWeakly((from: Snapshot) =>
  rememberedWeakly((to: Snapshot) => remembered((family: string) => readChanged(from, to, family))),
);

/** Read once for each two snapshots and language. */
export function changedNamesFor(from: Snapshot, to: Snapshot, path: string): ChangedNames | Promise<ChangedNames> {
  return grammarOf(path) ? changes(from)(to)(familyOf(path)) : NOTHING;
}

/** `import a as b` and `{ a: b } = require(…)`; then `import b from` and `b = require(…)`, which take the whole module. */
const ALIASES = [/\b(\w+) as (\w+)/g, /\b(\w+): (\w+)(?=[\w\s,:]{0,200}\} = require)/g];
const WHOLE_IMPORT = /(?<=\bimport )\w+(?=,| from)|\b\w+(?= = require)/g;

/** By the name that a file gives an import, the names that its own module may have for it. */
const aliasesIn = rememberedWeakly(({ text }: CitedFile) => {
  const aliases = new Map(text.match(WHOLE_IMPORT)?.map((name) => [name, WHOLE_MODULE]));
  for (const [, name = '', alias = ''] of ALIASES.flatMap((pattern) => [...text.matchAll(pattern)]))
    aliases.set(alias, [name]);
  return aliases;
});

/** Whether some text of a file names a definition that changed, as a constant or a guard in another file may have. */
export function mayUse(file: CitedFile, text: string, changed: ChangedNames): boolean {
  const isChanged = (name: string): boolean => !!changed?.().has(name);
  return (text.match(WORD) ?? []).some((word) => isChanged(word) || aliasesIn(file).get(word)?.some(isChanged));
}

/** The same for a whole file. True when the changes are too many to tell. */
export async function usesChangedName(from: Snapshot, to: Snapshot, path: string): Promise<boolean> {
  const changed = await changedNamesFor(from, to, path);
  if (!changed || changed().size === 0) return !changed;
  const file = (await readText(from, path))?.file;
  return !!file && mayUse(file, file.text, changed);
}
