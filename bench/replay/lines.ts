// Follows random ranges of any text file by exact text alone.
import { SearchBudget } from '../../src/citations/budget.js';
import { followExact } from '../../src/citations/text/exact.js';
import { oracleFor } from './blame-oracle.js';
import { textsOf } from './git.js';
import { sampleRanges } from './sample.js';

/** How the follower's answer stands to the oracle's. */
export function judge(followed, truth) {
  const survives = truth.starts.length > 0;
  if (followed.state === 'not-searched' || followed.state === 'unreadable') return 'not checked';
  if (followed.state === 'lost' || followed.state === 'file-gone') return survives ? 'false alarm' : 'agreed';
  if (!survives) return 'missed edit';
  if (followed.state === 'ambiguous') return truth.starts.length > 1 ? 'agreed' : 'wrong place';
  return followed.path === truth.path && truth.starts.includes(followed.span.start) ? 'agreed' : 'wrong place';
}

export async function replayLines(git, { from, to, history }, { only, ranges, seed }) {
  const sample = sampleRanges(textsOf(git, from.commit, only), ranges, seed);
  const budget = new SearchBudget();
  const fates = await Promise.all(
    sample.map(({ path, start, end }) =>
      followExact({ from, path, span: { unit: 'lines', start, end } }, to, history, budget),
    ),
  );
  const oracle = oracleFor(git, from.commit, to.commit);
  return sample.map((range, index) => {
    const [fate, truth] = [fates[index], oracle(range)];
    return {
      range,
      fate,
      isUnchanged: truth.starts.length > 0,
      verdict: judge(fate, truth),
      note: `by ${truth.by}`,
    };
  });
}
