// Ends the step. The exit code, the outputs and the job summary all come from one verdict.
import * as core from '@actions/core';
import type { PublishedCheck } from '../github/check.js';
import { type PublishOptions, renderResult } from '../github/publish.js';
import { messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { fitPage } from '../render/document-page.js';
import { renderFailure } from '../render/markdown.js';
import { logCheck, logError, logInfo, logWarning } from './log.js';

/** The runner discards a summary that is over 1 MiB. */
const MAX_JOB_SUMMARY_BYTES = 1_000_000;

const PAGE_IS_CUT =
  '**The rest does not fit in a job summary.** `evidence-check show FILE --format markdown` prints the whole page.';

const EXIT_CODES = { success: 0, failure: 1, 'could-not-run': 2 };

interface StepResult {
  verdict: keyof typeof EXIT_CODES;
  summary: string;
  counts?: Report['counts'];
  reportFile?: string;
  checkUrl?: string | null;
}

export function concludeChecked(
  outcome: PublishedCheck,
  options: PublishOptions,
  reportFile: string | undefined,
  pages: readonly string[],
): Promise<void> {
  logCheck(outcome);
  const summary = renderResult(outcome.result, options, outcome, MAX_JOB_SUMMARY_BYTES);
  const room = MAX_JOB_SUMMARY_BYTES - Buffer.byteLength(summary) - 1;
  const report = 'report' in outcome.result ? outcome.result.report : null;
  return conclude({
    verdict: report?.conclusion ?? 'could-not-run',
    summary: pages.length > 0 ? `${summary}\n${fitPage(pages, room, PAGE_IS_CUT)}` : summary,
    counts: report?.counts,
    reportFile,
    checkUrl: outcome.run?.url,
  });
}

export function concludeUnfinished(reason: string, checkUrl?: string | null): Promise<void> {
  logError(reason);
  return conclude({ verdict: 'could-not-run', summary: renderFailure(reason), checkUrl });
}

/** For a step that had nothing to check. */
export function concludeWithoutCheck(summary: string, isRefused = false): Promise<void> {
  if (isRefused) logError(summary);
  else logInfo(summary);
  return conclude({ verdict: isRefused ? 'failure' : 'success', summary: `${summary}\n` });
}

async function conclude({ verdict, summary, counts, reportFile, checkUrl }: StepResult): Promise<void> {
  process.exitCode = EXIT_CODES[verdict];
  const outputs = {
    conclusion: verdict === 'success' ? 'success' : 'failure',
    errors: counts?.errors ?? 0,
    warnings: counts?.warnings ?? 0,
    changes: counts?.changes ?? 0,
    'report-file': reportFile ?? '',
    'check-url': checkUrl ?? '',
  };
  try {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  } catch (error) {
    logWarning(`The outputs could not be set: ${messageOf(error)}`);
  }
  try {
    await core.summary.addRaw(summary).write();
  } catch (error) {
    logWarning(`The job summary could not be written: ${messageOf(error)}`);
  }
}
