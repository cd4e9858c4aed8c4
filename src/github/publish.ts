import { messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { type Annotation, annotationsOf } from '../render/annotations.js';
import { renderFailure, renderMarkdown } from '../render/markdown.js';
import { renderTitle } from '../render/title.js';
import { counted, grouped } from '../text/phrases.js';
import type { Advice } from './advice.js';
import { annotate } from './annotate.js';
import type { RepositoryApi } from './api.js';
import { type CheckRun, completeCheckRun, failedCompletion } from './check-run.js';
import { keepComment } from './comment.js';
import { ACCEPT_ALL } from './decisions/request.js';
import { isRefusal, RequestFailure } from './failure.js';
import { MAX_CHECK_SUMMARY_BYTES } from './limits.js';

export const DEFAULT_MAX_ANNOTATIONS = 500;

const IF_NOT_SET_UP =
  '\nA `/evidence` comment works once the workflow of `evidence-check init --commands` is on the default branch. In a clone, write `evidence-check` in place of `/evidence`.\n';

/** A report, or why there is none. */
export type Result = { report: Report } | { failure: string };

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
  /** Says how many annotations the cap left out. */
  omissions: string[];
  /** What GitHub did not accept. None of it changes the verdict. */
  warnings: string[];
}

/** Completes the run, when there is one, with the result's verdict. GitHub's failures are returned, never thrown. */
export async function publish(
  api: RepositoryApi,
  started: CheckRun | { error: unknown },
  result: Result,
  options: PublishOptions,
): Promise<Publication> {
  const all = 'report' in result ? annotationsOf(result.report) : [];
  const publication: Publication = {
    run: null,
    completed: false,
    undelivered: all.slice(0, options.maxAnnotations),
    omissions: all.length > options.maxAnnotations ? [overTheCap(all.length, options)] : [],
    warnings: [],
  };
  if ('error' in started) {
    publication.warnings.push(notWritten('No check run was made', started.error, 'checks: write', options));
    return publication;
  }
  publication.run = started;
  try {
    if ('report' in result) await publishReport(api, started, result.report, options, publication);
    else await completeCheckRun(api, started, failedCompletion(result.failure));
    publication.completed = true;
  } catch (error) {
    publication.warnings.push(notWritten('The check run could not be completed', error, 'checks: write', options));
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
    // A rate limit says nothing about the summary, and a run left in progress would hold up the merge.
    if (error instanceof RequestFailure && error.kind === 'limited') return completeCheckRun(api, run, verdict);
    // The summary may be what GitHub cannot take, and the verdict matters more.
    const fallback = 'GitHub did not accept the summary of this check. Its conclusion stands.';
    await completeCheckRun(api, run, { ...verdict, summary: fallback });
    publication.warnings.push(`The check run has its conclusion but no summary: ${messageOf(error)}.`);
  }
}

/** Adds a warning to the publication when the comment cannot be written. */
export async function publishComment(
  api: RepositoryApi,
  where: { pullRequest: number; checkName: string },
  result: Result,
  options: PublishOptions,
  publication: Publication,
): Promise<void> {
  try {
    await keepComment(api, where.pullRequest, where.checkName, (maxBytes) =>
      renderResult(result, options, publication, maxBytes),
    );
  } catch (error) {
    publication.warnings.push(notWritten('The comment was not written', error, 'pull-requests: write', options));
  }
}

/** The Markdown of a check run, a comment or a job summary. */
export function renderResult(
  result: Result,
  { repositoryUrl, advice, acceptBy }: PublishOptions,
  { warnings, omissions }: Publication,
  maxBytes: number,
  { graph = true } = {},
): string {
  const notices = [...warnings, ...omissions];
  if ('failure' in result) return renderFailure(result.failure, notices);
  const footer = acceptBy === 'comment-if-set-up' ? IF_NOT_SET_UP : '';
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

function overTheCap(count: number, { maxAnnotations: cap, advice }: PublishOptions): string {
  const leftOut = count - cap;
  return `${grouped(leftOut)} of ${counted(count, 'annotation')} ${leftOut === 1 ? 'was' : 'were'} left out, the least serious, because ${advice.annotationCap} is ${grouped(cap)}.`;
}

function notWritten(what: string, error: unknown, permission: string, { advice }: PublishOptions): string {
  return `${what}: ${messageOf(error)}. ${remedyFor(error, permission, advice)}`;
}

function remedyFor(error: unknown, permission: string, advice: Advice): string {
  if (isRefusal(error, 401)) return `It needs a valid token with the permission ${permission}.`;
  if (!isRefusal(error, 403, 404)) return 'Run the check again to publish it.';
  return `It needs the permission ${permission}. ${advice.grantPermission}`;
}
