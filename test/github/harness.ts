import { Octokit } from 'octokit';
import { ACTION_ADVICE } from '../../src/action/advice.js';
import { RepositoryApi } from '../../src/github/api.js';
import { checkOnGitHub } from '../../src/github/check.js';
import { github } from '../support/github.js';
import { entity, evidencePackage, PACKAGE_PATH } from '../support/packages.js';
import { folder, repository } from '../support/repository.js';

/** A client of the stand-in that notes each wait in `waits` and does not make it. Its retry plugin is left on. */
export function connect(hub, requestTimeoutMs = 60_000) {
  const waits = [];
  const client = new Octokit({ auth: hub.token, baseUrl: hub.env.GITHUB_API_URL, throttle: { enabled: false } });
  const timing = { sleep: async (ms) => waits.push(ms), requestTimeoutMs };
  return { api: new RepositoryApi(client, { owner: 'acme', repo: 'shop' }, timing), waits };
}

/** A stand-in with an empty repository, for tests that read no file. */
export async function emptyHub(fault?) {
  const hub = await github(repository(), fault);
  return { hub, ...connect(hub), check: { name: 'Evidence Check', head: hub.repo.first, externalId: 'job-1' } };
}

export const packageOf = (names, more = {}) => ({
  [PACKAGE_PATH]: evidencePackage({
    entities: names.map((name, index) => entity(`k${index}`, name, { external_id: `id-${index}` })),
    ...more,
  }),
});

/** A package with this many errors, each on its own line. */
export const brokenPackage = (count) =>
  packageOf(['Loans'], {
    relations: Array.from({ length: count }, (_, index) => ({ type: 'USES', from: 'k0', to: `ghost${index}` })),
  });

/** A branch `topic` off `main`. By default it renames one entity. */
export async function proposal(changes = packageOf(['Lending']), fault?) {
  const repo = repository(packageOf(['Loans']));
  repo.git('switch', '--quiet', '--create', 'topic');
  return { repo, head: repo.commit(changes), hub: await github(repo, fault) };
}

export async function check({ hub, head }, job = {}, save?) {
  const { api, waits } = connect(hub);
  const defaults = {
    name: 'Evidence Check',
    head,
    externalId: 'job-1',
    against: { kind: 'branch', name: 'main' },
    token: hub.token,
    repositoryUrl: `${hub.url}/acme/shop`,
    workspace: null,
    scratchParent: folder(),
    maxAnnotations: 500,
    advice: ACTION_ADVICE,
  };
  const outcome = await checkOnGitHub(api, { ...defaults, ...job }, { save });
  return { ...outcome, ...outcome.result, waits };
}
