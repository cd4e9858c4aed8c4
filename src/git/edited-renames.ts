// Finds files that were renamed and edited. Git compares every deleted file with every added one, so a large change is
// first cut into small groups of files that are likely to belong together.
import { hash } from 'node:crypto';
import { groupBy } from '../collections/groups.js';
import { remember } from '../collections/memo.js';
import { MAX_FILE_BYTES } from '../model/snapshot.js';
import { fileNameOf, folderOf } from '../text/paths.js';
import { byCodeUnit } from '../text/phrases.js';
import { batched } from './batched.js';
import { type Candidate, type Group, type ObjectFolders, type Rename, renamesInGroups } from './diff-tree.js';
import { blobIdOf, type ObjectStore } from './objects.js';

const stemOf = (path: string): string => fileNameOf(path).replace(/(?<=.)\..*/s, '');
const folderAndStemOf = (path: string): string => `${fileNameOf(folderOf(path))}/${stemOf(path)}`;
const anywhere = (): string => '';

/** What the paths of a group share, and how alike two of its files must be for no other file to be tried. */
const GUESSES: readonly (readonly [keyOf: (path: string) => string, minScore: number])[] = [
  [folderAndStemOf, 75],
  [stemOf, 75],
  [folderOf, 90],
  [anywhere, 90],
  [folderAndStemOf, 50],
  [stemOf, 50],
];

/** How many deleted files a guessed group holds. Up to its square of pairs, nothing is guessed. */
const GROUP_SIZE = 50;
/** Past this, only the deleted files that are asked about are compared with all added ones. */
const MAX_UNASKED_PAIRS = 1_000_000;
const MAX_ADDED_FILES = 20_000;
const MAX_GROUP_BYTES = 256 * 1024 * 1024;
/** For JSON files that git leaves over. Two documents of one format share much, so it takes more than half. */
const REINDENTED = { maxPairs: 10_000, minScore: 75 };

/** Comparing two files costs the deleted one's bytes, plus `PAIR_COST`. Git's reading of a file costs `READ_COST`. */
const MAX_COST = 50e9;
const PAIR_COST = 500;
const READ_COST = 100_000;

const pairsIn = ({ deleted, added }: Group): number => deleted.length * added.length;

/** Compares groups for a whole run, each only once: two pairs of commits mostly have the same groups. */
export class GroupComparer {
  private readonly known = new Map<string, Promise<Rename[] | null>>();
  private readonly askGit = batched(async (groups: Group[]) => {
    const renames = await renamesInGroups(groups, this.folders);
    const byGroup = new Map(groups.map((group, at) => [group, renames[at] ?? []]));
    return (group: Group) => byGroup.get(group) ?? [];
  });

  constructor(
    private readonly objects: ObjectStore,
    private readonly folders: ObjectFolders,
  ) {}

  /** Null when the group is too large. */
  renamesIn(group: Group): Promise<Rename[] | null> {
    const key = JSON.stringify([group.deleted, group.added].map((side) => side.map(({ id, path }) => id + path)));
    return remember(this.known, hash('sha256', key), () => this.compare(group));
  }

  /** Fetches the files, in one batch with all others that are measured in this tick. */
  async sizes(files: readonly Candidate[]): Promise<(file: Candidate) => number> {
    const sizeOf = await this.objects.sizes(files.filter((file) => file.sizeOnDisk === null).map(({ id }) => id));
    return (file) => file.sizeOnDisk ?? sizeOf(file.id);
  }

  /** Git sees no rename of a JSON file that was also indented anew, so these are compared without their white space. */
  async reindentedIn(group: Group): Promise<Rename[]> {
    if (pairsIn(group) === 0 || pairsIn(group) > REINDENTED.maxPairs) return [];
    const files = [...group.deleted, ...group.added];
    const sizeOf = await this.sizes(files);
    if (files.reduce((sum, file) => sum + sizeOf(file), 0) > MAX_GROUP_BYTES) return [];
    const bare = await Promise.all(files.map((file) => withoutSpace(file, this.folders.objectFormat)));
    const renames = await this.renamesIn({ deleted: bare.splice(0, group.deleted.length), added: bare });
    return renames?.filter(({ score }) => score >= REINDENTED.minScore) ?? [];
  }

  private async compare({ deleted, added }: Group): Promise<Rename[] | null> {
    if (added.length > MAX_ADDED_FILES) return null;
    const sizeOf = await this.sizes([...deleted, ...added]);
    // A rename keeps half of the larger file, so a new video is no candidate and does not count towards the limit.
    const comparable = (files: readonly Candidate[], others: readonly Candidate[]): Candidate[] => {
      const largest = others.reduce((most, file) => Math.max(most, sizeOf(file)), 0);
      return files.filter((file) => sizeOf(file) <= Math.min(2 * largest, MAX_FILE_BYTES));
    };
    const group = { deleted: comparable(deleted, added), added: comparable(added, deleted) };
    if (pairsIn(group) === 0) return [];
    const bytes = [...group.deleted, ...group.added].reduce((sum, file) => sum + sizeOf(file), 0);
    return bytes > MAX_GROUP_BYTES ? null : this.askGit(group);
  }
}

