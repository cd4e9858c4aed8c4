// Writes a new path in the manner of the old one.

import type { Version } from '../../../citations/versions.js';
import { folderOf, isWithin, pathFrom, resolvePath, tidyPath } from '../../../text/paths.js';
import { encodePath } from '../../../text/uri.js';
import type { Loss } from '../losses.js';
import type { Mention, PathMention } from '../mention.js';
import { matchesOf } from '../paths.js';

/** Where the file or folder of a broken mention is now. */
const pathNowOf = ({ own, target }: Loss): string | null => (own.kind === 'document' ? target : own.renamedTo);

/** The text that takes the place of the mention's own. Null when no edit of that text can repair it. */
export async function rewritten(loss: Loss, now: Version, losses: ReadonlyMap<Mention, Loss>): Promise<string | null> {
  const mention = loss.mention as PathMention;
  const path = pathNowOf(loss);
  if (path === null) return null;
  const slash = mention.text.endsWith('/') ? '/' : '';
  if (mention.kind === 'entry' && mention.parent) {
    // An entry cannot leave the folder that it is drawn under, though that folder may have moved too.
    const above = losses.get(mention.parent);
    const depth = tidyPath(mention.text).split('/').length;
    const folder = above ? pathNowOf(above) : loss.target.split('/').slice(0, -depth).join('/');
    return folder !== null && isWithin(path, folder) ? pathFrom(folder, path) + slash : null;
  }

  const written = await inSameManner(mention, loss, path, now);
  if (mention.kind !== 'link') return written + slash;
  const isEncoded = mention.text !== mention.path && mention.text.includes('%');
  const escaped = isEncoded ? encodePath(written) : written.replace(/[\s%#?<>"']/g, encodeURIComponent);
  return escaped.replaceAll('(', '%28').replaceAll(')', '%29') + slash;
}

async function inSameManner(
  mention: PathMention,
  { version, target }: Loss,
  path: string,
  now: Version,
): Promise<string> {
  const dot = mention.path.startsWith('./') ? './' : '';
  if (mention.path.startsWith('/')) return `/${path}`;
  const isRelative =
    resolvePath(folderOf(version.path), mention.path) === target &&
    !(mention.kind === 'link' && mention.from === 'root');
  const relative = pathFrom(folderOf(now.path), path);
  const climbs = relative.startsWith('../');
  if (isRelative && (!climbs || mention.kind === 'link' || mention.path.startsWith('../')))
    return (climbs ? '' : dot) + relative;
  if (mention.kind === 'link' || tidyPath(mention.path) === target) return dot + path;
  // A suffix stays a suffix of as many segments, if that means nothing else.
  const suffix = path.split('/').slice(-tidyPath(mention.path).split('/').length).join('/');
  const { paths } = await matchesOf({ ...mention, path: suffix }, now);
  return paths.length === 1 && paths[0] === path ? suffix : path;
}
