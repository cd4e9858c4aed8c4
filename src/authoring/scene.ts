import { type AuditRequest, openSide } from '../check/audit.js';
import type { Reading } from '../check/reading.js';
import { DocumentSide } from '../check/side.js';
import { Sources } from '../check/source.js';
import { remember } from '../collections/memo.js';
import type { FileVersion } from '../git/file-log.js';
import type { LocalRepository } from '../git/local.js';
import { locate } from '../json/positions.js';
import { CannotRun } from '../model/errors.js';
import type { Doc, Format } from '../model/format.js';
import type { Problem } from '../model/problem.js';
import type { Snapshot } from '../model/snapshot.js';
import { listed, quote, shellWord } from '../text/phrases.js';

/** The files as they are, and the revisions that tell what became of their citations. */
export interface Scene {
  side: DocumentSide;
  /** What `check` compares the work tree with; null when it would be an audit. */
  base: DocumentSide | null;
  /** Null outside a repository and before its first commit. */
  head: Snapshot | null;
  sideAt(commit: Snapshot): Promise<DocumentSide>;
  /** The commits that wrote a document, oldest first, up to this commit or else HEAD. */
  versionsOf(path: string, upTo?: string): Promise<FileVersion[]>;
}

export async function openScene(request: AuditRequest & { repository: LocalRepository | null }): Promise<Scene> {
  const { repository, history, loose } = request;
  const [{ side, policy }, base, head] = await Promise.all([
    openSide(request),
    repository?.revisions({}).then((revisions) => revisions.base, unlessCannotRun),
    repository?.headCommit(),
  ]);
  const sides = new Map<Snapshot, Promise<DocumentSide>>();
  const logs = new Map<string, Promise<FileVersion[]>>();
  const sideAt = (tree: Snapshot): Promise<DocumentSide> =>
    remember(sides, tree, async () => {
      // Nobody can repair the settings of an old commit, so today's stand in for broken ones.
      const opened = await openSide({ tree, history }).catch(unlessCannotRun);
      return opened?.side ?? new DocumentSide({ ...policy, tree, history, sources: new Sources() });
    });
  return {
    side,
    base: base ? await sideAt(base) : null,
    head: head ?? null,
    sideAt,
    versionsOf: (path, upTo) =>
      remember(logs, `${upTo} ${path}`, async () =>
        repository && !loose?.has(path) ? repository.fileLog(path, upTo) : [],
      ),
  };
}

function unlessCannotRun(error: unknown): null {
  if (error instanceof CannotRun) return null;
  throw error;
}

/** The document at this path, refused or not; null when there is none with data in this format. */
export async function documentAt<D>(side: DocumentSide, path: string, format: Format<D>): Promise<Doc<D> | null> {
  const reading = side.has(path) ? await side.read(path) : null;
  return reading?.format === format ? (reading.doc as Doc<D> | null) : null;
}

/** Throws unless the file is strict JSON in one of the formats that a command works on. */
export function expectFormat(reading: Reading, formats: readonly Format[], command: string): void {
  const { path, source, format, refusal } = reading;
  if (source.json === null && refusal) throw refused(reading, refusal);
  if (format && formats.includes(format)) return;
  const found = format ? `in the format ${format.name}` : 'in no known format';
  const expected = listed(
    formats.map(({ name }) => name),
    'or',
  );
  throw new CannotRun(`${quote(path)} is ${found}; \`${command}\` works on ${expected}.`);
}

/** Throws when the document is refused. */
export function usableDocument<D>(reading: Reading): Doc<D> {
  if (reading.refusal) throw refused(reading, reading.refusal);
  return reading.doc as Doc<D>;
}

function refused({ path, source }: Reading, problem: Problem): CannotRun {
  const position = problem.position ?? (source.json && locate(source.json, [problem])[0]);
  const place = position ? `${path}:${position.line}:${position.column}` : path;
  return new CannotRun(
    `${place} is refused: ${problem.message} \`evidence-check validate ${shellWord(path)}\` lists every error.`,
  );
}
