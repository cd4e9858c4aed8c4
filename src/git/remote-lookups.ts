import pLimit from 'p-limit';
import { groupBy } from '../collections/groups.js';
import { once } from '../collections/memo.js';
import { MAX_VERSIONS } from '../model/snapshot.js';
import { batched } from './batched.js';
import type { Fetcher } from './fetch.js';
import { LOOKUPS_AT_ONCE } from './history.js';
import { commitsChanging, lastChanges } from './last-change.js';
import { type Layout, shallowCommitsIn } from './layout.js';
import type { ObjectStore } from './objects.js';
import { type GitDirectory, offline } from './process.js';

/** What the host's API can tell when history is missing. Null means that there is none; a failure throws. */
export interface HostLookups {
  fullCommitId(abbreviated: string): Promise<string | null>;
  /** The newest commits that changed the file, at most `count`. */
  changes(path: string, from: string, count: number): Promise<string[]>;
  mergeBase(one: string, other: string): Promise<string | null>;
}

interface Sources {
  host: HostLookups;
  workspace: Layout | null;
  scratch: GitDirectory;
  fetcher: Fetcher;
  objects: ObjectStore;
}

interface FileAt {
  path: string;
  from: string;
}

/** The host takes a request for each question. From this many on, recent history is fetched, which takes two. */
const MANY_QUESTIONS = 5;
const RECENT_COMMITS = 100;
/** With this many still unanswered, as for old reviews, much more history is fetched. */
const VERY_MANY_QUESTIONS = 10;
const OLDER_COMMITS = 5000;

/** Answers questions about history from the cheapest source that knows: the workspace, recent commits, the host. */
export class RemoteLookups {
  readonly fullCommitId = batched((abbreviations: string[]) => this.fullCommitIds(abbreviations));
  readonly lastChange = batched((files: FileAt[]) => this.lastChanges(files));
  private readonly inTurn = pLimit(LOOKUPS_AT_ONCE);
  private readonly tips = new Set<string>();
  private questions = 0;
  private deepened: Promise<void> | null = null;
  private readonly deepenFurther = once(() => this.sources.fetcher.commits([...this.tips], OLDER_COMMITS));

  constructor(private readonly sources: Sources) {}

  /** Names the commits under check, whose recent history is likely to hold the answers. */
  lookBackFrom(ids: readonly string[]): void {
    for (const id of ids) this.tips.add(id);
  }

  async changes(path: string, from: string): Promise<string[]> {
    const { host, workspace } = this.sources;
    const fromHost = (): Promise<string[]> => host.changes(path, from, MAX_VERSIONS);
    const hasHistory = workspace !== null && workspace.shallowCommits.size === 0;
    return this.inTurn(() =>
      hasHistory ? commitsChanging(offline(workspace.place), path, from).catch(fromHost) : fromHost(),
    );
  }

  private async fullCommitIds(abbreviations: readonly string[]): Promise<(digits: string) => string | null> {
    const { host, objects } = this.sources;
    await this.deepenFor(abbreviations.length);
    const answers = new Map<string, string | null>();
    await fill(answers, abbreviations, async (digits) => (await objects.commit(digits))?.id);
    await fill(answers, abbreviations, (digits) => this.inTurn(() => host.fullCommitId(digits)));
    return (digits) => answers.get(digits) ?? null;
  }

  private async lastChanges(files: readonly FileAt[]): Promise<(file: FileAt) => string | null> {
    const { host, workspace, scratch, fetcher } = this.sources;
    const answers = new Map<FileAt, string | null>();
    if (workspace !== null) await this.walk(workspace.place, workspace.shallowCommits, files, answers);
    const walkFetched = (): Promise<void> =>
      fetcher.betweenFetches(() => this.walk(scratch, shallowCommitsIn(scratch.cwd), files, answers));
    if (await this.deepenFor(files.length - answers.size)) await walkFetched();
    if (files.length - answers.size >= VERY_MANY_QUESTIONS) await this.deepenFurther().then(walkFetched);
    await fill(answers, files, async ({ path, from }) => (await this.inTurn(() => host.changes(path, from, 1)))[0]);
    return (file) => answers.get(file) ?? null;
  }

  /** Whether recent history is in the scratch repository. */
  private async deepenFor(questions: number): Promise<boolean> {
    this.questions += questions;
    if (this.questions < MANY_QUESTIONS) return false;
    this.deepened ??= this.sources.fetcher.commits([...this.tips], RECENT_COMMITS);
    await this.deepened;
    return true;
  }

  /** Answers what the history there reaches far enough for: a shallow commit seems to add every file. */
  private async walk(
    place: GitDirectory,
    shallowCommits: ReadonlySet<string>,
    files: readonly FileAt[],
    answers: Map<FileAt, string | null>,
  ): Promise<void> {
    const open = files.filter((file) => !answers.has(file));
    for (const [from, group] of groupBy(open, (file) => file.from)) {
      const paths = group.map((file) => file.path);
      // Git fails where it lacks the commit or its trees.
      const ids = await lastChanges(offline(place), from, paths, this.inTurn).catch(() => null);
      for (const file of group) {
        const id = ids?.get(file.path);
        if (id !== undefined && !shallowCommits.has(id)) answers.set(file, id);
      }
    }
  }
}

/** Asks each question that has no answer yet. */
async function fill<Q>(
  answers: Map<Q, string | null>,
  questions: readonly Q[],
  ask: (question: Q) => Promise<string | null | undefined>,
): Promise<void> {
  const open = questions.filter((question) => !answers.has(question));
  await Promise.all(
    open.map(async (question) => {
      const answer = await ask(question);
      if (answer !== undefined) answers.set(question, answer);
    }),
  );
}
