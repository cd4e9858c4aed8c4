// All that grading reads: the two versions of a cited file, and the other files of its language that changed.

import { once, remember, remembered, rememberedWeakly } from '../../collections/memo.js';
import type { Intact, Stale, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { familyOf, grammarOf } from '../../syntax/file-types.js';
import { changedPaths } from '../changed-paths.js';
import { type CitedFile, readCited } from '../cited-file.js';
import { changedNames, WHOLE_MODULE, WORD } from './changed-names.js';
import type { Pair, TextFile } from './source.js';

/** Changed files of one language, and the characters of both their versions. */
const MAX_CHANGED = { files: 2000, characters: 40_000_000 };
const FILES_PER_READ = 250;

/** A side is null where there is no such text file. */
export interface FilePair extends Pair<TextFile | null> {
  path: string;
}

/** For each name, the changed files that may define it differently now. Null when there is too much to read. */
export type ChangedNames = (() => ReadonlyMap<string, readonly FilePair[]>) | null;

const NOTHING: ChangedNames = () => new Map();

/** Says that a search of the other files ended early. A stale citation is warned of anyway. */
export function notCompared<F extends Intact<TextPlace> | Stale<TextPlace>>(fate: F): F {
  if (fate.state === 'stale') return fate;
  return { ...fate, caveats: [...(fate.caveats ?? []), { kind: 'definitions-not-compared' }] };
}

export async function readText(tree: Snapshot, path: string): Promise<TextFile | null> {
  const file = tree.kind(path) === 'file' ? await readCited(tree, path) : null;
  return file && 'text' in file ? { path, file } : null;
}

export async function readPair(from: Snapshot, to: Snapshot, path: string): Promise<FilePair> {
  const [old, now] = await Promise.all([readText(from, path), readText(to, path)]);
  return { path, old, now };
}

async function readChanged(from: Snapshot, to: Snapshot, family: string): Promise<ChangedNames> {
  const paths = await changedPaths(from, to, family);
  const patterns = paths.length === 0 ? [] : ((await import('./languages/index.js')).ROLES.get(family)?.defines ?? []);
  if (patterns.length === 0) return NOTHING;
  if (paths.length > MAX_CHANGED.files) return null;
  const changed: FilePair[] = [];
  let characters = 0;
  // Sizes are not known before reading, so a few files are read at a time.
  for (let start = 0; start < paths.length; start += FILES_PER_READ) {
    const pairs = await Promise.all(paths.slice(start, start + FILES_PER_READ).map((path) => readPair(from, to, path)));
    for (const pair of pairs) {
      const [old, now] = textsOf(pair);
      characters += old.length + now.length;
      if (characters > MAX_CHANGED.characters) return null;
      if (old !== now) changed.push(pair);
    }
  }
  return once(() => {
    const definers = new Map<string, FilePair[]>();
    for (const pair of changed) {
      for (const name of changedNames(...textsOf(pair), patterns)) remember(definers, name, () => []).push(pair);
    }
    return definers;
  });
}

const textsOf = ({ old, now }: FilePair): [string, string] => [old?.file.text ?? '', now?.file.text ?? ''];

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
