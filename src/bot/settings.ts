import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { CannotRun } from '../model/errors.js';
import { grouped, quote } from '../text/phrases.js';

export interface Limits {
  seconds: number;
  megabytes: number;
}

export interface GitHubUrls {
  apiUrl: string;
  serverUrl: string;
}

export interface BotSettings extends GitHubUrls {
  appId: number;
  /** PKCS#8 in PEM. */
  privateKey: string;
  secret: string;
  port: number;
  /** Undefined for every interface. */
  host: string | undefined;
  redisUrl: string | undefined;
  concurrency: number;
  backlog: number;
  limits: Limits;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** The settings, or one sentence for each that is wrong. No sentence repeats a secret. */
export function readBotSettings(env: Environment, cwd: string): BotSettings | { faults: string[] } {
  const read = new EnvReader(env);
  const settings: BotSettings = {
    appId: readAppId(read),
    privateKey: readPrivateKey(read, cwd),
    secret: readSecret(read),
    port: read.number('PORT', 3000, [0, 65_535]),
    host: read.text('HOST'),
    ...githubUrls(read),
    redisUrl: readRedisUrl(read),
    concurrency: read.number('CHECK_CONCURRENCY', 4, [1, 256]),
    backlog: read.number('CHECK_BACKLOG', 2000, [2, 100_000]),
    limits: {
      // A token lasts an hour, and must outlive the check to complete its run.
      seconds: read.number('CHECK_TIMEOUT_SECONDS', 600, [1, 3000]),
      megabytes: read.number('CHECK_MEMORY_MB', 2048, [128, 65_536]),
    },
  };
  return read.faults.length > 0 ? { faults: read.faults } : settings;
}

export function readGitHubUrls(env: Environment): GitHubUrls {
  const read = new EnvReader(env);
  const urls = githubUrls(read);
  if (read.faults.length > 0) throw new CannotRun(read.faults.join(' '));
  return urls;
}

class EnvReader {
  readonly faults: string[] = [];

  constructor(readonly env: Environment) {}

  /** A blank value counts as unset, since Docker Compose passes a missing variable as one. */
  text(name: string): string | undefined {
    return this.env[name]?.trim() || undefined;
  }

  number(name: string, fallback: number, [least, most]: readonly [number, number]): number {
    const text = this.text(name);
    if (text === undefined) return fallback;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    this.faults.push(
      `${name} is ${quote(text)}. Set it to a whole number from ${least} to ${grouped(most)}, or unset it for ${fallback}.`,
    );
    return fallback;
  }

  webUrl(name: string): URL | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^https?:\/\/[^@?#]+$/i.test(text) && URL.canParse(text)) return new URL(text);
    this.faults.push(
      `${name} is not an https:// or http:// address without a user or a query. Correct it, or unset it.`,
    );
    return undefined;
  }
}

function readAppId(read: EnvReader): number {
  const text = read.text('APP_ID');
  if (text === undefined || !/^[1-9]\d{0,14}$/.test(text)) {
    const found = text === undefined ? 'not set' : quote(text);
    read.faults.push(`APP_ID is ${found}. Set it to the number shown as "App ID" on the App's settings page.`);
  }
  return Number(text);
}

function readSecret(read: EnvReader): string {
  if (read.text('WEBHOOK_SECRET') === undefined) {
    read.faults.push(
      "WEBHOOK_SECRET is not set, so anyone could forge a delivery. Set it to the App's webhook secret.",
    );
  }
  return read.env.WEBHOOK_SECRET ?? '';
}

function readPrivateKey(read: EnvReader, cwd: string): string {
  const [inline, path] = [read.text('PRIVATE_KEY'), read.text('PRIVATE_KEY_PATH')];
  const refuse = (fault: string): string => {
    read.faults.push(fault);
    return '';
  };
  if (inline !== undefined) {
    return (
      rsaKeyIn(inline) ??
      refuse(
        'PRIVATE_KEY is not an RSA private key. Set it to the whole .pem file from GitHub, BEGIN and END included.',
      )
    );
  }
  if (path === undefined) {
    return refuse("Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set. Set one to the App's private key, a .pem file.");
  }
  if (/PRIVATE KEY|^[\w+/=\s]{500}/.test(path)) {
    return refuse('PRIVATE_KEY_PATH holds a key and not a path. Move it to PRIVATE_KEY.');
  }
  const named = `PRIVATE_KEY_PATH names ${quote(path)}`;
  try {
    const key = rsaKeyIn(readFileSync(resolve(cwd, path), 'utf8'));
    return key ?? refuse(`${named}, which is not an RSA private key. Name the .pem file from GitHub.`);
  } catch (error) {
    return refuse(`${named}, which cannot be read (${(error as NodeJS.ErrnoException).code}). Correct the path.`);
  }
}

/**
 * Accepts a key in the forms that environment variables give it: line ends as `\n` or spaces, in quotes, or in base64.
 */
function rsaKeyIn(text: string): string | null {
  const pem = text.includes('-----') ? text : Buffer.from(text, 'base64').toString();
  const [, label, body] = /-----BEGIN ((?:RSA )?PRIVATE KEY)-----([^-]+)-----END /.exec(pem) ?? [];
  if (body === undefined) return null;
  try {
    const der = Buffer.from(body.replace(/\\+[rn]/g, ''), 'base64');
    const key = createPrivateKey({ key: der, format: 'der', type: label === 'PRIVATE KEY' ? 'pkcs8' : 'pkcs1' });
    return key.asymmetricKeyType === 'rsa' ? key.export({ type: 'pkcs8', format: 'pem' }).toString() : null;
  } catch {
    return null;
  }
}

function readRedisUrl(read: EnvReader): string | undefined {
  const text = read.text('REDIS_URL');
  const fault = text === undefined ? null : redisUrlFault(text);
  if (fault !== null) read.faults.push(`REDIS_URL ${fault}. Correct it, or unset it to queue in memory.`);
  return text;
}

function redisUrlFault(text: string): string | null {
  if (!/^rediss?:\/\/[^/]/.test(text)) return 'is not a redis:// or rediss:// address';
  if (!URL.canParse(text) || !isPercentEncoded(text)) {
    return 'is malformed, as when a password holds a %, /, ? or # that is not percent-encoded';
  }
  const { pathname, searchParams } = new URL(text);
  if (!/^\/?\d*$/.test(pathname)) return "has a path that is not a database's number";
  // ioredis takes any of its options from the query, and BullMQ cannot work with some.
  const isKnown = [...searchParams.keys()].every((name) => ['db', 'family', 'protocol'].includes(name));
  return isKnown ? null : 'has an option other than db, family and protocol';
}

function isPercentEncoded(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/** Either address implies the other, so that one server's token is never sent to another. */
function githubUrls(read: EnvReader): GitHubUrls {
  const [api, server] = [read.webUrl('GITHUB_API_URL'), read.webUrl('GITHUB_SERVER_URL')];
  const bare = (url: URL): string => url.href.replace(/\/+$/, '');
  const site = server ?? new URL(api?.origin.replace('//api.', '//') ?? 'https://github.com');
  const isCloud = /^github\.com$|\.ghe\.com$/.test(site.hostname);
  const implied = isCloud ? `https://api.${site.host}` : `${bare(site)}/api/v3`;
  return { apiUrl: api === undefined ? implied : bare(api), serverUrl: bare(site) };
}
