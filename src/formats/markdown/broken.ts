// Finds the mentions that resolved once and do not now.

import type { Version } from '../../citations/versions.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { AnyDoc } from '../../model/document.js';
import type { Side } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { MARKDOWN, scopeOf } from './choice.js';
import { committable } from './committable.js';
import type { Markdown } from './document.js';
import { isAboutThisRepository } from './home.js';
import { isIgnored } from './ignored.js';
import type { Mention } from './mention.js';
import { aboutThePresent, mentionsIn, silencedBy } from './mentions.js';
import { parsed } from './parse.js';
import { hasTarget, isThere, NOT_SEARCHED, targetOf } from './resolve.js';
import { AGENT_FILE } from './vocabulary.js';
import { type SameLine, writerOf } from './writer.js';

export type MarkdownDoc = AnyDoc<Markdown>;

export interface Broken {
  mention: Mention;
  /** As `targetOf` gives it. */
  target: string;
  /** The version of the document in which it resolved. */
  version: Version;
}

export interface Found {
  broken: Broken[];
  /** Names that could not be looked for in every file. */
  notSearched: Mention[];
  /** Mentions that do not resolve, on lines that may be older than the history that was read. */
  tooOld: Mention[];
}

/** Each costs a few requests where there is no checkout. */
export const MAX_TRACED_DOCUMENTS = 100;

async function filtered<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<T[]> {
  const results = await Promise.all(items.map(test));
  return items.filter((_, index) => results[index]);
}

/** Always the same values for one document, so that a mention that is found broken in two ways is known as one. */
const writtenIn = rememberedWeakly((side: Side) =>
  rememberedWeakly(({ path, data }: MarkdownDoc): Mention[] => {
    const scope = scopeOf(path, data.text, side);
    if (scope === 'none') return [];
    const { pieces, comments } = parsed(data);
    const isSilenced = silencedBy(comments, data);
    // A code block cannot hold a comment, so the one above it silences all of it.
    const heard = pieces.filter(({ kind, start }) => kind !== 'block' || !isSilenced(start));
    const mentions = heard.flatMap((piece) => mentionsIn(piece, path, scope));
    return aboutThePresent(
      mentions.filter(({ start }) => !isSilenced(start)),
      data,
    );
  }),
);

/** `home` is the revision that says what the repository is called. */
export const mentionsOf = (doc: MarkdownDoc, side: Side, home = side.tree): Promise<Mention[]> =>
  filtered(writtenIn(side)(doc), (mention) => isAboutThisRepository(mention, home, side.history));

/** `document` is the path of the mention's document now. */
async function verdictOn(
  { mention, version }: Omit<Broken, 'target'>,
  document: string,
  side: Side,
): Promise<Broken | null | typeof NOT_SEARCHED> {
  // A name is looked for in the whole repository last, since that costs the most.
  if (mention.kind !== 'name' && (await isThere(mention, document, side))) return null;
  const target = await targetOf(mention, version, side);
  if (typeof target !== 'string') return target;
  // A script that is still in its manifest is not broken by a new manifest that is nearer.
  if (mention.kind === 'script' && (await hasTarget(mention, target, side.tree))) return null;
  const isInUse = mention.kind === 'name' && (await isThere(mention, document, side));
  if (isInUse === NOT_SEARCHED) return NOT_SEARCHED;
  if (isInUse || (await isOutOfSight(target, version.tree, await committable(side.tree)))) return null;
  return { mention, target, version };
}

async function judged(earlier: readonly Omit<Broken, 'target'>[], document: string, side: Side): Promise<Found> {
  const each = await Promise.all(earlier.map((one) => verdictOn(one, document, side)));
  return {
    broken: each.filter((one) => one !== null && one !== NOT_SEARCHED),
    notSearched: earlier.filter((_, index) => each[index] === NOT_SEARCHED).map(({ mention }) => mention),
    tooOld: [],
  };
}

/** It may well be there on a developer's machine: git now ignores it, or it is in a submodule or behind a symlink. */
async function isOutOfSight(target: string, before: Snapshot, now: Snapshot): Promise<boolean> {
  const kind = now.kind(target);
  if (kind !== 'missing') return kind !== before.kind(target) && (kind === 'submodule' || kind === 'symlink');
  return isIgnored(target, before.kind(target) === 'directory', now);
}

/** Those on the lines that a change left as they were. */
export async function brokenByChange(
  doc: MarkdownDoc,
  side: Side,
  base: Snapshot,
  before: MarkdownDoc | null,
): Promise<Found> {
  if (before === null) return judged([], doc.path, side);
  const version = { tree: base, path: before.path };
  const kept = (await mentionsOf(doc, side, base)).flatMap((mention) =>
    before.data.hasLine(doc.data.lineAt(mention.start)) ? { mention, version } : [],
  );
  return judged(kept, doc.path, side);
}

const unresolvedIn = rememberedWeakly((side: Side) =>
  rememberedWeakly(async (doc: MarkdownDoc) =>
    filtered(await mentionsOf(doc, side), async (mention) => (await isThere(mention, doc.path, side)) !== true),
  ),
);

/** The documents whose history an audit reads: agents' files first, then those nearest to the root. */
const tracedOn = rememberedWeakly(async (side: Side): Promise<Set<string>> => {
  const paths = await filtered(await side.prosePaths(MARKDOWN), async (path) => {
    const doc = await side.load(path, MARKDOWN);
    return 'data' in doc && (await unresolvedIn(side)(doc)).length > 0;
  });
  const rank = (path: string): number => (AGENT_FILE.test(path) ? 0 : path.split('/').length);
  return new Set(paths.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_TRACED_DOCUMENTS));
});

/** Those that resolved in the commit that wrote their line. Null when the document is past the limit. */
export async function brokenSinceWritten(doc: MarkdownDoc, side: Side, isSame?: SameLine): Promise<Found | null> {
  const unresolved = await unresolvedIn(side)(doc);
  if (unresolved.length > 0 && !side.isGiven(doc.path) && !(await tracedOn(side)).has(doc.path)) return null;
  const written = await Promise.all(
    unresolved.map(async (mention) => ({ mention, ...(await writerOf(mention, doc, side, isSame)) })),
  );
  const found = await judged(written, doc.path, side);
  const known = new Set(found.broken.map(({ mention }) => mention));
  return {
    ...found,
    tooOld: written.filter((one) => one.isCutOff && !known.has(one.mention)).map(({ mention }) => mention),
  };
}
