import { onTestFinished } from 'vitest';
import { SearchBudget } from '../../src/citations/budget.js';
import { placeAt, spanOf as spanAt } from '../../src/citations/place.js';
import { Search } from '../../src/citations/search.js';
import { followText } from '../../src/citations/text/follow.js';
import { describeCaveat, describeLoss } from '../../src/citations/words/fate.js';
import { diffLines } from '../../src/git/line-diff.js';
import { openRepository } from '../../src/git/local.js';
import { sha256 } from '../../src/json/canonical.js';

export const lines = (start, end = start) => ({ unit: 'lines', start, end });
export const characters = (start, end) => ({ unit: 'characters', start, end });

/** One line for each word: `rows('a b')` is "a\nb\n". */
export const rows = (words) => `${words.replaceAll(' ', '\n')}\n`;

/** The characters of the first `excerpt` in `text` that follows `lead`. */
export function spanOf(text, excerpt, lead = '') {
  const start = [...text.slice(0, text.indexOf(lead + excerpt) + lead.length)].length;
  return characters(start, start + [...excerpt].length);
}

/** A snapshot of files in memory that lists its reads. A read ends when `wait(path)` does. */
export function treeOf(files, wait = () => {}) {
  const reads = [];
  return {
    reads,
    commit: null,
    paths: async () => Object.keys(files).sort(),
    kind: (path) => (path in files ? 'file' : 'missing'),
    blobId: (path) => (path in files ? sha256(files[path]) : null),
    async read(path) {
      reads.push(path);
      await wait(path);
      return path in files ? { bytes: Buffer.from(files[path]) } : { unreadable: 'missing' };
    },
  };
}

/** Git's diff, for snapshots that are in no repository. */
const HISTORY = { diffLines, renames: async () => ({ moved: new Map(), complete: true }) };

export const newSearch = () => new Search(HISTORY);

/** Gives the fate, with `span` for the place where it is now. */
export async function followSpan({ from, path, span }, to, history, budget) {
  const origin = { tree: from, place: placeAt(path, span) };
  const fate = await followText(origin, to, { history: history ?? HISTORY, budget }, { parseIntact: false });
  return fate.now ? { ...fate, span: spanAt(fate.now) } : fate;
}

/** Follows spans from one version of the file `f` to another. */
export function followAll(before, after, spans, budget = new SearchBudget()) {
  const [from, to] = [treeOf({ f: before }), treeOf({ f: after })];
  return Promise.all(spans.map((span) => followSpan({ from, path: 'f', span }, to, null, budget)));
}

export const follow = async (before, after, span, budget) => (await followAll(before, after, [span], budget))[0];

/** The first and the last commit of a test repository. */
export async function endsOf(repo) {
  const opened = await openRepository(repo.dir);
  onTestFinished(() => opened.close());
  const { history } = opened;
  return { from: await history.commit(repo.first), to: await history.commit(repo.head()), history };
}

/** A fate in a few words, such as "moved 3-4". */
export function told({ state, cited, copies }) {
  if (state === 'ambiguous') return `${copies} copies`;
  return cited && state !== 'holds' ? `${state} ${cited.start_line}-${cited.end_line}` : state;
}

/** A fate with its loss and its successor, such as "was edited, see 3-4". A path that starts with `a.` is left out. */
export function inWords({ state, loss, now, successor, besideChange }) {
  const lines = ({ path, start_line, end_line }) =>
    `${path.startsWith('a.') ? '' : `${path}:`}${start_line}-${end_line}`;
  if (state === 'stale') return `${describeLoss('', loss).slice(1, -1)}${successor ? `, see ${lines(successor)}` : ''}`;
  return `${state}${now ? ` ${lines(now)}` : ''}${besideChange ? ', beside a change' : ''}`;
}

export const caveatsOf = ({ caveats }) => caveats?.map(describeCaveat).join(' ');

/** The lines between « and », or all of them, and the text without the marks. */
export function marked(text, path) {
  const lineAt = (mark) => text.slice(0, text.indexOf(mark)).split('\n').length;
  const [start_line, end_line] = text.includes('«')
    ? [lineAt('«'), lineAt('»')]
    : [1, text.trimEnd().split('\n').length];
  return { text: text.replace(/[«»]/g, ''), place: { kind: 'code', path, start_line, end_line } };
}

/** What became of the marked lines of the first file. */
export function fateOf(before, after, parseIntact = true) {
  const [[path, first]] = Object.entries(before);
  const { text, place } = marked(first, path);
  const origin = { tree: treeOf({ ...before, [path]: text }), place };
  return followText(origin, treeOf(after), newSearch(), { parseIntact });
}

export const fateInFile = (path, before, after) => fateOf({ [path]: before }, { [path]: after });
