import { SearchBudget } from '../../src/citations/budget.js';
import { followExcerpt } from '../../src/citations/text/exact.js';
import { openRepository } from '../../src/git/local.js';
import { gitIn } from './git.js';
import { oracleFor } from './oracle.js';
import { sampleRanges } from './sample.js';

/** How the follower's answer stands to the oracle's. */
export function judge(range, followed, truth) {
  const survives = truth.starts.length > 0;
  if (followed.state === 'not-searched' || followed.state === 'unreadable') return 'not checked';
  if (followed.state === 'stale') return survives ? 'false alarm' : 'agreed';
  if (!survives) return 'missed edit';
  if (followed.state === 'ambiguous') return truth.starts.length > 1 ? 'agreed' : 'wrong place';
  const { path, start } = followed.state === 'moved' ? { path: followed.path, start: followed.span.start } : range;
  return path === truth.path && truth.starts.includes(start) ? 'agreed' : 'wrong place';
}

/** Anchors ranges `commits` first-parent commits before `head`, follows them to it, and judges each. */
export async function replay(dir, { head, commits, ranges, seed }) {
  const repository = await openRepository(dir);
  if (repository === null) throw new Error(`${dir} is not a git repository.`);
  try {
    const git = gitIn(repository.root);
    const chain = git
      .text('rev-list', '--first-parent', `--max-count=${commits + 1}`, head, '--')
      .trim()
      .split('\n');
    if (chain.length <= commits) throw new Error(`${head} has ${chain.length - 1} commits before it. Lower --commits.`);
    const [from, to] = await Promise.all([chain.at(-1), chain[0]].map((id) => repository.history.commit(id)));
    const sample = sampleRanges(git, from.commit, ranges, seed);
    if (sample.length < ranges) throw new Error(`Only ${sample.length} ranges were found. Lower --ranges.`);

    const budget = new SearchBudget();
    const answers = await Promise.all(
      sample.map(({ path, start, end }) =>
        followExcerpt({ from, path, span: { unit: 'lines', start, end } }, to, repository.history, budget),
      ),
    );
    const oracle = oracleFor(git, from.commit, to.commit);
    const results = sample.map((range, index) => {
      const [followed, truth] = [answers[index], oracle(range)];
      return { range, followed, truth, verdict: judge(range, followed, truth) };
    });
    return { from: from.commit, to: to.commit, results };
  } finally {
    await repository.close();
  }
}
