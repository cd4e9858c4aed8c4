import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { brokenPackage, proposal } from '../github/harness.js';
import { pullRequest } from '../support/github.js';
import { folder } from '../support/repository.js';
import { productFile } from '../support/run.js';
import { IS_WINDOWS } from '../support/system.js';
import { PEM, SECRET, spawnBot, until } from './processes.js';

/** Every test also shows that the log is JSON lines, with no secret, and that nothing else is printed. */
export async function startBot(hub, env = {}, args = []) {
  const bot = spawnBot(productFile('cli.js'), hub, folder(), { env, args });
  onTestFinished(async () => {
    await bot.stop('SIGKILL');
    // On Windows a check dies with its server, and the next start removes its folder.
    if (!IS_WINDOWS) await until('the scratch folders to go', () => scratchOf(bot).length === 0);
    expect(bot.stderr).toBe('');
    for (const line of bot.lines) {
      expect(Object.keys(JSON.parse(line)).slice(0, 3)).toEqual(['time', 'level', 'message']);
      for (const secret of [SECRET, hub.token, PEM.split('\n')[2]]) expect(line).not.toContain(secret);
    }
  });
  return bot.listening();
}

/** A bot whose catch-up is over, so that only deliveries make runs. */
export async function quietBot(hub, env = {}) {
  const bot = await startBot(hub, env);
  await until('the catch-up', () => bot.logged('catch-up finished')[0]);
  return bot;
}

/** A commit with this many errors. `open` makes it the head of a pull request, and returns the payload. */
export async function brokenProposal(errors = 1) {
  const { hub, repo, head } = await proposal(brokenPackage(errors));
  return { hub, repo, head, open: (sha = head, options = {}) => pullRequest(hub, sha, options) };
}

export const scratchOf = (bot) => readdirSync(bot.temp);

/** Waits until the bots have finished or skipped this many checks in all. */
export function settled(bots, count) {
  const done = (bot) => [...bot.logged('check finished'), ...bot.logged('check skipped')];
  return until(`${count} tasks to end`, () => [bots].flat().flatMap(done).length >= count);
}

export const runsOf = (hosted) => hosted.runs.map((run) => [run.head_sha, run.conclusion, run.annotations.length]);

/** Holds back the matching requests until `release`. */
export function hold(hub, matches = (request) => request.git) {
  const gate = { held: 0, isOpen: false };
  const opened = new Promise((resolve) => {
    gate.release = () => {
      gate.isOpen = true;
      resolve(null);
    };
  });
  gate.reached = (count = 1) => until('a request to be held', () => gate.held >= count);
  hub.fault = (request) => {
    if (gate.isOpen || !matches(request)) return null;
    gate.held++;
    return opened;
  };
  return gate;
}

export const HAS_PROC = existsSync('/proc/self/stat');

/** Living processes, as Linux lists them. */
function processes() {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const [state, parent, group] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
      const args = readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      return state === 'Z' ? [] : [{ pid: Number(pid), parent: Number(parent), group: Number(group), args }];
    } catch {
      // No process, or one that has just ended.
      return [];
    }
  });
}

export const checkProcessOf = (bot) => processes().find(({ parent }) => parent === bot.child.pid);
export const groupOf = (leader) => processes().filter(({ group }) => group === leader.pid);

/** Posts `register`'s form as a browser would, and returns the address that GitHub sends it back to. */
export async function confirmRegistration(address) {
  const [, action, value] = (await (await fetch(address)).text()).match(/action="(.*?)".*value="(.*?)"/s);
  const body = new URLSearchParams({ manifest: value.replaceAll('&quot;', '"') }).toString();
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  return (await fetch(action, { method: 'POST', headers, body, redirect: 'manual' })).headers.get('location');
}
