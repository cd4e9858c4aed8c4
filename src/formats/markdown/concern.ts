// Picks the documents that a change may have made wrong, without parsing any.

import { groupBy } from '../../collections/groups.js';
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import { REVIEWS_FOLDER } from '../../model/settings.js';
import type { Side, Sides } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { fileNameOf, folderOf, isWithin } from '../../text/paths.js';
import { changedFiles } from './changes.js';
import { MARKDOWN, scopeOf } from './choice.js';
import { committable } from './committable.js';
import { Markdown } from './document.js';
import { isAboutThisRepository } from './home.js';
import { definitionLinkedBy, mayLinkToDefinition } from './links.js';
import type { Mention } from './mention.js';
import { mentionsIn } from './mentions.js';
import { roughPieces } from './pieces.js';
import { isThere, targetOf } from './resolve.js';
import { isManifest, scriptsIn } from './scripts.js';
import { AGENT_FILE, DATA_FILE, MARKDOWN_FILE, SOURCE_FILE } from './vocabulary.js';
import { changedSources } from './words.js';

/** The first few documents nearly always answer whether there is any mention. */
const FIRST_LOOK = 10;

const CODE_SPAN = /(?<!`)`[^`\n]+`/g;
const ADDRESS_WITH_FRAGMENT =
  /(?<=\]\(<|\]: <)[^<>#\n]{1,500}#[^>\n]+|(?<=\]\(|\]: )(?:[^\s#()<]|\([^\s()]{0,100}\)){1,500}#[^\s)]+/g;
const COMMAND_LINE = /\b(?:npm|pnpm|yarn|bun|make|just) .*/g;

const readAll = async (tree: Snapshot, paths: readonly string[]): Promise<Markdown[]> =>
  (await Promise.all(paths.map((path) => tree.read(path)))).map((content) => new Markdown(content));

export async function concerned(sides: Sides): Promise<string[]> {
  const { base, head } = sides;
  const [{ old, written }, documents] = await Promise.all([
    changedFiles(head.tree)(base.tree),
    head.prosePaths(MARKDOWN),
  ]);
  const deleted = old.filter((path) => head.tree.kind(path) === 'missing');
  const isEdited = new Set(written);
  const isCode = (path: string): boolean => SOURCE_FILE.test(path) || DATA_FILE.test(path) || isManifest(path);
  const hasNewReview = written.some((path) => isWithin(path, REVIEWS_FOLDER));
  const reachesAll = deleted.length > 0 || hasNewReview || old.some(isCode) || written.some(isManifest);
  const paths = reachesAll ? documents : documents.filter((path) => isEdited.has(path));
  const [texts, scripts, names] = await Promise.all([
    readAll(head.tree, paths),
    lostScripts(old, sides),
    lostNames(sides),
  ]);

  const gone = namesOfGone(deleted, await committable(head.tree));
  const mayMention = (text: string): boolean =>
    names === null ||
    hasAny(names, () => text.match(CODE_SPAN)?.join().match(/\w+/g)) ||
    hasAny(scripts, () =>
      text
        .match(COMMAND_LINE)
        ?.join()
        .match(/[\w:./-]+/g),
    ) ||
    hasAny(gone, () => pathWordsOf(text));
  const goneDocuments = deleted.filter((path) => MARKDOWN_FILE.test(path));
  const watching: Promise<string | []>[] = [];
  const found = paths.filter((path, index) => {
    const { text, isTooLarge } = texts[index] as Markdown;
    const mayBeMoved = goneDocuments.length > 0 && base.tree.kind(path) === 'missing';
    if (isTooLarge || mayBeMoved || mayMention(text)) return true;
    if (!mayLinkToDefinition(text)) return false;
    if (hasNewReview || isEdited.has(path)) return true;
    watching.push(watchesChangedCode(path, text, isEdited, sides).then((does) => (does ? path : [])));
    return false;
  });
  return [...found, ...goneDocuments, ...(await Promise.all(watching)).flat()];
}

/** A word from the name of each of these files, and of the folders that went with them. */
function namesOfGone(deleted: readonly string[], head: Snapshot): Set<string> {
  const names = new Set<string>();
  for (const file of deleted) {
    for (let path = file; head.kind(path) === 'missing'; path = folderOf(path))
      names.add(pathWordsOf(fileNameOf(path)).reduce(longer, ''));
  }
  return names;
}

async function lostScripts(old: readonly string[], { base, head }: Sides): Promise<Set<string>> {
  const lost = old.filter(isManifest).map(async (path) => {
    const [before, after] = await Promise.all([scriptsIn(base.tree)(path), scriptsIn(head.tree)(path)]);
    return [...before.commands.keys()].filter((name) => !after.commands.has(name) && /^\w/.test(name));
  });
  return new Set((await Promise.all(lost)).flat());
}

/** The words that the changed source files had and no longer have. Null when there are too many files to read. */
async function lostNames({ base, head }: Sides): Promise<Set<string> | null> {
  const sources = await changedSources(head)(base.tree);
  if (sources.before.paths.length === 0) return new Set();
  const [before, after] = await Promise.all([sources.before.words(), sources.after.words()]);
  return before && new Set([...before].filter((word) => !after?.has(word)));
}

/** A text is split into words only when there is something to look for. */
function hasAny(wanted: ReadonlySet<string>, wordsOf: () => readonly string[] | null | undefined): boolean {
  return wanted.size > 0 && (wanted.has('') || (wordsOf()?.some((word) => wanted.has(word)) ?? false));
}

/** What is left of a name however a link escapes it: `my%20file.md` and `my file.md` both give `my` and `file.md`. */
const pathWordsOf = (text: string): string[] =>
  text
    .replace(/%[\da-f]{2}/gi, ' ')
    .replaceAll('\\', '')
    .match(/\w+(?:[.-]\w+)*/g) ?? [];

const longer = (one: string, other: string): string => (other.length > one.length ? other : one);

async function watchesChangedCode(
  path: string,
  text: string,
  written: ReadonlySet<string>,
  sides: Sides,
): Promise<boolean> {
  const urls = text.match(ADDRESS_WITH_FRAGMENT) ?? [];
  const links = urls.flatMap((url) => definitionLinkedBy(url, path) ?? []);
  if (links.some((link) => written.has(link.path))) return true;
  return (await Promise.all(links.map((link) => usesChangedName(sides)(link.path)))).includes(true);
}

/** A definition also rests on constants and guards of other files. */
const usesChangedName = rememberedWeakly(({ base, head }: Sides) =>
  remembered(async (path: string) =>
    (await import('../../citations/grade/files.js')).usesChangedName(base.tree, head.tree, path),
  ),
);

/** Whether any document has a mention that resolves. */
export async function hasMentions(side: Side): Promise<boolean> {
  const { tree } = side;
  const rank = (path: string): number => (AGENT_FILE.test(path) ? 0 : path.includes('/') ? 2 : 1);
  const paths = [...groupBy(await side.prosePaths(MARKDOWN), rank)]
    .sort(([a], [b]) => a - b)
    .flatMap(([, some]) => some);
  const names: Mention[] = [];
  for (const some of [paths.slice(0, FIRST_LOOK), paths.slice(FIRST_LOOK)]) {
    for (const [index, document] of (await readAll(tree, some)).entries()) {
      const path = some[index] as string;
      for (const mention of roughMentions(path, document, side)) {
        if (mention.kind === 'name') names.push(mention);
        else if (
          (await isAboutThisRepository(mention, tree, side.history)) &&
          (await targetOf(mention, { tree, path }, side))
        )
          return true;
      }
    }
  }
  return (await Promise.all(names.map((name) => isThere(name, '', side)))).includes(true);
}

function* roughMentions(path: string, { text }: Markdown, side: Side): Generator<Mention> {
  const scope = scopeOf(path, text, side);
  for (const piece of roughPieces(text)) yield* mentionsIn(piece, path, scope);
}
