// Picks the documents that a change may have made wrong, without parsing any.

import { remembered, rememberedWeakly } from '../../collections/memo.js';
import { REVIEWS_FOLDER } from '../../model/settings.js';
import type { Sides } from '../../model/side.js';
import { fileNameOf, folderOf, isWithin } from '../../text/paths.js';
import { changedFiles } from './changes.js';
import { MARKDOWN } from './choice.js';
import { committable } from './committable.js';
import { readAll } from './document.js';
import { definitionLinkedBy, mayLinkToDefinition } from './links.js';
import { namesInSpans } from './mentions.js';
import { isManifest, scriptsIn } from './scripts.js';
import { DATA_FILE, MARKDOWN_FILE, SOURCE_FILE } from './vocabulary.js';
import { lostWords } from './words.js';

/** In `](a.py#b)`, `](<my a.py#b>)` or `]: a.py#b`. */
const ADDRESS_WITH_FRAGMENT =
  /(?<=\][(:]\s{0,9}<)[^<>#\n]{1,500}#[^>\n]+|(?<=\][(:]\s{0,9})(?:[^\s#()<]|\([^\s()]{0,100}\)){1,500}#[^\s)]+/g;
const FRAGMENT = '\\.[[:alnum:]]+#';
const FEW_DOCUMENTS = 100;
const COMMAND_LINE = /\b(?:npm|pnpm|yarn|bun|make|just) .*/g;

const isCode = (path: string): boolean => SOURCE_FILE.test(path) || DATA_FILE.test(path) || isManifest(path);

export async function concerned(sides: Sides): Promise<string[]> {
  const { base, head } = sides;
  const [{ old, written }, documents] = await Promise.all([
    changedFiles(head.tree)(base.tree),
    head.prosePaths(MARKDOWN),
  ]);
  const deleted = old.filter((path) => head.tree.kind(path) === 'missing');
  const goneDocuments = deleted.filter((path) => MARKDOWN_FILE.test(path));
  const isEdited = new Set(written);
  const hasNewReview = written.some((path) => isWithin(path, REVIEWS_FOLDER));
  const reachesAll = deleted.length > 0 || hasNewReview || old.some(isCode);
  const mayMentionLoss = await lossTest(old, deleted, sides);
  // With nothing lost, only a link to a definition matters. Among many documents, git finds those sooner than we read.
  const isSearched = reachesAll && !mayMentionLoss && documents.length > FEW_DOCUMENTS;
  const unlinked = isSearched ? await head.history?.filesWithout(FRAGMENT, head.tree, ['*.md', '*.mdx']) : null;
  const paths = documents.filter((path) => isEdited.has(path) || (reachesAll && !unlinked?.has(path)));
  const texts = await readAll(head.tree, paths);

  const found = [...goneDocuments];
  const watching: { path: string; text: string }[] = [];
  for (const { path, document } of texts) {
    const { text, isTooLarge } = document;
    const mayBeMoved = goneDocuments.length > 0 && base.tree.kind(path) === 'missing';
    if (isTooLarge || mayBeMoved || mayMentionLoss?.(text)) found.push(path);
    else if (mayLinkToDefinition(text)) watching.push({ path, text });
  }
  const reached = watching.map(async ({ path, text }) =>
    hasNewReview || isEdited.has(path) || (await watchesChangedCode(path, text, isEdited, sides)) ? path : [],
  );
  return [...found, ...(await Promise.all(reached)).flat()];
}

/** Tests whether a text has a word of any name, script or path that the change took away. Null when it took none. */
async function lossTest(old: string[], deleted: string[], sides: Sides): Promise<((text: string) => boolean) | null> {
  const [names, scripts, paths] = await Promise.all([
    lostWords(sides.head)(sides.base.tree),
    lostScripts(old, sides),
    wordsOfGonePaths(deleted, sides),
  ]);
  // Too many files changed to tell, or a file's name has no word in the Latin script.
  if (names === null || paths.has('')) return () => true;
  if (names.size + scripts.size + paths.size === 0) return null;
  return (text) =>
    (names.size > 0 && namesInSpans(text).some((name) => names.has(name))) ||
    (scripts.size > 0 && commandWordsOf(text).some((word) => scripts.has(word))) ||
    (paths.size > 0 && pathWordsOf(text).some((word) => paths.has(word)));
}

async function lostScripts(old: readonly string[], { base, head }: Sides): Promise<Set<string>> {
  const lost = old.filter(isManifest).map(async (path) => {
    const [before, after] = await Promise.all([scriptsIn(base.tree)(path), scriptsIn(head.tree)(path)]);
    return [...before.commands.keys()].filter((name) => !after.commands.has(name));
  });
  return new Set((await Promise.all(lost)).flat());
}

/** The longest word in the name of each of these files, and of the folders that went with them. */
async function wordsOfGonePaths(deleted: readonly string[], { head }: Sides): Promise<Set<string>> {
  const tree = await committable(head.tree);
  const longer = (one: string, other: string): string => (other.length > one.length ? other : one);
  const words = new Set<string>();
  for (const file of deleted) {
    for (let path = file; tree.kind(path) === 'missing'; path = folderOf(path))
      words.add(pathWordsOf(fileNameOf(path)).reduce(longer, ''));
  }
  return words;
}

const commandWordsOf = (text: string): string[] =>
  (text.match(COMMAND_LINE) ?? []).flatMap((line) => line.match(/[\w:./-]+/g) ?? []);

/** What is left of a name however a link escapes it: `my%20file.md` and `my file.md` both give `my` and `file.md`. */
const pathWordsOf = (text: string): string[] =>
  text
    .replace(/%[\da-f]{2}/gi, ' ')
    .replaceAll('\\', '')
    .match(/\w+(?:[.-]\w+)*/g) ?? [];

async function watchesChangedCode(path: string, text: string, written: Set<string>, sides: Sides): Promise<boolean> {
  const links = (text.match(ADDRESS_WITH_FRAGMENT) ?? []).flatMap((url) => definitionLinkedBy(url, path) ?? []);
  if (links.some((link) => written.has(link.path))) return true;
  return (await Promise.all(links.map((link) => usesChangedName(sides)(link.path)))).includes(true);
}

/** A definition also rests on constants and guards of other files. */
const usesChangedName = rememberedWeakly(({ base, head }: Sides) =>
  remembered(async (path: string) =>
    (await import('../../citations/grade/files.js')).usesChangedName(base.tree, head.tree, path),
  ),
);
