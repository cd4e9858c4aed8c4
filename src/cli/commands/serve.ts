import { CHILD_SWITCH } from '../../bot/child-protocol.js';
import { readSettings } from '../../bot/settings.js';
import { CannotRun } from '../../model/errors.js';
import { plainText } from '../../text/plain.js';
import type { Run } from '../command.js';

export const run: Run = async (args, { env, cwd, launcher, print, warn }) => {
  if (env[CHILD_SWITCH] !== undefined && process.send !== undefined) {
    await (await import('../../bot/child.js')).carryOutOrder();
    return 0;
  }
  const settings = readSettings(env, cwd);
  if ('faults' in settings) {
    // A line for each. The last is written by whoever catches it.
    for (const fault of settings.faults.slice(0, -1)) warn(`evidence-check: ${plainText(fault)}\n`);
    throw new CannotRun(settings.faults.at(-1));
  }
  const { serve } = await import('../../bot/serve.js');
  await serve(settings, { launcher, env, write: print, alwaysCatchUp: args.has('catch-up') });
  return 0;
};
