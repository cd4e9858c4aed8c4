import pLimit from 'p-limit';
import { groupBy } from '../collections/groups.js';
import { once } from '../collections/memo.js';
import { MAX_VERSIONS } from '../model/snapshot.js';
import { batched } from './batched.js';
import { countCommits } from './count-commits.js';
import type { Fetcher } from './fetch.js';
import { LOOKUPS_AT_ONCE } from './history.js';
import { commitsChanging, lastChanges } from './last-change.js';
import { type CloneLayout, shallowCommitsIn } from './layout.js';
import type { ObjectStore } from './objects.js';
import { type GitDirectory, offline } from './process.js';

/** The history lookups that GitHub's API answers. Null means "not found"; a failed request throws. */
export interface HostLookups {
  fullCommitId(abbreviated: string): Promise<string | null>;
  /** The newest commits that changed the file, at most `count`. */
  changes(path: string, from: string, count: number): Promise<string[]>;
  mergeBase(one: string, other: string): Promise<string | null>;
}

interface LookupSources {
  host: HostLookups;
  workspace: CloneLayout | null;
  scratch: GitDirectory;
  fetcher: Fetcher;
  objects: ObjectStore;
}

interface FileAt {
  path: string;
  from: string;
}

/**
 * The API needs a request for each lookup. From this many on, it is cheaper to fetch recent history, which takes two.
 */
const MANY_LOOKUPS = 5;
const RECENT_COMMITS = 100;
/** If this many are still unanswered, as with old reviews, much more history is fetched. */
const VERY_MANY_LOOKUPS = 10;
const OLDER_COMMITS = 5000;

/** Looks up history in the cheapest source that has it: the workspace, then fetched commits, then the API. */
export class RemoteLookups {
  readonly fullCommitId = batched((abbreviations: string[]) => this.fullCommitIds(abbreviations));
  readonly lastChange = batched((files: FileAt[]) => this.lastChanges(files));
  private readonly limit = pLimit(LOOKUPS_AT_ONCE);
  private readonly tips = new Set<string>();
  private lookups = 0;
  private deepened: Promise<void> | null = null;
  private readonly deepenFurther = once(() => this.sources.fetcher.commits([...this.tips], OLDER_COMMITS));

  constructor(private readonly sources: LookupSources) {}

  /** Adds the commits being checked. Their recent history is what gets fetched. */
  addTips(ids: readonly string[]): void {
    for (const id of ids) this.tips.add(id);
  }

  async changes(path: string, from: string): Promise<string[]> {
    const { host, workspace } = this.sources;
    const fromHost = (): Promise<string[]> => host.changes(path, from, MAX_VERSIONS);
    const hasHistory = workspace !== null && workspace.shallowCommits.size === 0;
    return this.limit(() =>
      hasHistory ? commitsChanging(offline(workspace.directory), path, from).catch(fromHost) : fromHost(),
    );
  }

  async countCommits(from: string, to: string): Promise<number | null> {
    const { workspace, scratch, fetcher } = this.sources;
    const inFetched = () =>
      fetcher.betweenFetches(() => countCommits(offline(scratch), shallowCommitsIn(scratch.cwd), from, to));
    return (
      (workspace && (await countCommits(offline(workspace.directory), workspace.shallowCommits, from, to))) ??
      (await this.deepenFor(MANY_LOOKUPS).then(inFetched)) ??
      this.deepenFurther().then(inFetched)
    );
  }

  private async fullCommitIds(abbreviations: readonly string[]): Promise<(digits: string) => string | null> {
    const { host, objects } = this.sources;
    await this.deepenFor(abbreviations.length);
    const answers = new Map<string, string | null>();
    await fillMissing(answers, abbreviations, async (digits) => (await objects.commit(digits))?.id);
    await fillMissing(answers, abbreviations, (digits) => this.limit(() => host.fullCommitId(digits)));
    return (digits) => answers.get(digits) ?? null;
  }

  private async lastChanges(files: readonly FileAt[]): Promise<(file: FileAt) => string | null> {
    const { host, workspace, scratch, fetcher } = this.sources;
    const answers = new Map<FileAt, string | null>();
    if (workspace !== null) await this.walk(workspace.directory, workspace.shallowCommits, files, answers);
    const walkFetched = (): Promise<void> =>
      fetcher.betweenFetches(() => this.walk(scratch, shallowCommitsIn(scratch.cwd), files, answers));
    if (await this.deepenFor(files.length - answers.size)) await walkFetched();
    if (files.length - answers.size >= VERY_MANY_LOOKUPS) await this.deepenFurther().then(walkFetched);
    await fillMissing(
      answers,
      files,
      async ({ path, from }) => (await this.limit(() => host.changes(path, from, 1)))[0],
    );
    return (file) => answers.get(file) ?? null;
  }

  /** Fetches recent history once there have been enough lookups. Returns whether it has been fetched. */
  private async deepenFor(lookups: number): Promise<boolean> {
    this.lookups += lookups;
    if (this.lookups < MANY_LOOKUPS) return false;
    this.deepened ??= this.sources.fetcher.commits([...this.tips], RECENT_COMMITS);
    await this.deepened;
    return true;
  }

  /**
   * Looks the files up in one repository. A result at the shallow boundary is dropped, as that commit seems to add
   * every file.
   */
  private async walk(
    directory: GitDirectory,
    shallowCommits: ReadonlySet<string>,
    files: readonly FileAt[],
    answers: Map<FileAt, string | null>,
  ): Promise<void> {
    const unanswered = files.filter((file) => !answers.has(file));
    for (const [from, group] of groupBy(unanswered, (file) => file.from)) {
      const paths = group.map((file) => file.path);
      // Git fails where it lacks the commit or its trees.
      const ids = await lastChanges(offline(directory), from, paths, this.limit).catch(() => null);
      for (const file of group) {
        const id = ids?.get(file.path);
        if (id !== undefined && !shallowCommits.has(id)) answers.set(file, id);
      }
    }
  }
}

/** Looks up each key that has no answer yet. */
async function fillMissing<Q>(
  answers: Map<Q, string | null>,
  keys: readonly Q[],
  ask: (key: Q) => Promise<string | null | undefined>,
): Promise<void> {
  const unanswered = keys.filter((key) => !answers.has(key));
  await Promise.all(
    unanswered.map(async (key) => {
      const answer = await ask(key);
      if (answer !== undefined) answers.set(key, answer);
    }),
  );
}
