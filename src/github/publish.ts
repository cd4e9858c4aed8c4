import { messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { type Annotation, annotationsOf } from '../render/annotations.js';
import { renderFailure, renderMarkdown } from '../render/markdown.js';
import { renderTitle } from '../render/title.js';
import { counted, grouped } from '../text/phrases.js';
import type { Advice } from './advice.js';
import { annotate } from './annotate.js';
import type { RepositoryApi, Send } from './api.js';
import { type CheckRun, completeCheckRun, failedCompletion } from './check-run.js';
import { upsertSummaryComment } from './comment.js';
import { ACCEPT_ALL } from './decisions/request.js';
import { isRefusal, RequestFailure } from './failure.js';
import { MAX_CHECK_SUMMARY_BYTES } from './limits.js';
import { hasMovedOn, type PullRequestSeen } from './pull-request.js';

export const DEFAULT_MAX_ANNOTATIONS = 500;

const SETUP_HINT =
  '\nA `/evidence` comment works once the workflow of `evidence-check init --commands` is on the default branch. In a clone, write `evidence-check` in place of `/evidence`.\n';

/** A report, or why there is none. */
export type CheckResult = { report: Report } | { failure: string };

export interface PublishOptions {
  repositoryUrl: string;
  maxAnnotations: number;
  advice: Advice;
  /** How a statement can be accepted on the pull request. Without it, the summary shows shell commands. */
  acceptBy?: 'comment' | 'comment-if-set-up' | 'comment-or-button';
}

export interface Publication {
  /** Null when no check run could be made. */
  run: CheckRun | null;
  completed: boolean;
  /** Annotations within the cap that are not on the check run, most serious first. */
  undelivered: Annotation[];
  /** What was left out on purpose, such as the annotations past the cap. */
  omissions: string[];
  /** What could not be published. It never changes the verdict. */
  warnings: string[];
}

/**
 * Completes the check run, if one was started. A failed request becomes a warning in the result, and is never thrown.
 */
export async function publish(
  api: RepositoryApi,
  started: CheckRun | { error: unknown },
  result: CheckResult,
  options: PublishOptions,
): Promise<Publication> {
  const all = 'report' in result ? annotationsOf(result.report) : [];
  const publication: Publication = {
    run: null,
    completed: false,
    undelivered: all.slice(0, options.maxAnnotations),
    omissions: all.length > options.maxAnnotations ? [annotationCapNote(all.length, options)] : [],
    warnings: [],
  };
  if ('error' in started) {
    publication.warnings.push(publishWarning('No check run was made', started.error, 'checks: write', options));
    return publication;
  }
  publication.run = started;
  try {
    if ('report' in result) await publishReport(api, started, result.report, options, publication);
    else await completeCheckRun(api, started, failedCompletion(result.failure));
    publication.completed = true;
  } catch (error) {
    publication.warnings.push(publishWarning('The check run could not be completed', error, 'checks: write', options));
  }
  return publication;
}

async function publishReport(
  api: RepositoryApi,
  run: CheckRun,
  report: Report,
  options: PublishOptions,
  publication: Publication,
): Promise<void> {
  const title = renderTitle(report);
  const undelivered = await annotate(api, run, title, publication.undelivered);
  publication.undelivered = undelivered?.annotations ?? [];
  if (undelivered !== null) {
    const count = counted(undelivered.annotations.length, 'annotation');
    publication.warnings.push(`${count} could not be added to the check run: ${undelivered.reason}.`);
  }
  const summary = renderResult({ report }, options, publication, MAX_CHECK_SUMMARY_BYTES, { graph: false });
  const hasButton = options.acceptBy === 'comment-or-button' && hasNewlyStale(report);
  const verdict = {
    conclusion: report.conclusion,
    title,
    summary,
    actions: hasButton ? [ACCEPT_ALL.button] : undefined,
  };
  try {
    await completeCheckRun(api, run, verdict);
  } catch (error) {
    // After a rate limit the same summary is sent again, since a run that stays in progress would block the merge.
    if (error instanceof RequestFailure && error.kind === 'limited') return completeCheckRun(api, run, verdict);
    // GitHub may have rejected the summary, so the conclusion is sent without it.
    const fallback = 'GitHub did not accept the summary of this check. Its conclusion stands.';
    await completeCheckRun(api, run, { ...verdict, summary: fallback });
    publication.warnings.push(`The check run has its conclusion but no summary: ${messageOf(error)}.`);
  }
}

/** A slow check of an older head leaves the comment to the newer one. The publication says so, as it does of a failure. */
export async function publishComment(
  api: RepositoryApi,
  where: { pull: PullRequestSeen; checkName: string },
  result: CheckResult,
  options: PublishOptions,
  publication: Publication,
): Promise<void> {
  const render = (maxBytes: number): string => renderResult(result, options, publication, maxBytes);
  async function isOutdated(send: Send): Promise<boolean> {
    const movedOn = await hasMovedOn(send, where.pull);
    if (movedOn) publication.omissions.push('No comment was written: the pull request has a newer head or target.');
    return movedOn;
  }
  try {
    await upsertSummaryComment(api, where.pull.number, where.checkName, render, isOutdated);
  } catch (error) {
    publication.warnings.push(publishWarning('The comment was not written', error, 'pull-requests: write', options));
  }
}

/** The Markdown of a check run, a comment or a job summary. */
export function renderResult(
  result: CheckResult,
  { repositoryUrl, advice, acceptBy }: PublishOptions,
  { warnings, omissions }: Publication,
  maxBytes: number,
  { graph = true } = {},
): string {
  const notices = [...warnings, ...omissions];
  if ('failure' in result) return renderFailure(result.failure, notices);
  const footer = acceptBy === 'comment-if-set-up' ? SETUP_HINT : '';
  const markdown = renderMarkdown(result.report, {
    links: { repositoryUrl },
    commands: acceptBy !== undefined,
    maxBytes: maxBytes - footer.length,
    whereTheRestIs: advice.wholeReport,
    graph,
    notices,
  });
  return markdown.includes('`/evidence ') ? markdown + footer : markdown;
}

const hasNewlyStale = ({ diagnostics }: Report): boolean =>
  diagnostics.some(({ accept, origin }) => accept !== undefined && origin === 'introduced');

function annotationCapNote(count: number, { maxAnnotations: cap, advice }: PublishOptions): string {
  const leftOut = count - cap;
  return `${grouped(leftOut)} of ${counted(count, 'annotation')} ${leftOut === 1 ? 'was' : 'were'} left out, the least serious, because ${advice.annotationCap} is ${grouped(cap)}.`;
}

function publishWarning(what: string, error: unknown, permission: string, { advice }: PublishOptions): string {
  return `${what}: ${messageOf(error)}. ${remedyFor(error, permission, advice)}`;
}

function remedyFor(error: unknown, permission: string, advice: Advice): string {
  if (isRefusal(error, 401)) return `It needs a valid token with the permission ${permission}.`;
  if (!isRefusal(error, 403, 404)) return 'Run the check again to publish it.';
  return `It needs the permission ${permission}. ${advice.grantPermission}`;
}
