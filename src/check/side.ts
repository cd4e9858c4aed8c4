import { once, remember } from '../collections/memo.js';
import { formatNamed, proseFormatOf } from '../formats/registry.js';
import type { Doc, FormatName, Unusable } from '../model/document.js';
import type { Format } from '../model/format.js';
import { isLock, REVIEWS_FOLDER, SETTINGS_PATH } from '../model/settings.js';
import type { Settings } from '../model/settings.schema.js';
import type { Proposal, Side } from '../model/side.js';
import type { History, Snapshot } from '../model/snapshot.js';
import { type DocumentPatterns, pathsFound, withoutExcluded } from './patterns.js';
import { type Reading, readingOf } from './reading.js';
import type { Sources } from './source.js';

interface SideOptions {
  tree: Snapshot;
  history: History | null;
  sources: Sources;
  settings: Settings;
  proposal?: Proposal;
  search: DocumentPatterns;
  /** Tables of document path to root, in order of precedence. */
  roots: readonly ReadonlyMap<string, string>[];
  /** Documents that the user named, whether or not a pattern matches them. */
  given?: readonly string[];
}

/** The documents of one revision, each read and parsed at most once. */
export class DocumentSide implements Side {
  readonly tree: Snapshot;
  readonly history: History | null;
  readonly settings: Settings;
  readonly proposal: Proposal;
  private readonly readings = new Map<string, Promise<Reading>>();
  private readonly byFormat = new Map<Format, Promise<Doc<unknown>[]>>();
  private readonly proseByFormat = new Map<string, Promise<string[]>>();

  constructor(private readonly options: SideOptions) {
    this.tree = options.tree;
    this.history = options.history;
    this.settings = options.settings;
    this.proposal = options.proposal ?? {};
  }

  /** Whether the patterns would match a document at this path, which need not exist. */
  async isFound(path: string): Promise<boolean> {
    return (await pathsFound([path], this.options.search)).length > 0;
  }

  readonly matchedPaths = once(async (): Promise<string[]> => {
    const found = await pathsFound(await this.tree.paths(), this.options.search);
    // A pattern such as `docs/*` also matches files that are not documents.
    const notDocuments = new Set([SETTINGS_PATH, ...(await this.reviewPaths())]);
    return found.filter((path) => !notDocuments.has(path) && !isLock(path) && !proseFormatOf(path));
  });

  prosePaths(name: FormatName): Promise<string[]> {
    return remember(this.proseByFormat, name.name, async () => {
      const { prose } = formatNamed(name);
      if (!prose) return [];
      const { exclude } = this.options.search;
      const patterns = prose.patternsIn(this.settings);
      const files = (await this.tree.paths()).filter(
        (path) => prose.isFileName(path) && this.tree.kind(path) === 'file',
      );
      if (patterns) return pathsFound(files, { lists: [patterns], exclude });
      return withoutExcluded(files.filter(prose.isChosenByDefault), exclude);
    });
  }

  isGiven(path: string): boolean {
    return this.options.given?.includes(path) ?? false;
  }

  readonly reviewPaths = once(async (): Promise<string[]> => {
    const isInFolder = (path: string): boolean => path.startsWith(`${REVIEWS_FOLDER}/`) && /\.json$/i.test(path);
    const paths = (await this.tree.paths()).filter(isInFolder);
    const sources = await Promise.all(paths.map((path) => this.options.sources.at(this.tree, path)));
    return paths.filter((_, index) => sources[index]?.format === null);
  });

  readonly secretLines = once(async (): Promise<ReadonlySet<string>> => {
    const lines = [...(await this.matchedPaths()), ...(this.options.given ?? [])].map(async (path) => {
      const { format, doc } = await this.read(path);
      return (doc && (await format?.reader())?.secretLines?.(doc, this)) ?? [];
    });
    return new Set((await Promise.all(lines)).flat());
  });

  has(path: string): boolean {
    return this.options.sources.has(this.tree, path);
  }

  async read(path: string, namedAs: Format | null = null): Promise<Reading> {
    const source = await this.options.sources.at(this.tree, path);
    const key = `${(source.format ?? namedAs)?.name} ${path}`;
    return remember(this.readings, key, () =>
      readingOf(source, { path, root: this.rootOf(path), namedAs }, this.settings),
    );
  }

  async load<D>(path: string, name: FormatName<D>): Promise<Doc<D> | Unusable> {
    const format = formatNamed(name);
    if (!this.has(path)) return { unusable: 'does not exist', cause: 'missing' };
    const { doc, refusal, format: actual } = await this.read(path, format);
    if (actual !== format)
      return { unusable: `is in the format ${actual?.name}, not ${format.name}`, cause: 'other-format' };
    return doc && !refusal ? (doc as Doc<D>) : { unusable: `is refused (${refusal?.rule})`, cause: 'refused' };
  }

  documents<D>(name: FormatName<D>): Promise<Doc<D>[]> {
    const format = formatNamed(name);
    return remember(this.byFormat, format, () => this.findDocuments(format)) as Promise<Doc<D>[]>;
  }

  private async findDocuments(format: Format): Promise<Doc<unknown>[]> {
    const paths = [...new Set([...(await this.matchedPaths()), ...(this.options.given ?? [])])].sort();
    const readings = await Promise.all(
      paths.map(async (path) =>
        (await this.options.sources.at(this.tree, path)).format === format ? this.read(path) : null,
      ),
    );
    return readings.flatMap((reading) => reading?.doc ?? []);
  }

  /** The first root that is a folder in this revision, so that one change can move a project and update its root. */
  rootOf(path: string): string {
    const roots = this.options.roots.flatMap((table) => table.get(path) ?? []);
    return roots.find((root) => root === '' || this.tree.kind(root) === 'directory') ?? roots[0] ?? '';
  }
}
