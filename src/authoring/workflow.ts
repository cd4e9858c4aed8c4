// The workflow files that `init` writes.

export const WORKFLOWS_FOLDER = '.github/workflows';

export const PLACEHOLDER_ACTION = 'OWNER/evidence-check@v2';

/** An action in a repository or in this one, which YAML takes as a plain word. */
export const isActionName = (name: string): boolean => /^(?:\w[\w.-]*\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/.test(name);

/** What a step of this workflow says to use the Action, from any account. */
export const actionUsedIn = (workflow: string): string | undefined =>
  /^[ \t-]*uses:[ \t]*["']?([\w.-]+\/evidence-check@[\w./+-]+)/m.exec(workflow)?.[1];

const ON_PULL_REQUEST = /^[^#\n]*(?<![\w.])pull_request/m;
const ON_COMMENT = /^[^#\n]*\bissue_comment\b/m;

export interface Workflow {
  path: string;
  /** Whether another workflow that uses the Action does this one's job. */
  isCoveredBy(other: string): boolean;
  text: string;
}

function steps(action: string, commands: boolean): string {
  // Only an action that lives in the repository needs its files on the runner.
  const checkout = action.startsWith('./')
    ? '      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n'
    : '';
  return `    steps:\n${checkout}      - uses: ${action}\n${commands ? '        with:\n          commands: true\n' : ''}`;
}

export function checkWorkflow(action: string, commands: boolean): Workflow {
  const text = `name: Evidence Check

# No \`paths:\` filter: an edit to any file can make a citation stale.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:

permissions:
  contents: read
  pull-requests: read # a fork's dismissal needs an approval
  checks: write
  statuses: write

jobs:
  evidence:
    # A branch rule requires this name. On a fork's pull request, only the job itself can report it.
    name: Evidence Check
    runs-on: ubuntu-latest
${steps(action, commands)}`;
  const isCoveredBy = (other: string): boolean => ON_PULL_REQUEST.test(other) || !ON_COMMENT.test(other);
  return { path: `${WORKFLOWS_FOLDER}/evidence-check.yml`, isCoveredBy, text };
}

export function commandsWorkflow(action: string): Workflow {
  const text = `name: Evidence Check commands

on:
  issue_comment:
    types: [created]

permissions:
  contents: write # commits the review
  checks: write # checks the new commit
  statuses: write # and sets its status
  pull-requests: write # replies

jobs:
  decide:
    if: github.event.issue.pull_request && startsWith(github.event.comment.body, '/evidence')
    runs-on: ubuntu-latest
    # This job can write to the repository. Add no step that runs the pull request's code.
${steps(action, true)}`;
  return {
    path: `${WORKFLOWS_FOLDER}/evidence-check-commands.yml`,
    isCoveredBy: (other) => ON_COMMENT.test(other),
    text,
  };
}

/** `needOwner` are the new files that name no account for the Action. */
export function nextSteps(needOwner: readonly string[], hasDocuments: boolean, commands: boolean): string[] {
  const steps = [
    needOwner.length > 0 && `In ${needOwner.join(' and ')}, replace OWNER with the account that hosts the Action.`,
    !hasDocuments &&
      'Give your coding agent the output of `evidence-check prompt package` to describe the system, or of `evidence-check prompt findings` to audit it.',
    'Run `evidence-check check` to see what a pull request will show.',
    'Commit, and open a pull request. To make the check binding, require "Evidence Check" in the branch\'s rules.',
    commands && 'Merge it: GitHub runs the workflow for `/evidence` comments only from the default branch.',
  ];
  return ['Next:', ...steps.filter(Boolean).map((step, index) => `  ${index + 1}. ${step}`)];
}
