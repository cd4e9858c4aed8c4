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
  /** Distinguishes this run from other unfinished runs with the same name and commit. */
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

export interface CheckRunResponse {
  id: number;
  name: string;
  status: string;
  conclusion: string | null;
  completed_at?: string | null;
  app: { id: number } | null;
  external_id: string | null;
  html_url: string | null;
  output?: { title?: string | null; annotations_count?: number };
}

export interface Completion {
  conclusion: Report['conclusion'] | 'cancelled';
  title: string;
  summary: string;
  /** Buttons, which work only on a run that an App made with its own token. */
  actions?: { label: string; description: string; identifier: string }[];
}

export const hasVerdict = (run: CheckRunResponse): boolean =>
  run.status === 'completed' && run.conclusion !== 'cancelled';

export const UNFINISHED_TITLE = 'The check could not finish';

/** It shows a report, which a run that could not finish does not. */
export const hasResult = (run: CheckRunResponse): boolean => hasVerdict(run) && run.output?.title !== UNFINISHED_TITLE;

export const checkRunOf = ({ id, html_url, output }: CheckRunResponse): CheckRun => ({
  id,
  url: html_url,
  annotationCount: output?.annotations_count ?? 0,
});

/** Starts exactly one check run, even if responses are lost. With `adopt`, an unfinished one is reused. */
export function startCheckRun(api: RepositoryApi, check: CheckIdentity, { adopt = false } = {}): Promise<CheckRun> {
  return api.withRetries(async (send, mayHaveSucceeded) => {
    const existing = adopt || mayHaveSucceeded ? await findUnfinished(send, check) : null;
    if (existing !== null) return existing;
    const { data } = await send<CheckRunResponse>('POST /repos/{owner}/{repo}/check-runs', {
      name: check.name,
      head_sha: check.head,
      external_id: check.externalId,
      status: 'in_progress',
    });
    return checkRunOf(data);
  });
}

export function readCheckRun(api: RepositoryApi, run: CheckRun): Promise<CheckRunResponse> {
  return api.request(`GET ${CHECK_RUN}`, { check_run_id: run.id });
}

/** Every run of this name on the commit, older attempts included. */
export function listCheckRuns(
  api: RepositoryApi,
  check: Omit<CheckIdentity, 'externalId'>,
): Promise<CheckRunResponse[]> {
  return api.withRetries((send) => requestCheckRuns(send, check));
}

function requestCheckRuns(send: Send, check: Omit<CheckIdentity, 'externalId'>): Promise<CheckRunResponse[]> {
  const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
  const query = { ref: check.head, check_name: check.name, app_id: check.appId, filter: 'all' };
  const isOwn = ({ name, app }: CheckRunResponse): boolean =>
    name === check.name && (check.appId === undefined || app?.id === check.appId);
  return allRows(send, route, query, (page: { check_runs: CheckRunResponse[] }) => page.check_runs.filter(isOwn));
}

async function findUnfinished(send: Send, check: CheckIdentity): Promise<CheckRun | null> {
  const runs = await requestCheckRuns(send, check);
  const found = runs.find((run) => run.external_id === check.externalId && run.status !== 'completed');
  return found === undefined ? null : checkRunOf(found);
}

/** Sends no annotations, so it is safe to repeat. */
export function completeCheckRun(api: RepositoryApi, run: CheckRun, completion: Completion): Promise<void> {
  const { conclusion, title, summary, actions } = completion;
  const output = { title: fitBytes(title, MAX_TITLE_BYTES), summary: fitBytes(summary, MAX_CHECK_SUMMARY_BYTES) };
  return api.withRetries(async (send) => {
    try {
      await send(`PATCH ${CHECK_RUN}`, { check_run_id: run.id, status: 'completed', conclusion, output, actions });
    } catch (error) {
      const mayHaveSucceeded = error instanceof RequestFailure && error.kind === 'unsure';
      if (!mayHaveSucceeded || (await conclusionOf(send, run)) !== conclusion) throw error;
    }
  });
}

/** Null while the run has none, and when GitHub does not say. */
function conclusionOf(send: Send, run: CheckRun): Promise<string | null> {
  return send<CheckRunResponse>(`GET ${CHECK_RUN}`, { check_run_id: run.id }).then(
    ({ data }) => data.conclusion,
    () => null,
  );
}

export function failedCompletion(reason: string): Completion {
  return { conclusion: 'failure', title: UNFINISHED_TITLE, summary: renderFailure(reason) };
}

/** For a check that was cancelled or killed: fails its run, unless the run has already completed. */
export async function abandonCheckRun(
  api: RepositoryApi,
  check: CheckIdentity,
  reason: string,
): Promise<CheckRun | null> {
  const run = await api.withRetries((send) => findUnfinished(send, check));
  if (run !== null) await completeCheckRun(api, run, failedCompletion(reason));
  return run;
}

export function oldestFirst(runs: readonly CheckRunResponse[]): CheckRunResponse[] {
  return runs.toSorted((one, other) => one.id - other.id);
}
