import { commandLineIn } from '../github/decisions/command.js';
import { ACCEPT_ALL } from '../github/decisions/request.js';
import { parseExternalId } from '../github/external-id.js';
import { isFromFork } from '../github/pull-request.js';
import { checkShape, type Validator } from '../json/shape.js';
import type { Json } from '../model/json.js';
import { isObject } from '../model/json.js';
import { quote } from '../text/phrases.js';
import { type CheckSubject, type CheckTask, repositoryOf, type Task } from './task.js';
import {
  validateButtonEvent,
  validateCheckRunEvent,
  validateCheckSuiteEvent,
  validateCommentEvent,
  validateMergeGroupEvent,
  validatePullRequestEvent,
} from './webhook.generated.cjs';
import type {
  ButtonEvent,
  CheckRunEvent,
  CheckSuiteEvent,
  CommentEvent,
  EventSource,
  MergeGroupEvent,
  PullRequestEvent,
  Rerequested,
} from './webhook.schema.js';

interface Delivery {
  id: string;
  event: string;
  body: string;
}

type ParsedDelivery = { task: Task } | { ignored: string } | { malformed: string };

interface Payload {
  action?: unknown;
  changes?: { base?: unknown } | null;
  review?: { state?: unknown } | null;
  pull_request?: Parameters<typeof isFromFork>[0] | null;
  issue?: { pull_request?: unknown } | null;
  comment?: { body?: unknown } | null;
}

/** Turns a delivery into a task. Verify its signature first. */
export function parseDelivery({ id, event, body }: Delivery, appId: number): ParsedDelivery {
  if (id === '' || event === '') return { malformed: 'The headers X-GitHub-Delivery and X-GitHub-Event are required.' };
  const payload = objectIn(body);
  if (payload === null) return { malformed: 'The body is not a JSON object.' };
  const kind = typeof payload.action === 'string' ? `${event}.${payload.action}` : event;
  const read = <Event extends EventSource>(
    validate: Validator,
    interpret: (event: Event) => ParsedDelivery,
  ): ParsedDelivery => {
    const { problems } = checkShape(validate, payload as Json);
    if (problems.length === 0) return interpret(payload as Event);
    const faults = problems.slice(0, 5).map(({ message }) => message);
    return { malformed: `This ${kind} payload cannot be used. ${faults.join(' ')}` };
  };
  const pull = (cause: CheckTask['cause']): ParsedDelivery =>
    read(validatePullRequestEvent, (found: PullRequestEvent) => ({ task: pullTask(id, cause, found) }));

  switch (kind) {
    case 'pull_request.opened':
    case 'pull_request.synchronize':
      return pull('head');
    case 'pull_request.reopened':
      return pull('reopened');
    case 'pull_request.edited':
      return payload.changes?.base ? pull('retargeted') : { ignored: 'The edit left the target branch as it was.' };
    case 'pull_request_review.submitted':
    case 'pull_request_review.dismissed': {
      const isVerdict = String(payload.review?.state).toLowerCase() !== 'commented';
      return isVerdict && isFromFork(payload.pull_request ?? {})
        ? pull('reviewed')
        : { ignored: "Only a verdict on a fork's pull request can change the result." };
    }
    case 'merge_group.checks_requested':
      return read(validateMergeGroupEvent, (found: MergeGroupEvent) => ({ task: mergeGroupTask(id, found) }));
    case 'check_run.rerequested':
      return read(validateCheckRunEvent, (found: CheckRunEvent) => reRun(id, found, found.check_run, appId));
    case 'check_suite.rerequested':
      return read(validateCheckSuiteEvent, (found: CheckSuiteEvent) => reRun(id, found, found.check_suite, appId));
    case 'check_run.requested_action':
      return read(validateButtonEvent, (found: ButtonEvent) => buttonPress(id, found, appId));
    case 'issue_comment.created': {
      const line = payload.issue?.pull_request ? commandLineIn(String(payload.comment?.body)) : null;
      if (line === null) return { ignored: 'This is not an /evidence comment on a pull request.' };
      return read(validateCommentEvent, (found: CommentEvent) => ({ task: commentTask(id, found, line) }));
    }
    case 'ping':
      return { ignored: 'The signature is right, and the bot is listening.' };
    default:
      return { ignored: `Nothing is checked on ${quote(kind)}.` };
  }
}

function objectIn(body: string): Payload | null {
  try {
    const value: unknown = JSON.parse(body);
    return isObject(value) ? (value as Payload) : null;
  } catch {
    return null;
  }
}

function sourceOf({ installation, repository }: EventSource): Pick<Task, 'installation' | 'repository'> {
  return { installation: installation.id, repository: repositoryOf(repository) };
}

/** A fork's commits are read through the repository that the pull request is made to. */
export function pullTask(delivery: string, cause: CheckTask['cause'], event: PullRequestEvent): CheckTask {
  const { number, head, base, updated_at } = event.pull_request;
  const subjects: CheckSubject[] = [{ kind: 'pull', number, target: base.ref }];
  const state = {
    updatedAt: updated_at ?? undefined,
    before: event.before ?? undefined,
    targetTip: base.sha ?? undefined,
  };
  return { delivery, cause, ...sourceOf(event), head: head.sha, subjects, ...state };
}

function mergeGroupTask(delivery: string, event: MergeGroupEvent): Task {
  const { head_sha: head, base_sha: base, base_ref } = event.merge_group;
  return {
    delivery,
    cause: 'head',
    ...sourceOf(event),
    head,
    subjects: [{ kind: 'merge-group', base, target: base_ref ?? undefined }],
  };
}

function reRun(delivery: string, event: EventSource, asked: Rerequested, appId: number): ParsedDelivery {
  if (asked.app && asked.app.id !== appId) return { ignored: 'The check belongs to another App.' };
  const origin = parseExternalId(asked.external_id);
  // The list is empty for a fork, and also names pull requests that are made from this repository to others.
  const listed = (asked.pull_requests ?? []).flatMap(({ number, base }): CheckSubject[] =>
    base?.ref && (!base.repo || base.repo.id === event.repository.id)
      ? [{ kind: 'pull', number, target: base.ref }]
      : [],
  );
  const subjects = origin === null ? listed : [origin.subject];
  return { task: { delivery, cause: 're-run', ...sourceOf(event), head: asked.head_sha, subjects } };
}

function commentTask(delivery: string, event: CommentEvent, line: string): Task {
  const source = { comment: event.comment.id, createdAt: event.comment.created_at };
  const decision = { pullRequest: event.issue.number, sender: event.sender.login, line, source };
  return { delivery, cause: 'decision', ...sourceOf(event), decision };
}

function buttonPress(delivery: string, event: ButtonEvent, appId: number): ParsedDelivery {
  const { check_run: run, requested_action, sender } = event;
  if (run.app && run.app.id !== appId) return { ignored: 'The check belongs to another App.' };
  // GitHub lists no pull request for a fork's run, so it is read from the run's `external_id`.
  const subject = parseExternalId(run.external_id)?.subject;
  if (requested_action.identifier !== ACCEPT_ALL.button.identifier || subject?.kind !== 'pull') {
    return { ignored: 'The bot has no such button.' };
  }
  const source = { checkRun: run.id, head: run.head_sha, externalId: run.external_id ?? undefined };
  const decision = { pullRequest: subject.number, sender: sender.login, line: ACCEPT_ALL.line, source };
  return { task: { delivery, cause: 'decision', ...sourceOf(event), decision } };
}
