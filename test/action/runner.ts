import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from '../support/repository.js';
import { productFile } from '../support/run.js';

function valuesIn(file) {
  const written = readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2/gm);
  return Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
}

/** Starts the Action as a runner does. `finished` gives what the runner would have seen. */
export function startAction(
  hub,
  { name = 'pull_request', event, inputs = {}, workspace = folder(), temp = folder(), state = {} },
) {
  const files = folder({ 'event.json': event, output: '', summary: '', state: '' });
  const env = {
    ...process.env,
    ...hub.env,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_EVENT_NAME: name,
    GITHUB_SHA: hub.repo.first,
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_PATH: join(files, 'event.json'),
    GITHUB_OUTPUT: join(files, 'output'),
    GITHUB_STEP_SUMMARY: join(files, 'summary'),
    GITHUB_STATE: join(files, 'state'),
    RUNNER_TEMP: temp,
    ...Object.fromEntries(Object.entries(state).map(([key, value]) => [`STATE_${key}`, value])),
  };
  for (const [input, value] of Object.entries({ token: hub.token, ...inputs })) {
    env[`INPUT_${input.toUpperCase()}`] = value;
  }
  const child = spawn(process.execPath, [productFile('action.js')], { cwd: workspace, env });
  const finished = Promise.all([once(child, 'close'), child.stdout.toArray(), child.stderr.toArray()]).then(
    ([[status], stdout, stderr]) => {
      return {
        status,
        workspace,
        log: Buffer.concat([...stdout, ...stderr]).toString(),
        summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
        outputs: valuesIn(env.GITHUB_OUTPUT),
        state: valuesIn(env.GITHUB_STATE),
      };
    },
  );
  return { child, finished };
}

export const runAction = (hub, step) => startAction(hub, step).finished;

/** The lines of a log that the runner would obey as this command. */
export const commands = (log, name) => log.split(/[\r\n]/).filter((line) => line.trimStart().startsWith(`::${name}`));
