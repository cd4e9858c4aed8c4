// Reads one run of a scanner against the code.
import { readCited } from '../../../citations/cited-file.js';
import { documentOfLock } from '../../../citations/reviews/files.js';
import { Search } from '../../../citations/search.js';
import { groupBy } from '../../../collections/groups.js';
import { remembered } from '../../../collections/memo.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { FINDINGS } from '../document.js';
import { commitOfResult, firstKnown, followed, withoutCommit } from './commits.js';
import { type Draft, draftOf, type Scanner, scannerOf } from './draft.js';
import { type Destination, restored } from './exported.js';
import { type Location, locate, type Misfit, misfitAmong, NO_LOCATION, type ResultPlace } from './locate.js';
import { notificationsOf, textOf } from './log.js';
import { type Checkout, matchPaths, type PathMatch, uriOf } from './paths.js';
import { ruleOf } from './rules.js';
import type { PhysicalLocation, Result, Run } from './sarif.schema.js';

export interface ScannerRun {
  scanner: Scanner;
  drafts: Draft[];
  /** Why each result that is no finding was left out. */
  leftOut: string[];
  /** How each anchor's lines were found. */
  bases: ResultPlace['basis'][];
  /** For each file whose columns show that other code was scanned, one that shows it. */
  misfits: Misfit[];
  /** The files on which the scanner reports an error. */
  unscanned: string[];
  /** What the scanner says of its own work, such as that a file did not parse or a rule timed out. */
  errors: string[];
  warnings: string[];
}

interface Named {
  location: PhysicalLocation;
  match: PathMatch;
}

/** The files that each result names. */
function filesNamedBy(results: readonly Result[], run: Run, checkout: Checkout): (result: Result) => Named[] {
  const urisOf = ({ locations, analysisTarget }: Result) =>
    (locations?.length ? locations : [{ physicalLocation: {} }]).flatMap(({ physicalLocation }) => {
      const location: PhysicalLocation = physicalLocation ?? {};
      const uri = uriOf(location.artifactLocation ?? analysisTarget, run);
      return uri ? [{ location, uri }] : [];
    });
  const matches = matchPaths(
    results.flatMap((result) => urisOf(result).map(({ uri }) => uri)),
    checkout,
  );
  return (result) => urisOf(result).map(({ location, uri }) => ({ location, match: matches.get(uri) as PathMatch }));
}

const pathOf = ({ match }: Named): string | null => ('path' in match ? match.path : null);

export async function scanOf(run: Run, checkout: Checkout, destination: Destination): Promise<ScannerRun> {
  const { tree, side, root } = destination;
  const scanner = scannerOf(run);
  const [errors, warnings] = [notificationsOf(run, 'error'), notificationsOf(run, 'warning')];
  const results = (run.results ?? []).filter((result) => whyLeftOut(result) === null);
  const filesInTree = filesNamedBy([...results, ...errors], run, checkout);
  const scan: ScannerRun = {
    ...{ scanner, drafts: [], bases: [], misfits: [], warnings: warnings.map(textOf), errors: errors.map(textOf) },
    leftOut: (run.results ?? []).flatMap((result) => whyLeftOut(result) ?? []),
    unscanned: [...new Set(errors.flatMap(filesInTree).flatMap((one) => pathOf(one) ?? []))],
  };
  const isOwn = await ownFiles(destination);
  const search = new Search(side.history, new Set());

  for (const [id, ofCommit] of groupBy(results, (result) => commitOfResult(result) ?? '')) {
    const commit = id ? await firstKnown([id], side.history) : destination.scanned;
    const scanned: Snapshot = commit ?? tree;
    const filesOf = commit
      ? filesNamedBy(ofCommit, run, { ...checkout, paths: new Set(await commit.paths()) })
      : filesInTree;
    const byFile = groupBy(
      ofCommit.flatMap((result) => (result.properties?.evidenceCheck ? [] : filesOf(result))),
      pathOf,
    );
    // The files are read in one batch. The results then take turns, which needs far less memory than all at once.
    await Promise.all([...byFile.keys()].map((path) => readCited(scanned, path)));
    for (const [path, named] of id ? [] : byFile) {
      const locations = named.map(({ location }) => location);
      const misfit = !(await isOwn(path)) && (await misfitAmong(path, locations, scanned));
      if (misfit) scan.misfits.push(misfit);
    }

    async function locationOf({ location, match }: Named): Promise<Location> {
      const there = await locate(location, match, run, scanned);
      return commit ? followed(there, commit, tree, search) : id ? withoutCommit(there, id) : there;
    }
    for (const result of ofCommit) {
      const draft = (locations: Location[]) => draftOf(result, ruleOf(result, run), locations, { run, scanner, root });
      const [exported, files] = [result.properties?.evidenceCheck, filesOf(result)];
      if (exported) scan.drafts.push(await restored(exported, draft([]), destination));
      else if (files[0] && (await isOwn(pathOf(files[0]) ?? ''))) scan.leftOut.push("in Evidence Check's own files");
      else {
        const locations = await Promise.all(files.map(locationOf));
        for (const one of locations) if ('basis' in one) scan.bases.push(one.basis);
        scan.drafts.push(draft(locations.length > 0 ? locations : [NO_LOCATION]));
      }
    }
  }
  return scan;
}

/** To a scanner of secrets, each hash in a document, lock or review is one. A finding there would change that file again. */
async function ownFiles({ side, path: written }: Destination): Promise<(path: string) => Promise<boolean>> {
  const [matched, reviews] = [new Set(await side.matchedPaths()), new Set(await side.reviewPaths())];
  return remembered(async (path: string) => {
    const document = path.endsWith('.json.lock') ? documentOfLock(path) : path;
    if (path === written || reviews.has(path)) return true;
    if (!document.endsWith('.json') || !matched.has(document)) return false;
    const loaded = await side.load(document, FINDINGS);
    return !('cause' in loaded) || loaded.cause === 'other-format';
  });
}

function whyLeftOut({ kind, baselineState, suppressions }: Result): string | null {
  if (baselineState === 'absent') return 'absent';
  if (kind === 'pass') return 'passing';
  if (kind === 'notApplicable') return 'not applicable';
  const isInForce = suppressions?.every(({ status }) => (status ?? 'accepted') === 'accepted');
  return suppressions?.length && isInForce ? 'suppressed' : null;
}
