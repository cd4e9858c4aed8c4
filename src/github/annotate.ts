import { messageOf } from '../model/errors.js';
import type { Annotation } from '../render/annotations.js';
import type { RepositoryApi } from './api.js';
import { CHECK_RUN, type CheckRun, type CheckRunResponse } from './check-run.js';
import { isRefusal } from './failure.js';
import { fitBytes, MAX_ANNOTATION_MESSAGE_BYTES, MAX_ANNOTATIONS_PER_REQUEST, MAX_TITLE_BYTES } from './limits.js';

interface CheckAnnotation extends Omit<Annotation, 'level'> {
  annotation_level: 'failure' | 'warning' | 'notice';
}

interface Undelivered {
  annotations: Annotation[];
  reason: string;
}

/**
 * Adds each annotation to the check run exactly once, since GitHub only appends and cannot delete one. Null when all
 * were added.
 */
export async function annotate(
  api: RepositoryApi,
  run: CheckRun,
  title: string,
  annotations: readonly Annotation[],
): Promise<Undelivered | null> {
  let waiting = annotations;
  let rejected: Annotation[] = [];
  let reason = '';
  try {
    if (run.annotationCount > 0) waiting = await withoutExisting(api, run, annotations);
    let count = run.annotationCount;
    while (waiting.length > 0) {
      const batch = waiting.slice(0, MAX_ANNOTATIONS_PER_REQUEST);
      try {
        count = await append(api, run, title, batch, count);
      } catch (error) {
        // GitHub rejected this batch as invalid, but the next may be fine.
        if (!isRefusal(error, 400, 413, 422)) throw error;
        rejected = rejected.concat(batch);
        reason = messageOf(error);
      }
      waiting = waiting.slice(batch.length);
    }
  } catch (error) {
    return { annotations: rejected.concat(waiting), reason: messageOf(error) };
  }
  return rejected.length > 0 ? { annotations: rejected, reason } : null;
}

/** Returns the run's new count of annotations. After a lost response, that count shows whether the batch was added. */
function append(
  api: RepositoryApi,
  run: CheckRun,
  title: string,
  batch: Annotation[],
  before: number,
): Promise<number> {
  return api.withRetries(async (send, mayHaveSucceeded) => {
    if (mayHaveSucceeded) {
      const { data } = await send<CheckRunResponse>(`GET ${CHECK_RUN}`, { check_run_id: run.id });
      const count = data.output?.annotations_count ?? 0;
      if (count > before) return count;
    }
    const output = {
      title: fitBytes(title, MAX_TITLE_BYTES),
      summary: 'Adding annotations.',
      annotations: batch.map(forCheckRun),
    };
    const { data } = await send<CheckRunResponse>(`PATCH ${CHECK_RUN}`, { check_run_id: run.id, output });
    return data.output?.annotations_count ?? before + batch.length;
  });
}

/** Leaves out the annotations that an earlier process already added to this run. */
async function withoutExisting(
  api: RepositoryApi,
  run: CheckRun,
  annotations: readonly Annotation[],
): Promise<Annotation[]> {
  const keyOf = (one: CheckAnnotation): string => JSON.stringify([one.path, one.start_line, one.title, one.message]);
  const route = `GET ${CHECK_RUN}/annotations`;
  const keys = await api.list(route, { check_run_id: run.id }, (page: CheckAnnotation[]) => page.map(keyOf));
  const copies = new Map<string, number>();
  for (const key of keys) copies.set(key, (copies.get(key) ?? 0) + 1);
  return annotations.filter((annotation) => {
    const key = keyOf(forCheckRun(annotation));
    const left = copies.get(key) ?? 0;
    copies.set(key, left - 1);
    return left <= 0;
  });
}

function forCheckRun(annotation: Annotation): CheckAnnotation {
  const { path, start_line, end_line, start_column, end_column, level } = annotation;
  return {
    path,
    start_line,
    end_line,
    ...(start_line === end_line && { start_column, end_column }),
    annotation_level: level === 'error' ? 'failure' : level,
    title: fitBytes(annotation.title, MAX_TITLE_BYTES),
    message: fitBytes(annotation.message, MAX_ANNOTATION_MESSAGE_BYTES),
  };
}
