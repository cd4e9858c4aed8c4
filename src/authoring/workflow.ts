export const WORKFLOW_PATH = '.github/workflows/evidence-check.yml';

export const PLACEHOLDER_ACTION = 'OWNER/evidence-check@v1';

/** An action in a repository or in this one, which YAML takes as a plain word. */
export const isActionName = (name: string): boolean => /^(?:\w[\w.-]*\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/.test(name);

/** A step of this workflow uses the Action, from any account. */
export const runsTheAction = (workflow: string): boolean =>
  /^[ \t-]*uses:[ \t]*["']?[\w.-]+\/evidence-check@/m.test(workflow);

export function workflowFor(action: string): string {
  // Only an action that lives in the repository needs its files on the runner.
  const checkout = action.startsWith('./')
    ? '      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n'
    : '';
  return `name: Evidence Check

# No \`paths:\` filter: an edit to any file can make a citation stale.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  checks: write

jobs:
  evidence:
    runs-on: ubuntu-latest
    steps:
${checkout}      - uses: ${action}
`;
}

export function nextSteps(needsOwner: boolean, hasDocuments: boolean): string[] {
  const steps = [
    needsOwner && `In ${WORKFLOW_PATH}, replace OWNER with the account that hosts the Action.`,
    !hasDocuments &&
      'Give your coding agent the output of `evidence-check prompt package` to describe the system, or of `evidence-check prompt findings` to audit it.',
    'Run `evidence-check check` to see what a pull request will show.',
    'Commit, and open a pull request. To make the check binding, require "Evidence Check" in the branch\'s rules.',
  ];
  return ['Next:', ...steps.filter(Boolean).map((step, index) => `  ${index + 1}. ${step}`)];
}
