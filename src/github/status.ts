// A check run that is made with a workflow's token joins the commit's oldest check suite, which a branch rule stops
// reading once the workflow has run again. A commit status belongs to no suite.
import { renderTitle } from '../render/title.js';
import { clipped } from '../text/plain.js';
import type { RepositoryApi } from './api.js';
import type { PublishedCheck } from './check.js';
import { type CheckIdentity, UNFINISHED_TITLE } from './check-run.js';

const MAX_DESCRIPTION_LENGTH = 130;

/** GitHub refuses a description with a character of four bytes, such as an emoji. */
const describe = (title: string): string =>
  clipped(title.replace(/[\u{10000}-\u{10ffff}]/gu, '?'), MAX_DESCRIPTION_LENGTH);

/** Safe to repeat, since only the newest status of a name counts. */
export async function postStatus(
  api: RepositoryApi,
  check: CheckIdentity,
  { result, run }: PublishedCheck,
): Promise<void> {
  await api.request('POST /repos/{owner}/{repo}/statuses/{sha}', {
    sha: check.head,
    context: check.name,
    state: 'report' in result ? result.report.conclusion : 'error',
    description: describe('report' in result ? renderTitle(result.report) : UNFINISHED_TITLE),
    target_url: run?.url ?? undefined,
  });
}
