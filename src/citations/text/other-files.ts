// Looks in the other changed files for code that has left its own.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { lengthOf } from '../../collections/ranges.js';
import type { Caveat } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Code, Definition } from '../../syntax/code.js';
import { familyOf } from '../../syntax/file-types.js';
import type { Tokens } from '../../syntax/tokens.js';
import type { SearchBudget } from '../budget.js';
import { changedPaths } from '../changed-paths.js';
import { type CitedFile, readCited } from '../cited-file.js';
import {
  type CodeExcerpt,
  type CodeFile,
  isParsed,
  lineTokensOf,
  type ParsedFile,
  parseCodeFile,
  readCodeFile,
} from './code-file.js';
import { addedSince, isData, nameOf } from './definitions.js';
import { isMostlySame, namesIn } from './similarity.js';
import { copiesOf, isSame, type Selection, select } from './token-search.js';

/** Changed files of one language, and their characters. */
const MAX_CHANGED = { files: 1000, characters: 20_000_000 };
/** Characters that the search for one excerpt may parse. */
const MAX_PARSED = 4_000_000;
const FILES_PER_READ = 200;
/** Shorter excerpts are too likely to appear elsewhere by chance. */
const MIN_TOKENS = 20;
const MAX_WORDS_SOUGHT = 8;

export interface Move {
  from: Snapshot;
  to: Snapshot;
  /** The excerpt's own file in `to`, which has been searched. */
  pathNow: string | null;
  budget: SearchBudget;
}

/** Null when no file has it. A caveat says why the search gave no answer. */
export type Elsewhere<T> = T | Caveat | null;

const NOT_SEARCHED: Caveat = { kind: 'other-files-not-searched' };

const inSeveral = (files: readonly CodeFile[]): Caveat | null => {
  const paths = [...new Set(files.map(({ path }) => path))];
  return paths.length > 1 ? { kind: 'in-several-files', paths } : null;
};

interface Changed {
  path: string;
  file: CitedFile;
}

const changedSince = rememberedWeakly(
  (_from: Snapshot) => new WeakMap<Snapshot, Map<string, Promise<Changed[] | null>>>(),
);

const sizeOf = (files: Changed[]): number => files.reduce((sum, { file }) => sum + file.text.length, 0);

/** Null when they are too many. */
async function readChanged(from: Snapshot, to: Snapshot, family: string): Promise<Changed[] | null> {
  const paths = (await changedPaths(from, to, family)).filter((path) => to.kind(path) === 'file');
  if (paths.length > MAX_CHANGED.files) return null;
  const changed: Changed[] = [];
  // Sizes are not known before reading, so a few files are read at a time.
  for (let start = 0; start < paths.length && sizeOf(changed) <= MAX_CHANGED.characters; start += FILES_PER_READ) {
    const some = paths.slice(start, start + FILES_PER_READ);
    const files = await Promise.all(some.map(async (path) => ({ path, file: await readCited(to, path) })));
    changed.push(...files.filter((one): one is Changed => 'text' in one.file));
  }
  return sizeOf(changed) > MAX_CHANGED.characters ? null : changed;
}

/** The other changed files that have all of these words, before and after. Only they are parsed. */
async function filesWith(words: string[], path: string, { from, to, pathNow }: Move) {
  const families = remember(changedSince(from), to, () => new Map());
  const changed = await remember(families, familyOf(path), (family) => readChanged(from, to, family));
  if (changed === null) return null;
  const likely = changed.filter((one) => one.path !== pathNow && words.every((word) => one.file.text.includes(word)));
  if (sizeOf(likely) > MAX_PARSED) return null;
  return Promise.all(
    likely.map(async ({ path, file }) => {
      const [before, after] = await Promise.all([readCodeFile(from, path), parseCodeFile(path, file)]);
      return { before, after };
    }),
  );
}

/** The one other changed file that newly has a definition with this name, and the same or mostly the same code. */
export async function findDefinitionElsewhere(
  old: ParsedFile,
  definition: Definition,
  move: Move,
): Promise<Elsewhere<{ now: ParsedFile; counterpart: Definition }>> {
  const name = definition.names.at(-1) ?? '';
  const files = await filesWith(name.match(/\w+/g) ?? [], old.path, move);
  if (files === null) return NOT_SEARCHED;
  // A key's name is its whole path.
  const isNamesake = (one: Definition): boolean =>
    isData(definition) ? nameOf(one) === nameOf(definition) : one.names.at(-1) === name && !isData(one);
  const namesakesIn = (code: Code | null | undefined): Definition[] => code?.named(name).filter(isNamesake) ?? [];
  const candidates = files.flatMap(({ before, after }) => {
    if (!isParsed(after) || before?.unparsed) return [];
    const hadCopy = namesakesIn(before?.code).some((one) => isSame(old.code, definition, before?.code as Tokens, one));
    const added = hadCopy ? [] : addedSince(before?.code ?? null, after.code, namesakesIn(after.code));
    return added.map((counterpart) => ({ now: after, counterpart }));
  });
  const names = namesIn(old.code, definition);
  const alike = candidates.filter(({ now, counterpart }) => isMostlySame(names, namesIn(now.code, counterpart)));
  const same = alike.filter(({ now, counterpart }) => isSame(old.code, definition, now.code, counterpart));
  const best = same.length > 0 ? same : alike;
  const inSameClass = best.filter(({ counterpart }) => nameOf(counterpart) === nameOf(definition));
  const [only, other] = inSameClass.length > 0 ? inSameClass : best;
  return inSeveral(best.map(({ now }) => now)) ?? (only && !other ? only : null);
}

/** The one other changed file that has the excerpt's tokens once, and did not have them before. */
export async function findExcerptElsewhere(old: CodeExcerpt, move: Move): Promise<Elsewhere<CodeFile>> {
  const isComment = old.code !== null && lengthOf(select(old, old.code).range) === 0;
  const tokensOf = ({ code, file }: CodeFile) =>
    old.code === null ? lineTokensOf(file) : isComment ? code?.words() : code;
  const selection = select(old, tokensOf(old) as Tokens);
  const texts = selection.tokens.texts.slice(selection.range.start, selection.range.end);
  const count = old.code === null ? (texts.join(' ').match(/[\p{L}\p{N}_]+|\S/gu)?.length ?? 0) : texts.length;
  if (count < MIN_TOKENS) return null;

  const words = new Set(old.code === null ? texts : texts.filter((text) => /^\w+$/.test(text)));
  const longest = [...words].sort((a, b) => b.length - a.length).slice(0, MAX_WORDS_SOUGHT);
  const files = await filesWith(longest, old.path, move);
  if (files === null) return NOT_SEARCHED;
  const counted = files.map(({ before, after }) => {
    const [had, has] = [before, after].map((version) =>
      countCopies(selection, version && tokensOf(version), move.budget),
    );
    return { after, had, has };
  });
  if (counted.some(({ had, has }) => had === null || has === null)) return NOT_SEARCHED;
  const gained = counted.filter(({ had, has }) => (has ?? 0) > (had ?? 0));
  const [only] = gained;
  return inSeveral(gained.map(({ after }) => after)) ?? (only?.had === 0 && only.has === 1 ? only.after : null);
}

/** Null when the budget is spent. */
function countCopies(selection: Selection, tokens: Tokens | null | undefined, budget: SearchBudget): number | null {
  if (!tokens) return 0;
  const allowance = budget.allowance(tokens, tokens.length);
  const copies = copiesOf(selection, tokens, allowance);
  return allowance.spent ? null : copies.length;
}
