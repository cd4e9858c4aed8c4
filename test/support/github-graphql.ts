// The stand-in's one mutation, executed against GitHub's published GraphQL schema.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PROJECT } from '../../src/build/schemas.js';
import { once } from '../../src/collections/memo.js';

const require = createRequire(import.meta.url);

/** Loaded by the first mutation, since most tests make none. */
const github = once(() => {
  const graphql = require('graphql');
  const file = join(PROJECT, 'node_modules/@octokit/graphql-schema/schema.json');
  return { graphql, schema: graphql.buildClientSchema(JSON.parse(readFileSync(file, 'utf8')), { assumeValid: true }) };
});

function execute({ query, variables }, createCommitOnBranch) {
  const { graphql, schema } = github();
  const document = graphql.parse(query);
  const errors = graphql.validate(schema, document);
  if (errors.length > 0) return { errors };
  return graphql.executeSync({ schema, document, variableValues: variables, rootValue: { createCommitOnBranch } });
}

/** Why the query or its variables break the schema; null when they fit. */
export const graphqlFault = (body) => execute(body, () => null).errors?.[0].message ?? null;

const refusal = (type, message) => Object.assign(new Error(message), { type });

/** Commits through an index of its own, so that the test's work tree stays as it is. */
function commit({ repo }, { expectedHeadOid, message, fileChanges }) {
  const index = join(repo.dir, '.git/stand-in-index');
  const env = { ...process.env, GIT_INDEX_FILE: index };
  const git = (args, input?) => execFileSync('git', args, { cwd: repo.dir, env, input, encoding: 'utf8' }).trim();
  git(['read-tree', expectedHeadOid]);
  for (const { path, contents } of fileChanges.additions) {
    const blob = git(['hash-object', '-w', '--stdin'], Buffer.from(contents, 'base64'));
    git(['update-index', '--add', '--cacheinfo', '100644', blob, path]);
  }
  for (const { path } of fileChanges.deletions) git(['update-index', '--force-remove', path]);
  const tree = git(['write-tree']);
  rmSync(index);
  return repo.git('commit-tree', tree, '-p', expectedHeadOid, '-m', message.headline, '-m', message.body);
}

function createCommitOnBranch(hub, input, permissions) {
  const { repositoryNameWithOwner, branchName } = input.branch;
  const hosted = hub.repositories.find(({ payload }) => payload.full_name === repositoryNameWithOwner);
  const ref = `refs/heads/${branchName}`;
  if (permissions.contents !== 'write') throw refusal('FORBIDDEN', 'Resource not accessible by integration');
  if (hosted.repo.git('rev-parse', ref) !== input.expectedHeadOid) {
    throw refusal('STALE_DATA', `Expected branch to point to "${input.expectedHeadOid}" but it did not.`);
  }
  const oid = commit(hosted, input);
  hosted.repo.git('update-ref', ref, oid);
  for (const { head } of hosted.pulls) if (head.ref === branchName) head.sha = oid;
  return { commit: { oid } };
}

export function runGraphql(hub, body, permissions) {
  const { data, errors } = execute(body, ({ input }) => createCommitOnBranch(hub, input, permissions));
  return [200, { data, errors: errors?.map(({ message, originalError }) => ({ type: originalError.type, message })) }];
}
