import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { github, pullRequest } from '../support/github.js';
import { LIBRARY_CODE, library, PACKAGE_PATH } from '../support/packages.js';
import { numberedLines, repository } from '../support/repository.js';

const BRANCH = 'topic-1';
const FIT = numberedLines('fit');
export const FINDING = finding([codeAnchor('fit.py', FIT, 3)]);

/** Edits a line that the evidence `limit` cites. */
export const raiseLimit = (to) => ({
  'src/loans.py': LIBRARY_CODE['src/loans.py'].replace('step("loans", 6)', `step("loans", ${to})`),
});

/** An open pull request that made `limit` stale, in a repository that also has one finding. */
export async function staleProposal(moreChanges = {}) {
  const repo = repository({ ...LIBRARY_CODE, 'fit.py': FIT });
  repo.commit({ [PACKAGE_PATH]: library(repo.first), 'audit.findings.json': findingsDocument([FINDING]) });
  repo.git('switch', '--quiet', '--create', BRANCH);
  const head = repo.commit({ ...raiseLimit(600), ...moreChanges });
  const hub = await github(repo);
  const linesOf = (...args) => repo.git(...args).match(/.+/g) ?? [];
  return {
    repo,
    hub,
    head,
    event: pullRequest(hub, head),
    /** The commits after the pull request's own, newest first. */
    added: () => linesOf('rev-list', `${head}..${BRANCH}`),
    changedPaths: () => linesOf('diff', '--name-only', head, BRANCH),
    reviewAt: (path) => JSON.parse(repo.git('show', `${BRANCH}:${path}`)),
    /** Another commit by the author. */
    push(changes) {
      repo.git('reset', '--quiet', '--hard');
      return pullRequest(hub, repo.commit(changes), { action: 'synchronize' });
    },
  };
}
