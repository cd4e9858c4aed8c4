// Reads one run of a scanner against the code.
import { readCited } from '../../../citations/cited-file.js';
import { byCodeUnit, quote } from '../../../text/phrases.js';
import { type Draft, draftOf, type Scanner, scannerOf } from './draft.js';
import { type Destination, restored } from './exported.js';
import { locate, type Missing, NO_LOCATION, type ResultPlace } from './locate.js';
import { notificationsOf, textOf } from './log.js';
import { type Checkout, matchPaths, type PathMatch, uriOf } from './paths.js';
import { ruleOf } from './rules.js';
import type { PhysicalLocation, Result, Run } from './sarif.schema.js';

const SCAN_ERROR = { id: 'scan-error', shortDescription: { text: 'The scanner could not scan a file' } };

export interface ScannerRun {
  scanner: Scanner;
  drafts: Draft[];
  /** Why each result that is no finding was left out. */
  leftOut: string[];
  /** How each anchor's lines were found. */
  bases: ResultPlace['basis'][];
  /** The files on which the scanner reports an error. */
  unscanned: string[];
  /** What the scanner warns of in its own work, such as a rule that timed out. */
  warnings: string[];
}

export async function scanOf(run: Run, checkout: Checkout, destination: Destination): Promise<ScannerRun> {
  const scanner = scannerOf(run);
  const context = { run, scanner, root: destination.root };
  const results = (run.results ?? []).filter((result) => whyLeftOut(result) === null);
  const errors: Result[] = notificationsOf(run, 'error');
  const filesOf = ({ locations, analysisTarget }: Result): { location: PhysicalLocation; uri: string }[] =>
    (locations ?? []).flatMap(({ physicalLocation: location }) => {
      const uri = location && uriOf(location.artifactLocation ?? analysisTarget, run);
      return location && uri ? [{ location, uri }] : [];
    });
  const uris = [...results, ...errors].flatMap((result) => filesOf(result).map(({ uri }) => uri));
  const matches = matchPaths(uris, checkout);
  const matchOf = (uri: string): PathMatch => matches.get(uri) as PathMatch;

  const bases: ScannerRun['bases'] = [];
  async function draftOfResult(result: Result): Promise<Draft> {
    const rule = ruleOf(result, run);
    const exported = result.properties?.evidenceCheck;
    if (exported) return restored(exported, draftOf(result, rule, [], context), destination);
    const locating = filesOf(result).map(({ location, uri }) => locate(location, matchOf(uri), destination.tree));
    const locations = await Promise.all(locating);
    for (const one of locations) if ('basis' in one) bases.push(one.basis);
    return draftOf(result, rule, locations.length > 0 ? locations : [NO_LOCATION], context);
  }

  const unscanned: string[] = [];
  function draftOfError(error: Result): Draft {
    const missing = filesOf(error).map(({ uri }): Missing => {
      const match = matchOf(uri);
      if ('path' in match) unscanned.push(match.path);
      const file = quote('path' in match ? match.path : uri, 300);
      return {
        field: 'code',
        description: `${scanner.name} could not scan ${file}, so findings there may be missing.`,
      };
    });
    const rule = { id: SCAN_ERROR.id, rule: SCAN_ERROR, component: run.tool.driver };
    return draftOf({ ...error, level: 'warning' }, rule, missing.length > 0 ? missing : [NO_LOCATION], context);
  }

  // The files are read in one batch. The results then take turns, which needs far less memory than all at once.
  await Promise.all([...matches.values()].map((match) => 'path' in match && readCited(destination.tree, match.path)));
  const drafts: Draft[] = [];
  for (const result of results) drafts.push(await draftOfResult(result));
  for (const error of errors) drafts.push(draftOfError(error));
  const leftOut = (run.results ?? []).flatMap((result) => whyLeftOut(result) ?? []).sort(byCodeUnit);
  return { scanner, drafts, leftOut, bases, unscanned, warnings: notificationsOf(run, 'warning').map(textOf) };
}

function whyLeftOut({ kind, baselineState, suppressions }: Result): string | null {
  if (baselineState === 'absent') return 'absent';
  if (kind === 'pass') return 'passing';
  if (kind === 'notApplicable') return 'not applicable';
  const isInForce = suppressions?.every(({ status }) => (status ?? 'accepted') === 'accepted');
  return suppressions?.length && isInForce ? 'suppressed' : null;
}
