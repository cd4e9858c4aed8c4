// Only the members of GitHub's payloads that the bot reads.
import { type Static, Type } from '@sinclair/typebox';
import { optional, type SchemaExports } from '../model/schema-kit.js';

const id = () => Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER });
const commit = () => Type.String({ pattern: '^[0-9a-f]{40}(?:[0-9a-f]{24})?$' });
const branch = () => Type.String({ minLength: 1, maxLength: 1000 });
/** It becomes part of a URL. */
const name = () => Type.String({ pattern: '^(?!\\.\\.?$)[\\w.-]{1,200}$' });

const source = {
  installation: Type.Object({ id: id() }),
  repository: Type.Object({
    id: id(),
    name: name(),
    owner: Type.Object({ login: name() }),
    default_branch: optional(branch()),
  }),
};

const PullRequestEvent = Type.Object({
  ...source,
  before: optional(Type.String({ maxLength: 100 })),
  pull_request: Type.Object({
    number: id(),
    updated_at: optional(Type.String({ maxLength: 100 })),
    head: Type.Object({ sha: commit() }),
    base: Type.Object({ ref: branch(), sha: optional(commit()) }),
  }),
});

const MergeGroupEvent = Type.Object({
  ...source,
  merge_group: Type.Object({ head_sha: commit(), base_sha: commit(), base_ref: optional(branch()) }),
});

const Rerequested = Type.Object({
  head_sha: commit(),
  external_id: optional(Type.String()),
  app: optional(Type.Object({ id: id() })),
  pull_requests: optional(
    Type.Array(
      Type.Object({
        number: id(),
        base: optional(Type.Object({ ref: optional(branch()), repo: optional(Type.Object({ id: id() })) })),
      }),
    ),
  ),
});

const CheckRunEvent = Type.Object({ ...source, check_run: Rerequested });
/** An App's login ends in `[bot]`. */
const sender = Type.Object({ login: Type.String({ pattern: '^\\w[\\w.-]{0,99}(?:\\[bot\\])?$' }) });

const CommentEvent = Type.Object({
  ...source,
  sender,
  issue: Type.Object({ number: id() }),
  comment: Type.Object({ id: id(), created_at: Type.String({ maxLength: 100 }) }),
});

const ButtonEvent = Type.Object({
  ...source,
  sender,
  requested_action: Type.Object({ identifier: Type.String() }),
  check_run: Type.Object({ ...Rerequested.properties, id: id() }),
});

const CheckSuiteEvent = Type.Object({ ...source, check_suite: Rerequested });

export const schemas: SchemaExports = {
  validators: {
    validatePullRequestEvent: PullRequestEvent,
    validateMergeGroupEvent: MergeGroupEvent,
    validateCheckRunEvent: CheckRunEvent,
    validateCommentEvent: CommentEvent,
    validateButtonEvent: ButtonEvent,
    validateCheckSuiteEvent: CheckSuiteEvent,
  },
};

export type PullRequestEvent = Static<typeof PullRequestEvent>;
export type MergeGroupEvent = Static<typeof MergeGroupEvent>;
export type CheckRunEvent = Static<typeof CheckRunEvent>;
export type CheckSuiteEvent = Static<typeof CheckSuiteEvent>;
export type CommentEvent = Static<typeof CommentEvent>;
export type ButtonEvent = Static<typeof ButtonEvent>;
export type Rerequested = Static<typeof Rerequested>;
export type EventSource = Pick<PullRequestEvent, 'installation' | 'repository'>;
