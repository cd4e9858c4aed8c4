// Which file of the repository a scanner means. It may have run in another folder, or on another machine.
import { unescape as percentDecoded } from 'node:querystring';
import { groupBy } from '../../../collections/groups.js';
import { once, remember } from '../../../collections/memo.js';
import { fileNameOf, resolvePath, tidyPath } from '../../../text/paths.js';
import { listed, quote } from '../../../text/phrases.js';
import type { ArtifactLocation, Run } from './sarif.schema.js';

const MAX_BASES = 16;
const MAX_PATH_LENGTH = 4096;

const SCHEME = /^[a-z][a-z\d+.-]+:\//i;
const ABSOLUTE = /^(?:file:|[/\\]|[a-z]:[/\\])/i;
/** Code below these is someone else's, so a file of ours with the same name is not meant. */
const DEPENDENCIES =
  /\/(?:node_modules|site-packages|dist-packages|hostedtoolcache|pkg\/mod|\.cargo\/registry)\/|^\/usr\/(?:local\/)?(?:lib|include)\//;

export interface Checkout {
  /** The files of the repository. */
  paths: ReadonlySet<string>;
  /** Its root on this machine. */
  root: string;
  /** The folder of the repository that the command runs in. */
  folder: string;
}

/** The likeliest file. Where the scanner quotes code that is not in it, one of the `namesakes` may be meant. */
export type PathMatch = ({ path: string } | { unknown: string }) & { namesakes: readonly string[] };

/** The location's URI, below its bases as far as the run defines them; null when it has none. */
export function uriOf(location: ArtifactLocation | null | undefined, run: Run): string | null {
  const named = location?.uri ? location : run.artifacts?.[location?.index ?? -1]?.location;
  if (!named?.uri) return null;
  let { uri, uriBaseId } = named;
  for (let count = 0; uriBaseId && count < MAX_BASES && !SCHEME.test(uri) && !ABSOLUTE.test(uri); count++) {
    const base: ArtifactLocation | undefined = run.originalUriBaseIds?.[uriBaseId];
    if (base?.uri) uri = `${base.uri.replace(/\/$/, '')}/${uri}`;
    uriBaseId = base?.uriBaseId;
  }
  return uri;
}

/** The URIs of one run are matched together, since they show where the scanner's copy of the repository was. */
export function matchPaths(uris: Iterable<string>, checkout: Checkout): Map<string, PathMatch> {
  const matches = new Map<string, PathMatch>();
  const absolute = new Map<string, string[]>();
  const relative = new Map<string, string[]>();
  for (const uri of new Set(uris)) {
    const isAbsolute = ABSOLUTE.test(uri);
    if (uri.length > MAX_PATH_LENGTH || (SCHEME.test(uri) && !isAbsolute)) matches.set(uri, unknown(uri));
    else (isAbsolute ? absolute : relative).set(uri, spellingsOf(uri));
  }
  for (const [uri, match] of matchAbsolute(absolute, checkout)) matches.set(uri, match);
  for (const [uri, match] of matchRelative(relative, checkout)) matches.set(uri, match);
  return matches;
}

/** Some scanners put a plain path where a URI belongs, and macOS may split accents off that git stores composed. */
function spellingsOf(uri: string): string[] {
  const path = uri.replace(/^file:(?:\/\/localhost(?=\/))?/i, '');
  const decoded = percentDecoded(path);
  return [...new Set([decoded, path, decoded.normalize()].map(withoutRoot))];
}

