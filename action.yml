name: Evidence Check
description: Warns when a pull request may have made your docs, architecture claims or findings false, and blocks new severe findings.
branding:
  icon: check-circle
  color: blue

inputs:
  token:
    description: Reads the repository (contents and pull-requests read), and writes the result (checks and statuses write).
    default: ${{ github.token }}
  files:
    description: Globs, one a line, that replace the patterns of the settings file and the default ones.
  fail-on:
    description: The lowest level that fails the check (error, warning or never). Overrides the settings file.
  scan:
    description: >-
      SARIF files, one a line, that an earlier step made of the code that is checked out. A new severe finding on code
      that the change wrote blocks, and a fixed one needs no commit.
  check-name:
    description: The name of the check run and of the commit status, as a branch rule requires it.
    default: Evidence Check
  comment:
    description: Keep one comment on the pull request, updated in place (true or false). Needs pull-requests write.
    default: "false"
  sarif-file:
    description: Also write the diagnostics as SARIF 2.1.0 to this path, which starts at the workspace.
  max-annotations:
    description: The most annotations to publish. The least serious are left out, and the summary says how many.
    default: "500"
  base:
    description: A branch, tag or commit to compare with in place of the event's. Its merge base with the head is used.
  head:
    description: A branch, tag or commit to check in place of the event's.
  commands:
    description: >-
      With true, an issue_comment event carries out the commands of an /evidence comment, which needs
      contents, pull-requests and statuses write. With false, the summary shows shell commands in place of those comments.

outputs:
  conclusion:
    description: The verdict, success or failure. A check that could not finish is a failure.
  errors:
    description: The number of errors that the change introduced.
  warnings:
    description: The number of warnings that the change introduced.
  changes:
    description: The number of changed items, less rewording and untracked items.
  report-file:
    description: The path of the full JSON report, under RUNNER_TEMP. Empty when there is no report.
  check-url:
    description: The address of the check run. Empty when none could be made.

runs:
  using: node24
  main: dist/action.js
  # Completes the check run of a step that was killed.
  post: dist/action.js
