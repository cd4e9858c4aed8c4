import { setTimeout as pause } from 'node:timers/promises';
import pLimit from 'p-limit';
import { CannotRun } from '../model/errors.js';
import { asInput, errorLineIn, type GitDirectory, type GitResult, tryGit } from './process.js';

interface RetryPolicy {
  deadlineMs: number;
  /** The wait before each further attempt. */
  pausesMs: readonly number[];
}

export interface FetchSource {
  /** The repository that receives the objects. */
  directory: GitDirectory;
  remote: string;
  /** Git settings. They are passed in the environment, so that a token is on no command line and in no file. */
  settings: readonly (readonly [name: string, value: string])[];
  /** Never shown in a message. */
  secrets: readonly string[];
  /** A failed fetch is retried at least until this time. GitHub can answer 404 to a token in its first seconds. */
  retryUntil?: number;
}

const RETRY_POLICY: RetryPolicy = { deadlineMs: 300_000, pausesMs: [200, 1000] };

const SETTINGS: FetchSource['settings'] = [
  // Only version 2 lets a client ask for any object by its id.
  ['protocol.version', '2'],
  // If git lists the commits that it has, the server assumes it has their blobs too, and leaves them out.
  ['fetch.negotiationAlgorithm', 'noop'],
  ['fetch.writeCommitGraph', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['http.lowSpeedLimit', '1000'],
  ['http.lowSpeedTime', '60'],
];

const OPTIONS = ['--quiet', '--no-tags', '--no-write-fetch-head', '--recurse-submodules=no'];
const NO_BLOBS = '--filter=blob:none';
/** Only the objects that are named, should an id turn out to be of a tree or a commit. */
const NO_TREES = '--filter=tree:0';

/** The error for an id that the server lacks. It names only the first such id. */
const NOT_OUR_REF = /not our ref ([0-9a-f]+)/;

/** The error for a blob that is asked for together with its tree. The other objects do arrive. */
const LEFT_OUT = 'did not send all necessary objects';

/** Each id that the server lacks costs a fetch. After this many in a run, `objectsIfAny` fetches no more. */
export const MAX_UNKNOWN_IDS = 20;

/** Fetches objects by id. One fetch runs at a time, since two shallow ones collide on a lock. */
export class Fetcher {
  /** Runs a task while no fetch is running, since a fetch can move the shallow boundary. */
  readonly betweenFetches = pLimit(1);
  private running: AbortController | null = null;
  /** The first failure ends the run, so queued fetches fail at once with the same error. */
  private failure: CannotRun | null = null;
  private readonly unknownIds = new Set<string>();

  constructor(
    private readonly source: FetchSource,
    private readonly retryPolicy = RETRY_POLICY,
  ) {}

  /** Commits with their trees and no blobs. Ids that the server does not know are skipped. */
  commits(ids: readonly string[], depth: number): Promise<void> {
    return this.betweenFetches(async () => {
      const wanted = new Set(ids);
      while (wanted.size > 0) {
        const missingId = await this.fetch([...wanted], [NO_BLOBS, `--depth=${depth}`]);
        if (missingId === null) return;
        if (!wanted.delete(missingId)) throw this.fail(`it lacks the object ${missingId}`);
      }
    });
  }

  /** Blobs, and trees with the trees below them. */
  objects(ids: readonly string[]): Promise<void> {
    return this.betweenFetches(async () => {
      const missingId = await this.fetch(ids, [NO_BLOBS]);
      if (missingId !== null) throw this.fail(`it lacks the object ${missingId}`);
    });
  }

  /** Like `objects`, but ids that the server does not know are skipped. */
  objectsIfAny(ids: readonly string[]): Promise<void> {
    return this.betweenFetches(async () => {
      const wanted = new Set(ids.filter((id) => !this.unknownIds.has(id)));
      while (wanted.size > 0 && this.unknownIds.size < MAX_UNKNOWN_IDS) {
        const missingId = await this.fetch([...wanted], [NO_TREES]);
        if (missingId === null) return;
        if (!wanted.delete(missingId)) throw this.fail(`it lacks the object ${missingId}`);
        this.unknownIds.add(missingId);
      }
    });
  }

  /** Aborts the running fetch, and resolves when git has exited. */
  close(): Promise<void> {
    this.fail('the repository was closed');
    this.running?.abort();
    return this.betweenFetches(async () => {});
  }

  /** Null when all were fetched; otherwise an id that the server does not have. */
  private async fetch(ids: readonly string[], options: readonly string[]): Promise<string | null> {
    for (let attempt = 0; this.failure === null; attempt++) {
      const { status, stderr } = await this.attempt(ids, options);
      if (status === 0 || (options.includes(NO_TREES) && stderr.includes(LEFT_OUT))) return null;
      const missingId = NOT_OUR_REF.exec(stderr)?.[1];
      if (missingId !== undefined) return missingId;
      const { pausesMs } = this.retryPolicy;
      const waitMs = pausesMs[attempt] ?? (Date.now() < (this.source.retryUntil ?? 0) ? pausesMs.at(-1) : undefined);
      if (status === null) this.fail(`the fetch did not finish within ${this.retryPolicy.deadlineMs / 1000} s`);
      else if (waitMs === undefined) await this.giveUp(stderr);
      else await pause(waitMs);
    }
    throw this.failure;
  }

  private async attempt(ids: readonly string[], options: readonly string[]): Promise<GitResult> {
    const { directory, remote, settings } = this.source;
    const env = { ...directory.env, ...asEnvironment([...SETTINGS, ...settings]) };
    const running = new AbortController();
    this.running = running;
    const deadline = setTimeout(() => running.abort(), this.retryPolicy.deadlineMs);
    try {
      const args = ['fetch', ...OPTIONS, ...options, '--stdin', '--', remote];
      return await tryGit({ cwd: directory.cwd, env }, args, asInput(ids), running.signal);
    } finally {
      clearTimeout(deadline);
    }
  }

  /** An older git lacks options that the fetch needs, or ignores the settings that hold the token. */
  private async giveUp(stderr: string): Promise<void> {
    const { stdout } = await tryGit(this.source.directory, ['version']);
    const [version, major, minor] = /(\d+)\.(\d+)/.exec(stdout.toString()) ?? [];
    if (Number(major) < 2 || (Number(major) === 2 && Number(minor) < 32)) {
      this.failure ??= new CannotRun(
        `Fetching needs git 2.32 or later, and this is git ${version}. Install a newer one, or use a newer container image.`,
      );
    }
    this.fail(this.reasonIn(stderr));
  }

  private reasonIn(stderr: string): string {
    // When access is refused, git only complains that it cannot ask for a user name.
    if (stderr.includes('could not read Username')) return 'the server refused the credentials';
    return errorLineIn(this.source.secrets.reduce((text, secret) => text.replaceAll(secret, '[redacted]'), stderr));
  }

  private fail(reason: string): CannotRun {
    this.failure ??= new CannotRun(
      `Cannot fetch from the repository's server: ${reason.replace(/\.$/, '')}. ` +
        'Check that it can be reached and that the credentials may read its contents, then run the check again.',
    );
    return this.failure;
  }
}

/** Numbered after any settings that the environment already holds, such as a proxy's. */
function asEnvironment(settings: FetchSource['settings']): Record<string, string> {
  const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const entries = settings.flatMap(([name, value], index) => [
    [`GIT_CONFIG_KEY_${inherited + index}`, name],
    [`GIT_CONFIG_VALUE_${inherited + index}`, value],
  ]);
  return { ...Object.fromEntries(entries), GIT_CONFIG_COUNT: String(inherited + settings.length) };
}
