import type { ProseReader } from '../../model/format.js';
import type { Verification } from '../../model/problem.js';
import type { VerifyContext } from '../../model/side.js';
import { brokenByChange, brokenSinceWritten, type MarkdownDoc } from './broken.js';
import { scopeOf } from './choice.js';
import { Markdown } from './document.js';
import { type Loss, lossOf } from './losses.js';
import { brokenProblem, NO_OTHER_FILE, NO_REPOSITORY, notTraced, TOO_LARGE, uncheckedIn } from './sentences.js';
import { citing, verifyWatched } from './watched.js';

export const reader: ProseReader<Markdown> = {
  parseProse: (content) => new Markdown(content),
  verify,
  verifyAlone: () => ({ problems: [], unchecked: [NO_OTHER_FILE] }),
  compare: async () => ({ changes: [] }),
  citing,
  tools: async () => (await import('./tools/index.js')).tools,
};

async function verify(doc: MarkdownDoc, context: VerifyContext<Markdown>): Promise<Verification> {
  const { side, change } = context;
  const { path, data } = doc;
  if (data.isTooLarge) return { problems: [], unchecked: [TOO_LARGE] };
  if (side.history === null) return { problems: [], unchecked: [NO_REPOSITORY] };
  if (scopeOf(path, data.text, side) === 'none') return { problems: [], unchecked: [] };
  const found = await (change
    ? brokenByChange(doc, side, change.base.tree, change.before)
    : brokenSinceWritten(doc, side));

  const step = change && { before: change.base.tree, after: side.tree };
  const losses = await Promise.all((found?.broken ?? []).map((broken) => lossOf(broken, path, side, step)));
  const deleted = losses.filter(({ mention, own }) => mention.kind === 'link' && own.renamedTo === null);
  const watched = await verifyWatched(doc, context, new Set(deleted.map(({ target }) => target)));
  return {
    problems: [...onePerLine(losses, data).map((loss) => brokenProblem(loss, doc, !change)), ...watched.problems],
    unchecked: [...(found ? uncheckedIn(found) : [notTraced(path)]), ...watched.unchecked],
  };
}

/** A link often repeats its path as its label. */
function onePerLine(losses: readonly Loss[], document: Markdown): Loss[] {
  const keyOf = ({ mention, target, own }: Loss): string =>
    `${document.positionAt(mention.start).line} ${target}\0${own.name}`;
  return [...new Map(losses.toReversed().map((loss) => [keyOf(loss), loss])).values()].reverse();
}
