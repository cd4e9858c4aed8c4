// What the commands that write and explore documents read. It touches no disk, so the bot uses it too.
import { type AuditRequest, openSide } from '../check/audit.js';
import { allPaths, discover } from '../check/discover.js';
import { pairDocuments } from '../check/pair.js';
import type { Reading } from '../check/reading.js';
import { DocumentSide } from '../check/side.js';
import { Sources } from '../check/source.js';
import { once, remembered } from '../collections/memo.js';
import type { FileVersion } from '../git/file-log.js';
import type { LocalRepository } from '../git/local.js';
import { CannotRun } from '../model/errors.js';
import type { VerifyContext } from '../model/side.js';
import type { Snapshot } from '../model/snapshot.js';

export interface AuthoringContext {
  /** The work tree, or the head of a pull request. */
  side: DocumentSide;
  /** The commit that is checked out; null outside a repository and before its first commit. */
  head: Snapshot | null;
  /** The merge base; null when `check` would be an audit. */
  base: Snapshot | null;
  now: Date;
  /** How `check` would verify this document, so that no command disagrees with it. */
  verifying(path: string): Promise<VerifyContext<unknown>>;
  sideAt(commit: Snapshot): Promise<DocumentSide>;
  /** The commits that wrote a document, oldest first, up to this commit or else HEAD. */
  versionsOf(path: string, upTo?: string): Promise<FileVersion[]>;
  /** Null for a pull request, and outside a repository. */
  repository: LocalRepository | null;
}

export interface ContextRequest extends AuditRequest {
  /** The merge base; null when `check` would be an audit. */
  base: Snapshot | null;
  head: Snapshot | null;
  repository?: LocalRepository | null;
}

export async function openContext(request: ContextRequest): Promise<AuthoringContext> {
  const { history, loose, given = [], files, head, now, repository = null } = request;
  const { side, policy } = await openSide(request);
  const sideAt = remembered(async (tree: Snapshot): Promise<DocumentSide> => {
    // Nobody can repair the settings of an old commit, so today's are used in place of broken ones.
    const opened = await openSide({ tree, history, files }).catch(unlessCannotRun);
    return opened?.side ?? new DocumentSide({ ...policy, tree, history, sources: new Sources() });
  });
  const change = once(async () => {
    const base = request.base && (await sideAt(request.base));
    if (!base) return null;
    const documentsOf = async (of: DocumentSide, more: readonly string[]) => ({
      side: of,
      documents: await discover(of, [...new Set([...(await allPaths(of)), ...more])]),
    });
    const inTree = given.filter((path) => !loose?.has(path));
    const { pairs } = await pairDocuments(
      await documentsOf(
        base,
        inTree.filter((path) => base.has(path)),
      ),
      await documentsOf(side, inTree),
    );
    return { base, earlier: new Map(pairs.map((pair): [string, Reading | null] => [pair.head.path, pair.base])) };
  });

  async function verifying(path: string): Promise<VerifyContext<unknown>> {
    const [reading, compared] = await Promise.all([side.read(path), change()]);
    if (!compared) return { side, change: null, now, thorough: true };
    const earlier = compared.earlier.get(path);
    const before = earlier?.format === reading.format ? earlier : null;
    const edited = !before?.source.sameAs(reading.source);
    return { side, change: { base: compared.base, before: before?.doc ?? null, edited }, now, thorough: true };
  }

  const logs = remembered((upTo: string | undefined) =>
    remembered(async (path: string) => (repository && !loose?.has(path) ? repository.fileLog(path, upTo) : [])),
  );
  return {
    side,
    head,
    base: request.base,
    now,
    verifying,
    sideAt,
    versionsOf: (path, upTo) => logs(upTo)(path),
    repository,
  };
}

/** For the work tree of a clone, or a folder outside one. */
export async function openWorkspaceContext(
  request: AuditRequest & { repository: LocalRepository | null },
): Promise<AuthoringContext> {
  const { repository } = request;
  const [base = null, head = null] = await Promise.all([
    repository?.revisions({}).then((revisions) => revisions.base, unlessCannotRun),
    repository?.headCommit(),
  ]);
  return openContext({ ...request, base, head });
}

function unlessCannotRun(error: unknown): null {
  if (error instanceof CannotRun) return null;
  throw error;
}
