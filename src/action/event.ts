import { isCommitId } from '../github/api.js';
import { commandLineIn } from '../github/decisions/command.js';
import type { DecisionRequest } from '../github/decisions/request.js';
import { isFromFork, type PullRequest, type PullRequestSeen } from '../github/pull-request.js';
import { type Against, againstMergeGroup } from '../github/revisions.js';
import { CannotRun } from '../model/errors.js';

/** The members that are read. Any of them can be missing from a payload that was written by hand. */
interface Payload {
  action?: string;
  sender?: { type?: string; login?: string };
  comment?: { id?: number; body?: string; created_at?: string };
  issue?: { number?: number; pull_request?: unknown };
  pull_request?: {
    number?: number;
    updated_at?: string;
    head?: Partial<PullRequest['head']>;
    base?: Partial<PullRequest['base']>;
  };
  merge_group?: { head_sha?: string; base_sha?: string; base_ref?: string };
  ref?: string;
  before?: string;
  after?: string;
  forced?: boolean;
  head_commit?: { id?: string } | null;
}

export interface WorkflowEvent {
  eventName: string;
  payload: Payload;
  /** `GITHUB_SHA`, which for a pull request is the test merge. */
  sha: string;
}

/** A commit, or a name that GitHub must resolve. Null when a push deleted the branch or tag. */
type Head = { id: string } | { name: string } | null;

const isPullRequest = ({ eventName }: WorkflowEvent): boolean =>
  ['pull_request', 'pull_request_target', 'pull_request_review'].includes(eventName);

const isTag = ({ payload }: WorkflowEvent): boolean => payload.ref?.startsWith('refs/tags/') ?? false;

const isZeros = (id: string | undefined): boolean => /^0{40,}$/.test(id ?? '');

export interface PullRequestOfEvent extends PullRequestSeen {
  /** The check cannot commit to a fork, and a fork's dismissals wait for an approval. */
  isFromFork: boolean;
}

export function pullRequestOf(event: WorkflowEvent): PullRequestOfEvent | undefined {
  const pull = isPullRequest(event) ? event.payload.pull_request : undefined;
  if (pull?.number === undefined) return undefined;
  const { number, head, base, updated_at: updatedAt } = pull;
  return { number, target: base?.ref ?? '', head: head?.sha, updatedAt, isFromFork: isFromFork(pull) };
}

/** The commit that a checkout step takes by default, where that is not the head. */
export const checkedOutBy = (event: WorkflowEvent): string | undefined =>
  isPullRequest(event) && isCommitId(event.sha) ? event.sha : undefined;

/**
 * Null unless a new pull request comment starts with `/evidence`. Edits are ignored: anyone with write access can edit
 * another person's comment.
 */
export function decisionIn({ payload: { action, sender, comment, issue } }: WorkflowEvent): DecisionRequest | null {
  const line = commandLineIn(comment?.body ?? '');
  if (line === null || action !== 'created' || !issue?.pull_request) return null;
  if (!issue.number || !sender?.login || !comment?.id || !comment.created_at) {
    throw new CannotRun('This issue_comment event lacks issue.number, sender.login, comment.id or comment.created_at.');
  }
  const source = { comment: comment.id, createdAt: comment.created_at };
  return { pullRequest: issue.number, sender: sender.login, line, source };
}

export function headOf(event: WorkflowEvent, input?: string): Head {
  if (input !== undefined) return { name: expandHead(input, event) };
  return event.eventName === 'push' && isZeros(event.payload.after) ? null : { id: eventHead(event) };
}

export function againstOf(event: WorkflowEvent, input?: string): Against {
  if (input !== undefined)
    return isZeros(input) ? { kind: 'nothing' } : { kind: 'ref', name: expandHead(input, event) };
  const { eventName, payload } = event;
  if (isPullRequest(event)) {
    // The branch comes first, since `base.sha` can lag behind it.
    const { ref: name, sha } = payload.pull_request?.base ?? {};
    if (!name) throw missingMember(event, 'pull_request.base.ref');
    return { kind: 'branch', name, ...(isCommitId(sha) && { tipAtEvent: sha }) };
  }
  if (eventName === 'merge_group') {
    const { base_sha, base_ref } = payload.merge_group ?? {};
    return againstMergeGroup(requireCommit(event, 'merge_group.base_sha', base_sha), base_ref);
  }
  if (eventName !== 'push' || isZeros(payload.before)) return { kind: 'nothing' };
  const id = requireCommit(event, 'before', payload.before);
  // After a fast-forward, `before` is the merge base, so GitHub need not compare the two.
  return { kind: isTag(event) ? 'moved-tag' : payload.forced === false ? 'commit' : 'moved-branch', id };
}

function eventHead(event: WorkflowEvent): string {
  const { eventName, payload, sha } = event;
  if (isPullRequest(event)) return requireCommit(event, 'pull_request.head.sha', payload.pull_request?.head?.sha);
  if (eventName === 'merge_group') return requireCommit(event, 'merge_group.head_sha', payload.merge_group?.head_sha);
  if (eventName !== 'push') return requireCommit(event, 'GITHUB_SHA', sha);
  // For an annotated tag, `after` is the tag's own object.
  return requireCommit(event, 'after', isTag(event) ? (payload.head_commit?.id ?? sha) : payload.after);
}

/** To GitHub, `HEAD` is the default branch. Whoever writes `HEAD~1` in a workflow means the event's commit. */
function expandHead(name: string, event: WorkflowEvent): string {
  return name.replace(/^HEAD(?=$|[~^])/, () => eventHead(event));
}

function requireCommit(event: WorkflowEvent, member: string, id: unknown): string {
  if (isCommitId(id)) return id;
  throw missingMember(event, member);
}

function missingMember({ eventName }: WorkflowEvent, member: string): CannotRun {
  return new CannotRun(`This ${eventName} event has no usable ${member}. Set the inputs base and head.`);
}
