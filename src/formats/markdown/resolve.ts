// The two questions about any mention: what it meant in an earlier revision, and whether anything answers to it now.

import type { Version } from '../../citations/versions.js';
import type { Side } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { committable } from './committable.js';
import { isPath, type Mention } from './mention.js';
import { isInOtherProject, matchesOf, pathMeantBy } from './paths.js';
import { mayRun, nearestManifest, scriptsIn } from './scripts.js';
import { lostWords, wordsInUse } from './words.js';

/** A search ended at its limit. */
export const NOT_SEARCHED = Symbol('not searched');

/** The path that a mention meant in a version of its document, or the file that defined its script or name. */
export async function targetOf(
  mention: Mention,
  version: Version,
  side: Side,
): Promise<string | null | typeof NOT_SEARCHED> {
  if (isPath(mention)) return pathMeantBy(mention, version);
  if (mention.kind === 'script') {
    const manifest = nearestManifest(mention, version);
    return manifest !== null && (await scriptsIn(version.tree)(manifest)).commands.has(mention.name) ? manifest : null;
  }
  const lost = await lostWords(side)(version.tree);
  if (lost === null) return NOT_SEARCHED;
  // The usual case is an edit that keeps the name, which needs no parser.
  const files = lost.get(mention.name);
  return files ? (await import('./definitions.js')).definingFile(mention, version.tree, files) : null;
}

/** `document` is the path of the mention's document on that side. */
export async function isThere(mention: Mention, document: string, side: Side): Promise<boolean | typeof NOT_SEARCHED> {
  const version = { tree: await committable(side.tree), path: document };
  if (isPath(mention)) {
    const { paths, isLoose } = await matchesOf(mention, version);
    // A bare name is still right when its file has moved to the examples.
    const isStrict = isLoose && /\/./.test(mention.path);
    return paths.some((path) => !isStrict || !isInOtherProject(path, mention, document));
  }
  if (mention.kind === 'name') {
    const { words, isComplete } = await wordsInUse(side);
    return words.has(mention.name) || (isComplete ? false : NOT_SEARCHED);
  }
  const manifest = nearestManifest(mention, version);
  return manifest !== null && mayRun(await scriptsIn(side.tree)(manifest), mention.name);
}

/** Whether a revision has the very thing that `targetOf` found, wherever the document is. */
export async function hasTarget(mention: Mention, target: string, tree: Snapshot): Promise<boolean> {
  const exists = (await committable(tree)).kind(target) !== 'missing';
  if (!exists || isPath(mention)) return exists;
  if (mention.kind === 'script') return (await scriptsIn(tree)(target)).commands.has(mention.name);
  return (await import('../../citations/text/symbols.js')).mentionsSymbol(tree, target, mention.name);
}
