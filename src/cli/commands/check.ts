import { existsSync, realpathSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import { checkRevisions } from '../../check/check.js';
import { folderSnapshot } from '../../git/folder.js';
import { type LocalRepository, openRepository } from '../../git/local.js';
import type { ChosenRevisions } from '../../git/revisions.js';
import { CannotRun } from '../../model/errors.js';
import type { OwnScan } from '../../model/side.js';
import { trackRenames } from '../../output/protect-inputs.js';
import { quote } from '../../text/phrases.js';
import type { RunCommand } from '../command.js';
import { readJson } from '../json-input.js';
import { failOnOf, writeResult } from '../write-result.js';

const NO_DEFAULT_BRANCH =
  'No default branch was found (origin/HEAD, main or master), so this is an audit. Give --base to compare with a branch.';

export const run: RunCommand = async (args, terminal) => {
  const dir = resolve(terminal.cwd, args.value('repo') ?? '.');
  if (!existsSync(dir)) throw new CannotRun(`There is no folder ${quote(dir)}. Give --repo the path of a repository.`);
  const wanted = { base: args.value('base'), head: args.value('head') };
  const repository = await openRepository(dir);
  if (!repository && (wanted.base ?? wanted.head) !== undefined) {
    throw new CannotRun(
      `${quote(dir)} is not in a git repository, so it has no revisions. Give --repo the path of one.`,
    );
  }
  try {
    const chosen: ChosenRevisions = repository
      ? await repository.revisions(wanted)
      : { head: folderSnapshot(dir), base: null, target: null, history: null };
    const proposal = { scan: await scanIn(args.values('scan'), chosen, { repository, dir }, terminal.cwd) };
    const options = { files: args.values('files'), failOn: failOnOf(args), now: terminal.now, proposal };
    const revisions = trackRenames(chosen);
    const report = await checkRevisions(revisions, options);
    if (chosen.lacksDefaultBranch) report.notes.push(NO_DEFAULT_BRANCH);
    return await writeResult(report, { root: repository?.root ?? dir, revisions }, args, terminal);
  } finally {
    await repository?.close();
  }
};

/** The scan is of the work tree, whichever commit is the head. */
async function scanIn(
  files: readonly string[],
  { head, target }: ChosenRevisions,
  { repository, dir }: { repository: LocalRepository | null; dir: string },
  cwd: string,
): Promise<OwnScan | undefined> {
  const [name] = files;
  if (name === undefined) return undefined;
  const root = repository?.root ?? dir;
  const folder = relative(root, realpathSync(dir)).replaceAll(sep, '/');
  return {
    name: basename(name),
    logs: files.map((file) => () => readJson(file, cwd)),
    checkout: { root, folder: repository ? folder : '' },
    commit: (await repository?.headCommit())?.commit ?? null,
    code: repository?.workTree ?? head,
    target,
  };
}
