// Whether a URL is of this repository's default branch.
import { readCited } from '../../citations/cited-file.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import type { Mention } from './mention.js';

const USUAL_BRANCHES = ['main', 'master'];
const ROOT_FILES = [
  'package.json',
  'pyproject.toml',
  'setup.cfg',
  'Cargo.toml',
  'go.mod',
  'composer.json',
  'README.md',
];
const DECLARED =
  /^[ \t]*"?(?:repository|homepage|source|url|module|github|issues|bugs?|changelog)\b.{0,40}?github(?:\.com[/:]|:)([\w.-]+\/[\w.-]+?)(?:\.git)?(?![\w.-])/gim;
const BADGE =
  /(?:github\.com|shields\.io\/github\/actions\/workflow\/status)\/([\w.-]+\/[\w.-]+)\/(?:actions\/workflows\/)?([\w.-]+\.ya?ml)/g;
const CLONE_OR_LICENCE =
  /(?:git clone .{0,40}?github\.com[/:]|shields\.io\/github\/(?:license|stars)\/)([\w.-]+\/[\w.-]+?)(?:\.git|\.svg)?(?![\w.-])/;

/** What a repository calls itself: in a manifest, in the badge of a workflow that it has, or in its README's first `git clone`. */
const ownNamesIn = rememberedWeakly(async (tree: Snapshot): Promise<string[]> => {
  const names = ROOT_FILES.map(async (path) => {
    const file = await readCited(tree, path);
    const text = 'text' in file ? file.text : '';
    if (!path.endsWith('.md')) return [...text.matchAll(DECLARED)];
    const badges = [...text.matchAll(BADGE)].filter(([, , name]) => tree.kind(`.github/workflows/${name}`) === 'file');
    return [...badges, CLONE_OR_LICENCE.exec(text)];
  });
  return (await Promise.all(names)).flat().flatMap((match) => match?.[1] ?? []);
});

/** False for the URL of another repository, branch or commit. `tree` is asked where the repository has no origin. */
export async function isAboutThisRepository(
  mention: Mention,
  tree: Snapshot,
  history: History | null,
): Promise<boolean> {
  if (mention.kind !== 'link' || !mention.hosted) return true;
  const { repository, branch } = mention.hosted;
  const origin = await history?.origin();
  if (!['HEAD', ...(origin?.defaultBranch ? [origin.defaultBranch] : USUAL_BRANCHES)].includes(branch)) return false;
  return (origin ? [origin.repository] : await ownNamesIn(tree)).some((name) => name.toLowerCase() === repository);
}
