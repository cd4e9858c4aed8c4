import type { Report } from '../model/report.js';
import { isLock, SETTINGS_PATH } from '../model/settings.js';
import type { Proposal } from '../model/side.js';
import type { FileRead, History, Snapshot } from '../model/snapshot.js';
import { assembleReport } from './assemble.js';
import { allPaths, discover } from './discover.js';
import { examine, noDocumentsFound } from './examine.js';
import { searchNotes } from './patterns.js';
import { auditPolicy, type Overrides, type Policy } from './policy.js';
import { quietProse } from './prose.js';
import { brokenReviews } from './reviews.js';
import { examineScan } from './scan.js';
import { DocumentSide } from './side.js';
import { Sources } from './source.js';

interface SideRequest extends Overrides {
  tree: Snapshot;
  history: History | null;
  proposal?: Proposal;
  /** The documents to audit; those that the patterns match when absent. */
  given?: readonly string[];
  /** The content of each given file that is outside the repository. */
  loose?: ReadonlyMap<string, FileRead>;
}

export interface AuditRequest extends SideRequest {
  now: Date;
}

/** Opens one revision, using its own settings file. */
export async function openSide(request: SideRequest): Promise<{ side: DocumentSide; policy: Policy }> {
  const { tree, given, loose, proposal } = request;
  const sources = new Sources(loose);
  const policy = await auditPolicy(sources, tree, request);
  const history = request.history && loose?.size ? withoutLoose(request.history, loose) : request.history;
  return { side: new DocumentSide({ ...policy, tree, history, sources, given, proposal }), policy };
}

/** Checks one revision: no changes are listed, and every diagnostic is introduced. */
export async function audit(request: AuditRequest): Promise<Report> {
  const { given, now } = request;
  const { side, policy } = await openSide(request);
  const reviews = new Set(given && (await side.reviewPaths()));
  const locksAndReviews =
    given?.filter((path) => !request.loose?.has(path) && (isLock(path) || reviews.has(path))) ?? [];
  const paths =
    given?.filter((path) => path !== SETTINGS_PATH && !locksAndReviews.includes(path)) ?? (await allPaths(side));
  const documents = await discover(side, paths, new Set(given));
  const scope = { mode: 'audit', side, given: given !== undefined, now, settings: policy.settings } as const;
  const outcomes = await Promise.all([...documents.values()].map((head) => examine({ base: null, head }, scope)));
  outcomes.push(...(await examineScan(side, null, now, policy.notes)));
  const quiet = given?.length ? {} : await quietProse(outcomes, side);
  if (!given || given.includes(SETTINGS_PATH)) policy.notes.push(...(await searchNotes(side.tree, policy.search)));
  if (given?.includes(SETTINGS_PATH)) policy.notes.push(`The settings in ${SETTINGS_PATH} are valid.`);
  else if (quiet === null) outcomes.push(noDocumentsFound(policy.search, scope));
  const broken = await brokenReviews(side, [...documents.values()], {
    base: null,
    locks: locksAndReviews.filter(isLock),
  });
  const valid = locksAndReviews.filter((path) => !broken.some((outcome) => outcome.path === path));
  policy.notes.push(...valid.map((path) => `${path} is a valid ${isLock(path) ? 'lock' : 'review'}.`));
  outcomes.push(...broken);
  return assembleReport({ mode: 'audit', base: null, head: side.tree.commit, notes: policy.notes, ...quiet }, outcomes);
}

/** A file outside the repository has no history, so git is not asked about it. */
function withoutLoose(history: History, loose: ReadonlyMap<string, FileRead>): History {
  return {
    ...history,
    lastChange: async (path, side) => (loose.has(path) ? null : history.lastChange(path, side)),
  };
}
