import type { Report } from '../model/report.js';
import { renderFailure } from '../render/markdown.js';
import { allRows, type RepositoryApi, type Send } from './api.js';
import { RequestFailure } from './failure.js';
import { fitBytes, MAX_CHECK_SUMMARY_BYTES, MAX_TITLE_BYTES } from './limits.js';

export const CHECK_RUN = '/repos/{owner}/{repo}/check-runs/{check_run_id}';

export interface CheckIdentity {
  name: string;
  /** The full id of the commit that is checked. */
  head: string;
  /** Tells this run from other unfinished runs of its name on the commit. */
  externalId: string;
  /** Leaves other Apps' runs out of a search. */
  appId?: number;
}

/** Plain data, so that one process can start a run and another complete it. */
export interface CheckRun {
  id: number;
  url: string | null;
  /** How many annotations it held when it was last read. */
  annotationCount: number;
}

export interface CheckRunReply {
  id: number;
  name: string;
  status: string;
  conclusion: string | null;
  completed_at?: string | null;
  app: { id: number } | null;
  external_id: string | null;
  html_url: string | null;
  output?: { annotations_count?: number };
}

export interface Completion {
  conclusion: Report['conclusion'] | 'cancelled';
  title: string;
  summary: string;
  /** Buttons, which work only on a run that an App made with its own token. */
  actions?: { label: string; description: string; identifier: string }[];
}

export const hasVerdict = (run: CheckRunReply): boolean => run.status === 'completed' && run.conclusion !== 'cancelled';

export const checkRunOf = ({ id, html_url, output }: CheckRunReply): CheckRun => ({
  id,
  url: html_url,
  annotationCount: output?.annotations_count ?? 0,
});

/** Makes one run in progress, however many replies are lost. With `adopt`, an unfinished one is taken over. */
export function startCheckRun(api: RepositoryApi, check: CheckIdentity, { adopt = false } = {}): Promise<CheckRun> {
  return api.withRetries(async (send, mayHaveLanded) => {
    const existing = adopt || mayHaveLanded ? await findUnfinished(send, check) : null;
    if (existing !== null) return existing;
    const { data } = await send<CheckRunReply>('POST /repos/{owner}/{repo}/check-runs', {
      name: check.name,
      head_sha: check.head,
      external_id: check.externalId,
      status: 'in_progress',
    });
    return checkRunOf(data);
  });
}

export function readCheckRun(api: RepositoryApi, run: CheckRun): Promise<CheckRunReply> {
  return api.request(`GET ${CHECK_RUN}`, { check_run_id: run.id });
}

/** Every run of this name on the commit, older attempts included. */
export function listCheckRuns(api: RepositoryApi, check: Omit<CheckIdentity, 'externalId'>): Promise<CheckRunReply[]> {
  return api.withRetries((send) => requestCheckRuns(send, check));
}

function requestCheckRuns(send: Send, check: Omit<CheckIdentity, 'externalId'>): Promise<CheckRunReply[]> {
  const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
  const query = { ref: check.head, check_name: check.name, app_id: check.appId, filter: 'all' };
  const isOwn = ({ name, app }: CheckRunReply): boolean =>
    name === check.name && (check.appId === undefined || app?.id === check.appId);
  return allRows(send, route, query, (page: { check_runs: CheckRunReply[] }) => page.check_runs.filter(isOwn));
}

async function findUnfinished(send: Send, check: CheckIdentity): Promise<CheckRun | null> {
  const runs = await requestCheckRuns(send, check);
  const found = runs.find((run) => run.external_id === check.externalId && run.status !== 'completed');
  return found === undefined ? null : checkRunOf(found);
}

/** Carries no annotation, so it can be sent twice. */
export function completeCheckRun(api: RepositoryApi, run: CheckRun, verdict: Completion): Promise<void> {
  const { conclusion, title, summary, actions } = verdict;
  const output = { title: fitBytes(title, MAX_TITLE_BYTES), summary: fitBytes(summary, MAX_CHECK_SUMMARY_BYTES) };
  return api.withRetries(async (send) => {
    try {
      await send(`PATCH ${CHECK_RUN}`, { check_run_id: run.id, status: 'completed', conclusion, output, actions });
    } catch (error) {
      const mayHaveLanded = error instanceof RequestFailure && error.kind === 'unsure';
      if (!mayHaveLanded || (await conclusionOf(send, run)) !== conclusion) throw error;
    }
  });
}

/** Null while the run has none, and when GitHub does not say. */
function conclusionOf(send: Send, run: CheckRun): Promise<string | null> {
  return send<CheckRunReply>(`GET ${CHECK_RUN}`, { check_run_id: run.id }).then(
    ({ data }) => data.conclusion,
    () => null,
  );
}

export function failedCompletion(reason: string): Completion {
  return { conclusion: 'failure', title: 'The check could not finish', summary: renderFailure(reason) };
}

/** For a check that was stopped from outside: fails its run if that is unfinished, and leaves a verdict standing. */
export async function abandonCheckRun(
  api: RepositoryApi,
  check: CheckIdentity,
  reason: string,
): Promise<CheckRun | null> {
  const run = await api.withRetries((send) => findUnfinished(send, check));
  if (run !== null) await completeCheckRun(api, run, failedCompletion(reason));
  return run;
}
