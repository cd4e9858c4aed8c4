import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { openRepository } from '../../src/git/local.js';
import { serveGit } from '../support/git-server.js';
import { folder } from '../support/repository.js';

export const TOKEN = ['stand', 'in', 'token'].join('-');

export const gitIn = (dir, ...args) =>
  execFileSync('git', ['-c', 'user.name=Tests', '-c', 'user.email=tests@example.invalid', ...args], {
    cwd: dir,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();

export async function opened(dir) {
  const local = await openRepository(dir);
  onTestFinished(() => local.close());
  return local;
}

export function cloneOf(repo, ...options) {
  const dir = folder();
  repo.git('config', 'uploadpack.allowFilter', 'true');
  gitIn(dir, 'clone', '--quiet', ...options, pathToFileURL(repo.dir).href, '.');
  return dir;
}

export async function textOf(snapshot, path) {
  const read = await snapshot.read(path);
  return read.bytes?.toString() ?? read;
}

export function setVariable(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** `count` files, from a function of the index to a path and its content. */
export const manyFiles = (count, fileAt) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => fileAt(index)));

/** Every file below the folder, with its bytes and time. */
export const stateOf = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => [file, statSync(file).mtimeMs, readFileSync(file, 'latin1')]);

/** Serves the repository on loopback. `intercept(response, number)` may answer a request itself by returning true. */
export async function served(repo, intercept = () => false) {
  const site = { requests: 0, url: '' };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    if (intercept(response, ++site.requests)) return;
    await serveGit(request, response, body, { dir: repo.dir, prefix: '/acme/shop', token: TOKEN });
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  site.url = `http://127.0.0.1:${server.address().port}/acme/shop.git`;
  return site;
}
