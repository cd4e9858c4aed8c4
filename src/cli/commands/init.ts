import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  isActionName,
  nextSteps,
  PLACEHOLDER_ACTION,
  runsTheAction,
  WORKFLOW_PATH,
  workflowFor,
} from '../../authoring/workflow.js';
import { openSide } from '../../check/audit.js';
import { readCited } from '../../citations/cited-file.js';
import { CannotRun, messageOf } from '../../model/errors.js';
import { printable } from '../../text/lines.js';
import { folderOf } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import type { Run } from '../command.js';
import { inWorkspace, type Workspace } from '../workspace.js';

export const run: Run = (args, terminal) =>
  inWorkspace(terminal, async (workspace): Promise<0> => {
    const action = args.value('action') ?? PLACEHOLDER_ACTION;
    if (!isActionName(action)) {
      throw new CannotRun(`--action takes OWNER/REPO@REF, such as acme/evidence-check@v1, not ${quote(action)}.`);
    }
    const hasDocuments = (await (await openSide(workspace)).side.matchedPaths()).length > 0;
    const other = await otherWorkflow(workspace);
    const kept = other ? `${other} already runs the Action` : `${WORKFLOW_PATH} already exists`;
    const isNew = !other && create(workspace, workflowFor(action));
    terminal.print(
      printable([
        isNew ? `Wrote ${WORKFLOW_PATH}.` : `${kept}, and is left as it is.`,
        ...(workspace.repository
          ? []
          : ['This folder is in no git repository. The workflow belongs at the root of one.']),
        '',
        ...nextSteps(isNew && action === PLACEHOLDER_ACTION, hasDocuments),
      ]),
    );
    return 0;
  });

/** A second workflow would check each pull request twice. */
async function otherWorkflow({ tree }: Workspace): Promise<string | null> {
  const isOther = (path: string): boolean =>
    path !== WORKFLOW_PATH && folderOf(path) === folderOf(WORKFLOW_PATH) && /\.ya?ml$/.test(path);
  for (const path of (await tree.paths()).filter(isOther)) {
    const file = await readCited(tree, path);
    if ('text' in file && runsTheAction(file.text)) return path;
  }
  return null;
}

/** False when something is there already. */
function create({ root, tree }: Workspace, workflow: string): boolean {
  if (tree.kind(folderOf(WORKFLOW_PATH)) === 'symlink') {
    throw new CannotRun(
      `${folderOf(WORKFLOW_PATH)} is a symlink or lies below one, and GitHub follows none. Make it a folder.`,
    );
  }
  if (tree.kind(WORKFLOW_PATH) !== 'missing') return false;
  const file = join(root, WORKFLOW_PATH);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, workflow, { flag: 'wx' });
    return true;
  } catch (error) {
    throw new CannotRun(`Cannot write ${WORKFLOW_PATH}: ${messageOf(error)}`);
  }
}
