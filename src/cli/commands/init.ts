import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS_PATH, agentsAddition } from '../../authoring/agents.js';
import {
  actionUsedIn,
  checkWorkflow,
  commandsWorkflow,
  isActionName,
  nextSteps,
  PLACEHOLDER_ACTION,
  WORKFLOWS_FOLDER,
  type Workflow,
} from '../../authoring/workflow.js';
import { openSide } from '../../check/audit.js';
import { readCited } from '../../citations/cited-file.js';
import { CannotRun } from '../../model/errors.js';
import type { FileChange } from '../../model/repair.js';
import { printable } from '../../text/lines.js';
import { folderOf, resolvePath } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import type { RunCommand } from '../command.js';
import { inWorkspace, type Workspace } from '../workspace.js';
import { writeFiles } from '../write-files.js';

export const run: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace): Promise<0> => {
    const existing = await workflowsUsingTheAction(workspace);
    const action = args.value('action') ?? existing[0]?.action ?? PLACEHOLDER_ACTION;
    if (!isActionName(action)) {
      throw new CannotRun(`--action takes OWNER/REPO@REF, such as acme/evidence-check@v2, not ${quote(action)}.`);
    }
    const commands = args.has('commands');
    const hasDocuments = (await (await openSide(workspace)).side.matchedPaths()).length > 0;
    const files: FileChange[] = [];
    const lines = [checkWorkflow(action, commands), ...(commands ? [commandsWorkflow(action)] : [])].map((workflow) => {
      // A second workflow for the same event would do everything twice.
      const other = existing.find(({ path, text }) => path !== workflow.path && workflow.isCoveredBy(text));
      if (other) return `${other.path} already runs the Action, and is left as it is.`;
      if (exists(workspace, workflow)) return `${workflow.path} already exists, and is left as it is.`;
      files.push({ path: workflow.path, before: null, after: Buffer.from(workflow.text) });
      return `Wrote ${workflow.path}.`;
    });
    const agents = args.has('agents') ? await agentsFile(workspace) : null;
    if (args.has('agents'))
      lines.push(agents ? `Added a section to ${agents.path}.` : `${AGENTS_PATH} has the section already.`);
    await writeFiles(agents ? [...files, agents] : files, workspace);
    if (!workspace.repository)
      lines.push('This folder is not in a git repository. The workflow belongs at the root of one.');
    const needOwner = action === PLACEHOLDER_ACTION ? files.map(({ path }) => path) : [];
    terminal.print(printable([...lines, '', ...nextSteps(needOwner, hasDocuments, commands)]));
    return 0;
  });

/** Null when it has the section. AGENTS.md is often a link to another tool's file, which then gets the section. */
async function agentsFile({ tree, root }: Workspace): Promise<FileChange | null> {
  const link = join(root, AGENTS_PATH);
  const isLink = tree.kind(AGENTS_PATH) === 'symlink';
  const path = (isLink && resolvePath('', readlinkSync(link))) || AGENTS_PATH;
  const read = await tree.read(path);
  if ('unreadable' in read && (isLink || read.unreadable !== 'missing')) {
    throw new CannotRun(`Nothing was written, since ${AGENTS_PATH} is no file of this repository that can be read.`);
  }
  const before = 'bytes' in read ? read.bytes : null;
  if (before?.includes(0)) throw new CannotRun(`Nothing was written, since ${path} is not UTF-8. Save it as that.`);
  const addition = agentsAddition(before?.toString() ?? '');
  return addition === null
    ? null
    : { path, before, after: Buffer.concat([before ?? Buffer.alloc(0), Buffer.from(addition)]) };
}

async function workflowsUsingTheAction({ tree }: Workspace): Promise<{ path: string; text: string; action: string }[]> {
  const paths = (await tree.paths()).filter((path) => folderOf(path) === WORKFLOWS_FOLDER && /\.ya?ml$/.test(path));
  const found = paths.map(async (path) => {
    const file = await readCited(tree, path);
    const text = 'text' in file ? file.text : '';
    const action = actionUsedIn(text);
    return action === undefined ? [] : [{ path, text, action }];
  });
  return (await Promise.all(found)).flat();
}

function exists({ tree }: Workspace, { path }: Workflow): boolean {
  if (tree.kind(WORKFLOWS_FOLDER) === 'symlink') {
    throw new CannotRun(
      `${WORKFLOWS_FOLDER} is a symlink or lies below one, and GitHub follows none. Make it a folder.`,
    );
  }
  return tree.kind(path) !== 'missing';
}
