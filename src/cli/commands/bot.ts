import { runChild } from '../../bot/child.js';
import { CHILD_VARIABLE } from '../../bot/child-protocol.js';
import { registerApp } from '../../bot/register.js';
import { runBot } from '../../bot/serve.js';
import { readBotSettings, readGitHubUrls } from '../../bot/settings.js';
import { CannotRun } from '../../model/errors.js';
import { plainText } from '../../text/plain.js';
import type { RunCommand } from '../command.js';

export const serve: RunCommand = async (args, { env, cwd, launcher, print, warn }) => {
  if (env[CHILD_VARIABLE] !== undefined && process.send !== undefined) {
    await runChild();
    return 0;
  }
  const settings = readBotSettings(env, cwd);
  if ('faults' in settings) {
    // Each fault gets a line. The caller prints the last one, as it does any error.
    for (const fault of settings.faults.slice(0, -1)) warn(`evidence-check: ${plainText(fault)}\n`);
    throw new CannotRun(settings.faults.at(-1));
  }
  await runBot(settings, { launcher, env, write: print, alwaysCatchUp: args.has('catch-up') });
  return 0;
};

export const register: RunCommand = (args, { env, cwd, print }) =>
  registerApp({
    ...readGitHubUrls(env),
    organization: args.value('org'),
    webhookUrl: args.value('url') ?? '',
    output: args.value('output') ?? 'evidence-check.env',
    cwd,
    print,
  });
