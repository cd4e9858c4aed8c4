import type { Report } from '../model/report.js';
import { SETTINGS_PATH } from '../model/settings.js';
import type { FileRead, History, Snapshot } from '../model/snapshot.js';
import { assembleReport } from './assemble.js';
import { discover } from './discover.js';
import { examine, examineSearch } from './examine.js';
import { searchNotes } from './patterns.js';
import { auditPolicy, type Overrides, type Policy } from './policy.js';
import { DocumentSide } from './side.js';
import { Sources } from './source.js';

export interface AuditRequest extends Overrides {
  tree: Snapshot;
  history: History | null;
  /** The documents to audit; those that the patterns match when absent. */
  given?: readonly string[];
  /** The content of each given file that lies outside the tree. */
  loose?: ReadonlyMap<string, FileRead>;
}

/** One revision under its own settings. */
export async function openSide(request: AuditRequest): Promise<{ side: DocumentSide; policy: Policy }> {
  const { tree, given, loose } = request;
  const sources = new Sources(loose);
  const policy = await auditPolicy(sources, tree, request);
  const history = request.history && loose?.size ? withoutLoose(request.history, loose) : request.history;
  return { side: new DocumentSide({ ...policy, tree, history, sources, given }), policy };
}

/** Checks one revision: no changes are listed, and every diagnostic is introduced. */
export async function audit(request: AuditRequest): Promise<Report> {
  const { given } = request;
  const { side, policy } = await openSide(request);
  const paths = given?.filter((path) => path !== SETTINGS_PATH) ?? (await side.matchedPaths());
  const documents = await discover(side, paths, new Set(given));
  const scope = { mode: 'audit', side, given: given !== undefined, settings: policy.settings } as const;
  const outcomes = await Promise.all([...documents.values()].map((head) => examine({ base: null, head }, scope)));
  if (!given || given.includes(SETTINGS_PATH)) policy.notes.push(...(await searchNotes(side.tree, policy.search)));
  if (given?.includes(SETTINGS_PATH)) policy.notes.push(`The settings in ${SETTINGS_PATH} are valid.`);
  else if (outcomes.length === 0) outcomes.push(examineSearch(policy.search, scope));
  return assembleReport({ mode: 'audit', base: null, head: side.tree.commit, notes: policy.notes }, outcomes);
}

/** A file outside the repository was never committed to it. */
function withoutLoose(history: History, loose: ReadonlyMap<string, FileRead>): History {
  return {
    ...history,
    lastChange: async (path, side) => (loose.has(path) ? null : history.lastChange(path, side)),
    lastWritten: async (path, side) => (loose.has(path) ? null : history.lastWritten(path, side)),
  };
}
