// The App's manifest, and the pages that send it to GitHub through the user's browser.
import { CannotRun } from '../model/errors.js';
import { quote } from '../text/phrases.js';
import { WEBHOOK_PATH } from './server.js';

/** `docs/reference/app-manifest.json` holds the same, for registering by hand. */
export function manifestOf(webhookUrl: URL, redirectUrl: string): object {
  return {
    name: 'Evidence Check',
    description: 'Checks committed, machine-written evidence about code on every pull request.',
    url: webhookUrl.origin,
    hook_attributes: { url: webhookUrl.href, active: true },
    redirect_url: redirectUrl,
    public: false,
    default_permissions: {
      checks: 'write',
      contents: 'write',
      issues: 'read',
      merge_queues: 'read',
      metadata: 'read',
      pull_requests: 'write',
    },
    default_events: ['check_run', 'check_suite', 'issue_comment', 'merge_group', 'pull_request', 'pull_request_review'],
  };
}

/** A URL with no path gets the bot's webhook path. Any other path is kept, since a proxy may rewrite it. */
export function webhookUrlOf(text: string): URL {
  if (!/^https?:\/\/[^@#]+$/i.test(text) || !URL.canParse(text)) {
    throw new CannotRun(
      '--url takes the address at which GitHub can reach the bot, such as https://bot.example.com, with no user name.',
    );
  }
  const url = new URL(text);
  if (url.pathname === '/') url.pathname = WEBHOOK_PATH;
  return url;
}

/** GitHub's page for a new App of this organization, or else of the person who is signed in. */
export function newAppUrl(serverUrl: string, organization: string | undefined, state: string): string {
  if (organization !== undefined && !/^\w[\w-]*$/.test(organization)) {
    throw new CannotRun(`--org takes the organization's name as it is in its address, not ${quote(organization)}.`);
  }
  return `${serverUrl}${organization ? `/organizations/${organization}` : ''}/settings/apps/new?state=${state}`;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');

const page = (body: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Register Evidence Check</title>
<body style="font: 1rem/1.5 system-ui; max-width: 40rem; margin: 4rem auto">
<h1>Register Evidence Check</h1>
${body}
`;

/** GitHub takes a manifest only as a form that a browser posts. It then asks the user to confirm. */
export function formPage(action: string, manifest: object): string {
  return page(`<form method="post" action="${escaped(action)}">
<input type="hidden" name="manifest" value="${escaped(JSON.stringify(manifest))}">
<button>Continue to GitHub</button>
</form>
<script>document.forms[0].submit()</script>`);
}

export const messagePage = (lines: readonly string[]): string =>
  page(lines.map((line) => `<p>${escaped(line)}</p>`).join('\n'));
