// Reports the locks and reviews that cannot be used. Their content is ignored.
import { isSameFile } from '../citations/follow-path.js';
import { type Broken, documentOfLock, lockPathOf, readLock, readReviews } from '../citations/reviews/files.js';
import { isLock } from '../model/settings.js';
import type { Side } from '../model/side.js';
import type { Snapshot } from '../model/snapshot.js';
import { shellWord } from '../text/phrases.js';
import { judge } from './judge.js';
import { NO_JSON, type Outcome } from './outcome.js';
import type { Reading } from './reading.js';

/** `locks` are the locks that the user named. Those beside `documents` are checked too. */
export async function brokenReviews(
  side: Side,
  documents: readonly Reading[],
  { base, locks = [] }: { base: Snapshot | null; locks?: readonly string[] },
): Promise<Outcome[]> {
  const beside = documents.map(({ path }) => lockPathOf(path)).filter((path) => side.tree.kind(path) !== 'missing');
  const [{ broken }, read] = await Promise.all([
    readReviews(side),
    Promise.all([...new Set([...beside, ...locks])].map((path) => readLock(side, path))),
  ]);
  const files = broken.concat(read.filter((lock) => lock !== null && 'problem' in lock));
  const outcomes = files.map(async (file): Promise<Outcome> => {
    const { path, json, problem } = file;
    const inherited = base !== null && (await isSameFile(base, side.tree, path));
    const problems = [{ ...problem, message: describeBroken(file), inherited }];
    const judged = judge(problems, { settings: side.settings });
    return { path, json: json ?? NO_JSON, judged };
  });
  return Promise.all(outcomes);
}

function describeBroken({ path, problem }: Broken): string {
  const kind = isLock(path) ? 'lock' : 'review';
  const rewrite = isLock(path)
    ? `run \`evidence-check refresh ${shellWord(documentOfLock(path))}\` to write it again`
    : 'delete it and run `evidence-check accept` or `evidence-check dismiss` again';
  const remedy =
    problem.rule === 'schema/unsupported-version' ? 'Upgrade Evidence Check.' : `Restore it from git, or ${rewrite}.`;
  return `The ${kind} ${shellWord(path)} is broken, so it is not used. ${problem.message} ${remedy}`;
}
