// The only code that writes to a repository.
import { CannotRun } from '../../model/errors.js';
import { REVIEWS_FOLDER } from '../../model/settings.js';
import { folderOf, tidyPath } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import type { RepositoryApi } from '../api.js';

const MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;

export interface ReviewFile {
  path: string;
  /** In base64. Null deletes the file. */
  contents: string | null;
}

interface ReviewCommit {
  branch: string;
  /** GitHub refuses the commit unless the branch still points here, so a retry cannot make a second commit. */
  parent: string;
  message: { headline: string; body: string };
  files: readonly ReviewFile[];
}

const isReviewPath = (path: string): boolean =>
  path === tidyPath(path) && `${folderOf(path)}/`.startsWith(`${REVIEWS_FOLDER}/`) && path.endsWith('.json');

/** Returns the new commit's id. */
export async function commitReviews(
  api: RepositoryApi,
  { branch, parent, message, files }: ReviewCommit,
): Promise<string> {
  // The paths come from the pull request's files, so they are not trusted.
  const outside = files.find(({ path }) => !isReviewPath(path));
  if (outside) throw new CannotRun(`${quote(outside.path)} is not a review under ${REVIEWS_FOLDER}/.`);
  const input = {
    branch: { repositoryNameWithOwner: `${api.name.owner}/${api.name.repo}`, branchName: branch },
    expectedHeadOid: parent,
    message,
    fileChanges: {
      additions: files.filter(({ contents }) => contents !== null),
      deletions: files.filter(({ contents }) => contents === null).map(({ path }) => ({ path })),
    },
  };
  const data = await api.graphql<{ createCommitOnBranch: { commit: { oid: string } } }>(MUTATION, { input });
  return data.createCommitOnBranch.commit.oid;
}
