// Looks in the other changed files for code that has left its own.
import { lengthOf } from '../../collections/ranges.js';
import type { Caveat } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Code, Definition } from '../../syntax/code.js';
import { familyOf } from '../../syntax/file-types.js';
import type { Tokens } from '../../syntax/tokens.js';
import type { SearchBudget } from '../budget.js';
import { changedFiles } from './changed-files.js';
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

/** Characters that the search for one excerpt may parse. */
const MAX_PARSED = 4_000_000;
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

/** The other changed files that have all of these words, before and after. Only they are parsed. */
async function filesWith(words: string[], path: string, { from, to, pathNow }: Move) {
  const changed = (await changedFiles(from)(to)(familyOf(path)))?.flatMap(({ now }) => now ?? []);
  const likely = changed?.filter((one) => one.path !== pathNow && words.every((word) => one.file.text.includes(word)));
  if (!likely || likely.reduce((sum, { file }) => sum + file.text.length, 0) > MAX_PARSED) return null;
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
