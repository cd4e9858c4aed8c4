import { openRepository } from '../../src/git/local.js';
import { gitIn, textsOf } from './git.js';
import { replayLines } from './lines.js';
import { formatted, replayFormatter, replayHistory, replayMutations } from './meaning.js';

/** Gives { range, fate, isUnchanged, verdict } for each citation. */
export async function replay(dir, options) {
  const { head, commits, only, formatter, mutations } = options;
  const repository = await openRepository(dir);
  if (repository === null) throw new Error(`${dir} is not a git repository.`);
  try {
    const git = gitIn(repository.root);
    if (formatter || mutations) {
      const old = textsOf(git, head, only);
      const now = formatter ? formatted(old, formatter) : old;
      return await (mutations ? replayMutations : replayFormatter)(old, now, options);
    }
    const chain = git
      .text('rev-list', '--first-parent', `--max-count=${commits + 1}`, head, '--')
      .trim()
      .split('\n');
    if (chain.length <= commits) throw new Error(`${head} has ${chain.length - 1} commits before it. Lower --commits.`);
    const { history } = repository;
    const [from, to] = await Promise.all([chain.at(-1), chain[0]].map((id) => history.commit(id)));
    return await (options.lines ? replayLines : replayHistory)(git, { from, to, history }, options);
  } finally {
    await repository.close();
  }
}
