import { pages, type RepositoryApi, type Send } from './api.js';
import { isRefusal } from './failure.js';
import { MAX_COMMENT_BYTES } from './limits.js';

const COMMENTS = '/repos/{owner}/{repo}/issues/{issue_number}/comments';

interface Comment {
  id: number;
  body?: string;
  user: { login: string; type: string } | null;
}

interface MarkedComment {
  pullRequest: number;
  /** Goes in an HTML comment, by which the comment is found again. */
  marker: string;
  /** `maxBytes` is the room that is left beside the marker. */
  render(maxBytes: number): string;
  /** Whether to update a comment that already has this marker. */
  replace: boolean;
  /** Asked just before each try at writing it. With true, nothing is written. */
  isOutdated?(send: Send): Promise<boolean>;
}

/** Keeps one comment on the pull request for each check name. */
export function upsertSummaryComment(
  api: RepositoryApi,
  pullRequest: number,
  checkName: string,
  render: MarkedComment['render'],
  isOutdated?: MarkedComment['isOutdated'],
): Promise<void> {
  // Encoded, so that no name can close the HTML comment.
  const marker = `evidence-check: ${encodeURIComponent(checkName).replaceAll('-', '%2D')}`;
  return upsertComment(api, { pullRequest, marker, render, isOutdated, replace: true });
}

export async function upsertComment(api: RepositoryApi, comment: MarkedComment): Promise<void> {
  const { pullRequest, render, replace, isOutdated } = comment;
  const marker = `<!-- ${comment.marker} -->`;
  const body = `${marker}\n\n${render(MAX_COMMENT_BYTES - marker.length - 2)}`;
  // Each attempt searches first, so a comment that was created by a request whose response was lost is not repeated.
  await api.withRetries(async (send) => {
    const existing = await findComment(send, pullRequest, marker);
    if (await isOutdated?.(send)) return;
    if (existing !== null && (!replace || existing.body === body || (await tryUpdate(send, existing, body)))) return;
    await send(`POST ${COMMENTS}`, { issue_number: pullRequest, body });
  });
}

/** Anyone can write the marker, so only a bot's comment counts, or one by the person whose token this is. */
async function findComment(send: Send, pullRequest: number, marker: string): Promise<Comment | null> {
  const byPeople: Comment[] = [];
  for await (const page of pages<Comment[]>(send, `GET ${COMMENTS}`, { issue_number: pullRequest })) {
    for (const comment of page.filter(({ body }) => body?.startsWith(marker))) {
      if (comment.user?.type === 'Bot') return comment;
      byPeople.push(comment);
    }
  }
  const owner = byPeople.length > 0 ? await tokenOwner(send) : null;
  return byPeople.find(({ user }) => user?.login === owner) ?? null;
}

/** Null for an App's token, which belongs to no person. */
async function tokenOwner(send: Send): Promise<string | null> {
  try {
    return (await send<{ login: string }>('GET /user')).data.login;
  } catch (error) {
    if (isRefusal(error, 401, 403, 404)) return null;
    throw error;
  }
}

/** False when someone has just deleted the comment. */
async function tryUpdate(send: Send, { id }: Comment, body: string): Promise<boolean> {
  try {
    await send('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', { comment_id: id, body });
    return true;
  } catch (error) {
    if (isRefusal(error, 404)) return false;
    throw error;
  }
}
