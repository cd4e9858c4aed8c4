import { groupBy } from '../collections/groups.js';
import { remember, remembered } from '../collections/memo.js';
import type { History, Snapshot } from '../model/snapshot.js';
import { fileNameOf, folderOf } from '../text/paths.js';
import { batched } from './batched.js';
import { type Candidate, FILES_AT_ONCE, type ObjectFolders } from './diff-tree.js';
import { deletedAndAdded } from './differing-files.js';
import { EditedRenames, GroupComparer } from './edited-renames.js';
import { blobIdOf, type ObjectStore } from './objects.js';

/** What became of a file or folder that is gone. `to` is its new path. */
interface Outcome {
  to: string | undefined;
  wasSearched: boolean;
}

/** Takes only paths that `from` has and `to` lacks. */
export function renameFinder(objects: ObjectStore, folders: ObjectFolders): History['renames'] {
  const comparer = new GroupComparer(objects, folders);
  const candidates = candidateReader(folders.objectFormat);
  const searchBetween = remembered((from: Snapshot) =>
    remembered(async (to: Snapshot) => {
      const [deletedPaths, addedPaths] = await deletedAndAdded(from, to);
      const [deleted, added] = await Promise.all([candidates(from, deletedPaths), candidates(to, addedPaths)]);
      return searchAmong(deleted, added, comparer);
    }),
  );
  return async (from, to, paths) => {
    const outcomes = await Promise.all(paths.map(await searchBetween(from)(to)));
    return {
      moved: new Map(paths.flatMap((path, at) => (outcomes[at]?.to === undefined ? [] : [[path, outcomes[at].to]]))),
      complete: outcomes.every((outcome) => outcome.to !== undefined || outcome.wasSearched),
    };
  };
}

function searchAmong(
  deleted: readonly Candidate[],
  added: readonly Candidate[],
  comparer: GroupComparer,
): (path: string) => Promise<Outcome> {
  const identical = pairIdentical(deleted, added);
  const taken = new Set(identical.values());
  const edited = new EditedRenames(
    {
      deleted: deleted.filter(({ path }) => !identical.has(path)),
      added: added.filter(({ path }) => !taken.has(path)),
    },
    comparer,
  );
  const newPathOf = (file: string): string | undefined => identical.get(file) ?? edited.moved.get(file);
  const filesAt = filesByPlace(deleted);
  return remembered(
    batched(async (paths: string[]) => {
      await edited.search(new Set(paths.flatMap((path) => filesAt.get(path) ?? [])));
      return (path: string): Outcome => {
        const files = filesAt.get(path) ?? [];
        return {
          to: whereMostWent(path, files, newPathOf),
          wasSearched: files.every((file) => newPathOf(file) !== undefined || edited.searched.has(file)),
        };
      };
    }),
  );
}

/** Empty files are left out, since they are all identical. */
function candidateReader(format: string): (tree: Snapshot, paths: readonly string[]) => Promise<Candidate[]> {
  const emptyBlob = blobIdOf(Buffer.alloc(0), format);
  const candidateIn = remembered((tree: Snapshot) =>
    remembered(async (path: string): Promise<Candidate | null> => {
      const id = tree.blobId(path);
      if (id !== null) return { tree, path, id, sizeOnDisk: null };
      const read = await tree.read(path);
      return 'bytes' in read ? { tree, path, id: blobIdOf(read.bytes, format), sizeOnDisk: read.bytes.length } : null;
    }),
  );
  return async (tree, paths) => {
    const files: (Candidate | null)[] = [];
    for (let at = 0; at < paths.length; at += FILES_AT_ONCE) {
      files.push(...(await Promise.all(paths.slice(at, at + FILES_AT_ONCE).map(candidateIn(tree)))));
    }
    return files.filter((file): file is Candidate => file !== null && file.id !== emptyBlob);
  };
}

/** Among identical files, those whose paths end alike are paired first. */
function pairIdentical(deleted: readonly Candidate[], added: readonly Candidate[]): Map<string, string> {
  const endings = [(path: string) => `${fileNameOf(folderOf(path))}/${fileNameOf(path)}`, fileNameOf, () => ''];
  const deletedIds = new Set(deleted.map(({ id }) => id));
  const identical = added.filter(({ id }) => deletedIds.has(id)).reverse();
  const moved = new Map<string, string>();
  for (const endingOf of endings) {
    const taken = new Set(moved.values());
    const free = new Map<string, string[]>();
    for (const { id, path } of identical) {
      if (!taken.has(path)) remember(free, id + endingOf(path), () => []).push(path);
    }
    for (const { id, path } of deleted) {
      const destination = moved.has(path) ? undefined : free.get(id + endingOf(path))?.pop();
      if (destination !== undefined) moved.set(path, destination);
    }
  }
  return moved;
}

/** Lists each file under its own path, and under each folder above it. */
function filesByPlace(files: readonly Candidate[]): Map<string, string[]> {
  const places = new Map<string, string[]>();
  for (const { path } of files) {
    for (let place = path; place !== ''; place = folderOf(place)) remember(places, place, () => []).push(path);
  }
  return places;
}

/** A folder was renamed when most of its files went to one other folder. `p/a/x` to `q/b/y` is a vote for `p` to `q`. */
function whereMostWent(
  place: string,
  files: readonly string[],
  newPathOf: (file: string) => string | undefined,
): string | undefined {
  const votes = groupBy(files, (file) => {
    let destination = newPathOf(file) ?? '';
    for (let folder = file; folder !== place; folder = folderOf(folder)) destination = folderOf(destination);
    return destination || null;
  });
  return [...votes].find(([, voters]) => voters.length * 2 > files.length)?.[0];
}