/** Git compares lines, so each member gets its own. */
async function withoutSpace({ tree, path }: Candidate, objectFormat: string): Promise<Candidate> {
  const read = await tree.read(path);
  const text = 'bytes' in read ? read.bytes.toString('latin1') : path;
  const bytes = Buffer.from(text.replace(/\s+/g, '').replaceAll(',', ',\n'), 'latin1');
  return { tree: { read: async () => ({ bytes }) }, path, id: blobIdOf(bytes, objectFormat), sizeOnDisk: bytes.length };
}

/** The search between two snapshots. It goes only as far as the files that are asked about need. */
export class EditedRenames {
  readonly moved = new Map<string, string>();
  /** The deleted files that have been compared with every added one. */
  readonly searched = new Set<string>();
  private readonly guesses = [...GUESSES];
  private budget = MAX_COST;

  constructor(
    private left: Group,
    private readonly comparer: GroupComparer,
  ) {}

  /** Await one call before making the next. */
  async search(paths: ReadonlySet<string>): Promise<void> {
    const isAsked = ({ path }: Candidate): boolean => paths.has(path);
    while (this.left.deleted.some(isAsked)) {
      const guess = pairsIn(this.left) > GROUP_SIZE ** 2 ? this.guesses.shift() : undefined;
      if (guess === undefined) return this.compareWithAll(isAsked);
      const [keyOf, minScore] = guess;
      const renames = await Promise.all(groupsBy(keyOf, this.left).map((group) => this.comparer.renamesIn(group)));
      this.record(renames.flatMap((found) => found ?? []).filter(({ score }) => score >= minScore));
    }
  }

  private async compareWithAll(isAsked: (file: Candidate) => boolean): Promise<void> {
    const { deleted, added } = this.left;
    if (added.length > MAX_ADDED_FILES) return;
    const unasked = pairsIn(this.left) > MAX_UNASKED_PAIRS ? [] : deleted.filter((file) => !isAsked(file));
    const group = { deleted: await this.affordable([...deleted.filter(isAsked), ...unasked], added), added };
    const renames = pairsIn(group) === 0 ? [] : await this.comparer.renamesIn(group);
    if (renames === null) return;
    for (const { path } of group.deleted) this.searched.add(path);
    this.record(renames);
    const isJson = ({ path }: Candidate): boolean => /\.json$/i.test(path) && !this.moved.has(path);
    const json = { deleted: group.deleted.filter(isJson), added: this.left.added.filter(isJson) };
    this.record(await this.comparer.reindentedIn(json));
  }

  /** The first of the deleted files that the budget pays for, in the order of their paths. */
  private async affordable(deleted: Candidate[], added: readonly Candidate[]): Promise<Candidate[]> {
    if (added.length === 0) return deleted;
    const sizeOf = await this.comparer.sizes([...deleted, ...added]);
    this.budget -= added.length * READ_COST;
    const paid = deleted.filter((file) => {
      const cost = added.length * (sizeOf(file) + PAIR_COST);
      if (cost > this.budget) return false;
      this.budget -= cost;
      return true;
    });
    return paid.sort((a, b) => byCodeUnit(a.path, b.path));
  }

  private record(renames: readonly Rename[]): void {
    for (const { from, to } of renames) this.moved.set(from, to);
    const taken = new Set(renames.map(({ to }) => to));
    this.left = {
      deleted: this.left.deleted.filter(({ path }) => !this.moved.has(path) && !this.searched.has(path)),
      added: this.left.added.filter(({ path }) => !taken.has(path)),
    };
  }
}

/** Many files with one key are cut up in the order of their paths, which `a1, a2…` renamed to `b1, b2…` keep. */
function groupsBy(keyOf: (path: string) => string, { deleted, added }: Group): Group[] {
  const addedByKey = groupBy(added, ({ path }) => keyOf(path));
  return [...groupBy(deleted, ({ path }) => keyOf(path))]
    .flatMap(([key, withKey]) => {
      const parts = Math.ceil(withKey.length / GROUP_SIZE);
      const partOf = (files: Candidate[], part: number): Candidate[] =>
        files.slice((files.length * part) / parts, (files.length * (part + 1)) / parts);
      return Array.from({ length: parts }, (_, part) => ({
        deleted: partOf(withKey, part),
        added: partOf(addedByKey.get(key) ?? [], part),
      }));
    })
    .filter((group) => pairsIn(group) > 0);
}