const withoutRoot = (path: string): string => tidyPath(path).replace(/^\//, '');

const unknown = (shown: string, namesakes: readonly string[] = []): PathMatch => ({
  unknown: `The repository has no file ${quote(shown, 300)}.`,
  namesakes,
});

/** A way to read a URI: the folder that it would have to start from, and the file that it then names. */
interface Fit {
  folder: string;
  path: string;
}

/** The folders above a path, from the outermost, each with a final slash and with the rest of the path. */
function splitsOf(path: string): Fit[] {
  const starts = [0, ...Array.from(path.matchAll(/\//g), ({ index }) => index + 1)];
  return starts.map((start) => ({ folder: path.slice(0, start), path: path.slice(start) }));
}

/** How many of the run's URIs name a file when they are read from a folder. */
function supportAmong(fitsOfEach: Iterable<Fit[]>): (folder: string) => number {
  const counts = new Map<string, number>();
  for (const fits of fitsOfEach) for (const { folder } of fits) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return (folder) => counts.get(folder) ?? 0;
}

function bestSupported(fits: readonly Fit[], support: (folder: string) => number): Fit[] {
  const most = fits.reduce((count, { folder }) => Math.max(count, support(folder)), 0);
  return fits.filter(({ folder }) => support(folder) === most);
}

/** The scanner's root is this machine's, or else the folder below which most URIs name a file. */
function* matchAbsolute(uris: Map<string, string[]>, { paths, root }: Checkout): Generator<[string, PathMatch]> {
  const ownRoot = `${withoutRoot(root)}/`.toLowerCase();
  const isFit = ({ folder, path }: Fit): boolean => paths.has(path) && !DEPENDENCIES.test(`/${folder}`);
  const splitsByUri = new Map([...uris].map(([uri, spellings]) => [uri, spellings.flatMap(splitsOf)]));
  const support = supportAmong([...splitsByUri.values()].map((splits) => splits.filter(isFit)));
  const filesByName = once(() => groupBy(paths, fileNameOf));
  for (const [uri, splits] of splitsByUri) {
    const here = splits.filter(({ folder }) => folder.toLowerCase() === ownRoot);
    const [best] = bestSupported(splits.filter(isFit), support);
    // A folder further out that other URIs fit is the root, and this file is missing below it.
    const outer = splits.find(({ folder }) => support(folder) >= (best ? support(best.folder) : 1));
    const { path } = here.find((one) => paths.has(one.path)) ?? here[0] ?? outer ?? { path: null };
    const isOurs = here.length === 0 && !DEPENDENCIES.test(`/${uris.get(uri)?.[0]}`);
    const namesakes = (isOurs && filesByName().get(splits.at(-1)?.path ?? '')) || [];
    if (path !== null && paths.has(path)) yield [uri, { path, namesakes }];
    else yield [uri, unknown(path ?? uri, path === null ? namesakes : [])];
  }
}

/** The scanner ran in the folder from which most URIs name a file: in a tie, the current folder or the root. */
function* matchRelative(uris: Map<string, string[]>, checkout: Checkout): Generator<[string, PathMatch]> {
  const current = checkout.folder && `${checkout.folder}/`;
  const sought = new Set([...uris.values()].flat());
  const fitsByEnding = new Map<string, Fit[]>();
  for (const path of sought.size > 0 ? checkout.paths : []) {
    for (const { folder, path: ending } of splitsOf(path)) {
      if (sought.has(ending)) remember(fitsByEnding, ending, () => []).push({ folder, path });
    }
  }
  const fitsOf = (spelling: string): Fit[] => {
    if (!spelling.startsWith('../')) return fitsByEnding.get(spelling) ?? [];
    const path = resolvePath(checkout.folder, spelling);
    return path !== null && checkout.paths.has(path) ? [{ folder: current, path }] : [];
  };
  const fitsByUri = new Map([...uris].map(([uri, spellings]) => [uri, spellings.map(fitsOf).find((fits) => fits[0])]));
  const support = supportAmong([...fitsByUri.values()].map((fits) => fits ?? []));
  for (const [uri, fits] of fitsByUri) {
    const best = bestSupported(fits ?? [], support);
    const usual = best.find(({ folder }) => folder === current) ?? best.find(({ folder }) => folder === '');
    const [first, second] = usual ? [usual] : best;
    const namesakes = fits?.map(({ path }) => path) ?? [];
    if (!first || (!usual && support('') >= support(first.folder))) {
      yield [uri, unknown(uris.get(uri)?.[0] ?? uri, namesakes)];
    } else if (!second) yield [uri, { path: first.path, namesakes }];
    else {
      const names = best.map(({ path }) => quote(path));
      yield [uri, { unknown: `The path ${quote(uri, 300)} could mean ${listed(names, 'or', 4)}.`, namesakes }];
    }
  }
}
