// Creates the App by GitHub's manifest flow: a local page sends the browser to GitHub, which sends it back with a code.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { excludeFromGit } from '../git/exclude.js';
import { RepositoryApi } from '../github/api.js';
import { CannotRun, messageOf } from '../model/errors.js';
import { printable } from '../text/lines.js';
import { quote, shellWord } from '../text/phrases.js';
import { clientClass } from './client.js';
import { formPage, manifestOf, messagePage, newAppUrl, webhookUrlOf } from './manifest.js';
import type { GitHubUrls } from './settings.js';

const RETURN_PATH = '/registered';
/** GitHub gives the whole flow an hour. */
const MAX_WAIT_MS = 3_600_000;

interface Registration extends GitHubUrls {
  organization: string | undefined;
  webhookUrl: string;
  /** The file for the secrets, from `cwd`. */
  output: string;
  cwd: string;
  print(text: string): void;
}

interface NewApp {
  id: number;
  pem: string;
  webhook_secret: string | null;
  html_url: string;
}

/** Resolves to 1 when the App was made but the file lacks a secret. */
export async function registerApp(registration: Registration): Promise<0 | 1> {
  const { serverUrl, organization, output, cwd, print } = registration;
  const state = randomUUID();
  const webhookUrl = webhookUrlOf(registration.webhookUrl);
  const action = newAppUrl(serverUrl, organization, state);
  const file = resolve(cwd, output);
  // GitHub returns the secrets only once, so first make sure that the file can be written.
  closeSync(createPrivateFile(file));
  rmSync(file);
  // A machine may have no git, and then nothing to commit with.
  await excludeFromGit(file).catch(() => {});

  const server = createServer().listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    print(`Open this address in a browser on this machine, and confirm on GitHub:\n\n  ${origin}/\n\n`);
    const form = formPage(action, manifestOf(webhookUrl, origin + RETURN_PATH));
    const { code, response } = await waitForRedirect(server, { origin, state, form });
    try {
      const app = await exchangeCode(code, registration.apiUrl);
      const descriptor = createPrivateFile(file);
      writeFileSync(descriptor, envFileOf(app, registration));
      closeSync(descriptor);
      const lines = nextSteps(app, output);
      print(printable(lines));
      await sendPage(response, 200, messagePage(lines));
      return app.webhook_secret ? 0 : 1;
    } catch (error) {
      const reason = `The App's secrets were not saved: ${messageOf(error).replace(/\.$/, '')}. If the App is listed under Developer settings on GitHub, delete it. Then register again.`;
      await sendPage(response, 500, messagePage([reason]));
      throw new CannotRun(reason);
    }
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

function createPrivateFile(file: string): number {
  try {
    return openSync(file, 'wx', 0o600);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const fault =
      code === 'EEXIST' ? "exists already, and may hold another App's secrets" : `cannot be written (${code})`;
    throw new CannotRun(`${quote(file)} ${fault}. Name another file with --output.`);
  }
}

/** Serves the form until the browser comes back from GitHub with the right state. */
function waitForRedirect(
  server: Server,
  { origin, state, form }: { origin: string; state: string; form: string },
): Promise<{ code: string; response: ServerResponse }> {
  return new Promise((done, fail) => {
    const giveUp = (): void => fail(new CannotRun('GitHub did not send the browser back within an hour. Try again.'));
    setTimeout(giveUp, MAX_WAIT_MS).unref();
    server.on('request', ({ url = '', headers }, response) => {
      // Guards against DNS rebinding, by which another site could read the state.
      if (`http://${headers.host}` !== origin)
        return sendPage(response, 403, messagePage([`Open ${origin}/ instead.`]));
      const [path, query] = url.split('?');
      const { code, state: returned } = Object.fromEntries(new URLSearchParams(query));
      if (path === '/') return sendPage(response, 200, form);
      if (path === RETURN_PATH && code && returned === state) return done({ code, response });
      return sendPage(response, 404, messagePage([`This address is not part of the registration. Open ${origin}/.`]));
    });
  });
}

/** Resolves when the page is sent, or the browser has gone. */
function sendPage(response: ServerResponse, status: number, html: string): Promise<void> {
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
  return finished(response.end(html)).catch(() => {});
}

function exchangeCode(code: string, apiUrl: string): Promise<NewApp> {
  const api = new RepositoryApi(new (clientClass(apiUrl))(), { owner: '', repo: '' });
  return api.request('POST /app-manifests/{code}/conversions', { code });
}

/** One line a variable, which a shell, `node --env-file` and `docker run --env-file` all read. */
function envFileOf({ id, pem, webhook_secret }: NewApp, { serverUrl, apiUrl }: GitHubUrls): string {
  const lines = [`APP_ID=${id}`, `PRIVATE_KEY=${JSON.stringify(pem)}`, `WEBHOOK_SECRET=${webhook_secret ?? ''}`];
  if (serverUrl !== 'https://github.com') lines.push(`GITHUB_SERVER_URL=${serverUrl}`, `GITHUB_API_URL=${apiUrl}`);
  return `${lines.join('\n')}\n`;
}

function nextSteps({ id, webhook_secret, html_url }: NewApp, output: string): string[] {
  // A shell looks on PATH for a file whose name has no slash.
  const path = shellWord(output.includes('/') ? output : `./${output}`);
  return [
    `Registered App ${id}. Its secrets are in ${output}, which only you can read. Do not commit that file.`,
    ...(webhook_secret
      ? []
      : ["GitHub made no webhook secret. Set one in the App's settings, and as WEBHOOK_SECRET in the file."]),
    `Start the bot: (set -a; . ${path}; evidence-check serve)`,
    `Then install the App: ${html_url}/installations/new`,
  ];
}
