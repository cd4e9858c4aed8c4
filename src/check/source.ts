import { remember } from '../collections/memo.js';
import { FORMATS, proseFormatOf } from '../formats/registry.js';
import { type JsonRead, parseJson, TOO_LARGE } from '../json/parse.js';
import type { Parsed } from '../model/document.js';
import type { Format } from '../model/format.js';
import type { ParsedJson } from '../model/json.js';
import type { Problem } from '../model/problem.js';
import type { FileRead, Snapshot, UnreadableCause } from '../model/snapshot.js';

/** One file's content, as JSON or as prose. It depends on neither its folder nor the settings, so sides can share it. */
export class Source {
  readonly json: ParsedJson | null = null;
  /** Why a file that is read as JSON is not strict JSON. */
  readonly problems: Problem[] = [];
  readonly format: Format | null;
  /** Null once it is parsed as JSON, which has the text: the bytes would take as much memory again. */
  private content: FileRead | null;
  private readonly parses = new Map<Format, Promise<Parsed<unknown>>>();

  constructor(
    content: FileRead,
    prose: Format | null = null,
    private readonly blobId: string | null = null,
  ) {
    this.content = content;
    this.format = prose;
    if (prose) return;
    const read: JsonRead = 'bytes' in content ? parseJson(content.bytes) : { problems: [notAFile(content.unreadable)] };
    this.json = 'json' in read ? read.json : null;
    if (this.json) this.content = null;
    this.problems = 'json' in read ? [] : read.problems;
    const value = 'json' in read ? read.json.value : read.lenient;
    this.format = (value !== undefined && FORMATS.find((format) => format.recognise(value))) || null;
  }

  async parseAs(format: Format | null): Promise<Parsed<unknown>> {
    const { json, content, problems } = this;
    if (!format || problems.length > 0) return { problems };
    return remember(this.parses, format, async () => {
      const reader = await format.reader();
      return 'parse' in reader
        ? reader.parse(json as ParsedJson)
        : { data: reader.parseProse(content as FileRead), problems };
    });
  }

  sameAs(other: Source): boolean {
    if (this === other) return true;
    if (this.blobId !== null && other.blobId !== null) return this.blobId === other.blobId;
    const [mine, theirs] = [this.content, other.content];
    if (!mine || !theirs)
      return this.json?.text === other.json?.text && this.json?.byteLength === other.json?.byteLength;
    if (!('bytes' in mine)) return 'unreadable' in theirs && mine.unreadable === theirs.unreadable;
    return 'bytes' in theirs && mine.bytes.equals(theirs.bytes);
  }
}

function notAFile(cause: UnreadableCause): Problem {
  if (cause === 'too-large') return TOO_LARGE;
  const message =
    cause === 'symlink'
      ? 'The path is a symlink, which is never followed. Commit the document itself here.'
      : `The path is ${cause === 'missing' ? 'not a regular file' : `a ${cause}`}. Commit the document itself here.`;
  return { rule: 'json/syntax', message, pointer: '' };
}

/** Reads each blob once in a run, whichever sides and paths hold it. */
export class Sources {
  private readonly known = new Map<string, Promise<Source>>();

  /** `loose` holds the files from outside the repository, by the path that the report shows. */
  constructor(private readonly loose: ReadonlyMap<string, FileRead> = new Map()) {}

  has(tree: Snapshot, path: string): boolean {
    return this.loose.has(path) || !['missing', 'directory'].includes(tree.kind(path));
  }

  at(tree: Snapshot, path: string): Promise<Source> {
    const loose = this.loose.get(path);
    const blobId = loose ? null : tree.blobId(path);
    const prose = proseFormatOf(path);
    const key = blobId === null ? `${tree.commit} ${path}` : `${prose?.name} ${blobId}`;
    return remember(this.known, key, () =>
      Promise.resolve(loose ?? tree.read(path)).then((read) => new Source(read, prose, blobId)),
    );
  }
}
