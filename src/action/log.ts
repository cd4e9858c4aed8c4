// The runner obeys workflow commands anywhere in a step's output, so all text goes through `plainText` first.
import * as core from '@actions/core';
import type { PublishedCheck } from '../github/check.js';
import type { Level } from '../model/report.js';
import type { Annotation } from '../render/annotations.js';
import { renderText } from '../render/text.js';
import { renderTitle } from '../render/title.js';
import { counted } from '../text/phrases.js';
import { plainText } from '../text/plain.js';

/** The runner shows no more than this from one step. */
const MAX_ANNOTATIONS_PER_LEVEL = 10;

const LOG_BY_LEVEL = { error: core.error, warning: core.warning, notice: core.notice };

export function logError(sentence: string): void {
  core.error(plainText(sentence));
}

export function logWarning(sentence: string): void {
  core.warning(plainText(sentence));
}

export function logInfo(sentence: string): void {
  core.info(plainText(sentence));
}

/** Logs the report. Annotations that did not reach the check run become workflow annotations. */
export function logCheck({ result, run, undelivered, warnings, omissions }: PublishedCheck): void {
  if ('report' in result) core.info(renderText(result.report, { colour: false }));
  if (run?.url) logInfo(`Check run: ${run.url}`);
  for (const omission of omissions) logInfo(omission);
  if (warnings.length > 0) logWarning(warnings.join(' '));

  const room: Record<Level, number> = {
    error: MAX_ANNOTATIONS_PER_LEVEL,
    warning: MAX_ANNOTATIONS_PER_LEVEL - Number(warnings.length > 0),
    notice: MAX_ANNOTATIONS_PER_LEVEL,
  };
  const shown = undelivered.filter(({ level }) => room[level]-- > 0);
  for (const annotation of shown) logAnnotation(annotation);
  if (shown.length < undelivered.length) {
    const rest = counted(undelivered.length - shown.length, 'more annotation');
    logInfo(
      `The runner shows ${MAX_ANNOTATIONS_PER_LEVEL} annotations of each level; see the job summary for ${rest}.`,
    );
  }

  // Makes sure that a failed step shows at least one error.
  if ('failure' in result) logError(result.failure);
  else if (result.report.conclusion === 'failure' && !shown.some(({ level }) => level === 'error')) {
    logError(`${renderTitle(result.report)}. The job summary has the details.`);
  }
}

function logAnnotation(annotation: Annotation): void {
  const { start_line, end_line, start_column, end_column } = annotation;
  LOG_BY_LEVEL[annotation.level](annotation.message.split('\n').map(plainText).join('\n'), {
    title: plainText(annotation.title),
    file: plainText(annotation.path),
    startLine: start_line,
    endLine: end_line,
    ...(start_line === end_line && { startColumn: start_column, endColumn: end_column }),
  });
}
