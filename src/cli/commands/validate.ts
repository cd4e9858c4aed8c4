import { audit } from '../../check/audit.js';
import type { Run } from '../command.js';
import { deliver, failOnOf } from '../deliver.js';
import { givenFiles, inWorkspace } from '../workspace.js';

export const run: Run = (args, terminal) =>
  inWorkspace(terminal, async (workspace) => {
    const files = givenFiles(args.operands, workspace, terminal);
    return deliver(await audit({ ...workspace, ...files, failOn: failOnOf(args) }), args, terminal);
  });
