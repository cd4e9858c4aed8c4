import { CannotRun } from '../model/errors.js';
import type { FileRead } from '../model/snapshot.js';
import { batched } from './batched.js';
import { CatFile, type GitObject } from './cat-file.js';
import { asInput, type GitDirectory, git, offline, splitOutput, tryGit } from './process.js';

/** Fetches what a partial clone lacks. */
interface ObjectSource {
  /** Trees and blobs that a commit needs. Throws `CannotRun` unless all of them arrive. */
  objects(ids: readonly string[]): Promise<void>;
  /** Ids that a document names, which may be of nothing. */
  objectsIfAny(ids: readonly string[]): Promise<void>;
}

export interface CommitObject {
  id: string;
  tree: string;
  firstParent: string | null;
}

export interface OpenObjects {
  objects: ObjectStore;
  close(): Promise<void>;
}

const FULL_ID = /^[0-9a-f]+$/;
const COMMIT_HEADER = /^tree (\w+)\n(?:parent (\w+)\n)?/;
const MAX_HEADER_BYTES = 150;
/** Git reads on one core while the run waits, so a batch of more objects than this is shared with a second process. */
const MIN_SHARE = 250;

export function blobIdOf(bytes: Buffer, objectFormat: string): string {
  // Loaded here, since most runs hash no file.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash(objectFormat).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** A repository's objects. Reads that are started together make one batch, and at most one fetch. */
export class ObjectStore {
  private readonly catFiles: CatFile[];
  private readonly object = batched((names: string[]) => this.load(names));
  private readonly fetchIfAny = batched(async (ids: string[]) => {
    await this.source?.objectsIfAny(ids);
    return () => {};
  });
  private readonly knownSizes = new Map<string, number>();
  private readonly measure = batched(async (lists: (readonly string[])[]) => {
    await this.loadSizes([...new Set(lists.flat())]);
    return () => {};
  });

  constructor(
    private readonly directory: GitDirectory,
    private readonly source: ObjectSource | null,
  ) {
    this.catFiles = [new CatFile(directory), new CatFile(directory)];
  }

  async blob(id: string): Promise<FileRead> {
    return asFile((await this.object(id)) ?? throwMissing(id));
  }

  /** For a full id that may be of another kind of object, or of none. */
  async blobIfAny(id: string): Promise<FileRead | null> {
    // With the suffix, `load` does not take the name for an object that has to be there.
    const read = (): Promise<GitObject | null> => this.object(`${id}^{object}`);
    const fetched = async (): Promise<GitObject | null> => this.source && this.fetchIfAny(id).then(read);
    // The first fetch leaves a blob out if another id is of its tree. An unknown id is not asked for twice.
    const object = (await read()) ?? (await fetched()) ?? (await fetched());
    return object?.type === 'blob' ? asFile(object) : null;
  }

  async tree(id: string): Promise<Buffer> {
    return (await this.object(id))?.bytes ?? throwMissing(id);
  }

  /** The one local commit whose id starts with these lower-case hex digits. It never fetches. */
  async commit(digits: string): Promise<CommitObject | null> {
    const found = await this.peeled(digits);
    if (found === null || found.id.startsWith(digits)) return found;
    // Git resolved the digits as a branch or tag name, so list the objects with that prefix instead.
    const ids = splitOutput(await git(this.directory, ['rev-parse', `--disambiguate=${digits}`]));
    const peeled = await Promise.all(ids.map((id) => this.peeled(id)));
    const commits = peeled.filter((commit, index) => commit?.id === ids[index]);
    return commits.length === 1 ? (commits[0] ?? null) : null;
  }

  /** Gets the sizes of blobs without reading them. Each is in bytes; one that the repository lacks is infinite. */
  async sizes(ids: readonly string[]): Promise<(id: string) => number> {
    if (ids.some((id) => !this.knownSizes.has(id))) await this.measure(ids);
    return (id) => this.knownSizes.get(id) ?? Number.POSITIVE_INFINITY;
  }

  private async loadSizes(ids: readonly string[]): Promise<void> {
    const sizes = this.knownSizes;
    const measure = async (wanted: readonly string[]): Promise<string[]> => {
      const lines = await git(
        this.directory,
        ['cat-file', '--batch-check=%(objectname) %(objectsize)'],
        asInput(wanted),
      );
      for (const [, id = '', size] of lines.matchAll(/^(\w+) (\d+)$/gm)) sizes.set(id, Number(size));
      return wanted.filter((id) => !sizes.has(id));
    };
    const missing = await measure(ids.filter((id) => !sizes.has(id)));
    if (missing.length > 0 && this.source) {
      await this.source.objects(missing);
      await measure(missing);
    }
  }

  /** Git lists only the files that it has searched, so after a failure the list is merely shorter. */
  async filesWithout(pattern: string, commit: string, globs: readonly string[]): Promise<string[]> {
    const { cwd, env } = offline(this.directory);
    const options = ['-L', '-I', '-z', '-E', '--threads=1', '--full-name', '--no-color', '--no-recurse-submodules'];
    const args = ['grep', ...options, '-e', pattern, commit, '--', ...globs];
    const { stdout } = await tryGit({ cwd, env: { ...env, GIT_LITERAL_PATHSPECS: '0' } }, args);
    return splitOutput(stdout.toString(), '\0').map((name) => name.slice(`${commit}:`.length));
  }

  async close(): Promise<void> {
    await Promise.all(this.catFiles.map((one) => one.close()));
  }

  /** The commit itself, or the one that a tag points at. */
  async peeled(name: string): Promise<CommitObject | null> {
    const object = await this.object(`${name}^{commit}`);
    if (!object?.bytes) return null;
    const [, tree = '', firstParent = null] =
      COMMIT_HEADER.exec(object.bytes.toString('latin1', 0, MAX_HEADER_BYTES)) ?? [];
    return { id: object.id, tree, firstParent };
  }

  private async load(names: readonly string[]): Promise<(name: string) => GitObject | null> {
    const objects = new Map<string, GitObject | null>();
    const read = async (wanted: readonly string[]): Promise<void> => {
      const share = Math.max(Math.ceil(wanted.length / this.catFiles.length), MIN_SHARE);
      const shares = this.catFiles.map((one, at) => one.read(wanted.slice(at * share, (at + 1) * share)));
      const answers = (await Promise.all(shares)).flat();
      for (const [index, name] of wanted.entries()) objects.set(name, answers[index] ?? null);
    };
    await read(names);
    const missing = names.filter((name) => objects.get(name) === null && FULL_ID.test(name));
    if (missing.length > 0 && this.source) {
      await this.source.objects(missing);
      await read(missing);
    }
    return (name) => objects.get(name) ?? null;
  }
}

const asFile = ({ bytes }: GitObject): FileRead => (bytes === null ? { unreadable: 'too-large' } : { bytes });

function throwMissing(id: string): never {
  throw new CannotRun(
    `The repository lacks the object ${id}, which a commit needs. Run "git fsck", or clone it again.`,
  );
}
