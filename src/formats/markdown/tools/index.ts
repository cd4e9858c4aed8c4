import type { Item } from '../../../model/citation.js';
import type { Tools } from '../../../model/tools.js';
import type { MarkdownDoc } from '../broken.js';
import type { Markdown } from '../document.js';
import { citationProblems, watchesOf } from '../watched.js';
import { refresh } from './refresh.js';

async function items(doc: MarkdownDoc): Promise<Item[]> {
  return watchesOf(doc).map(({ id, pointer, link, target, symbol }) => ({
    kind: 'sentence',
    id,
    title: link.sentence(),
    details: { line: String(doc.data.positionAt(link.start).line) },
    names: [id, link.url, `${target.path}#${symbol}`],
    aliases: [link.url, `${target.path}#${symbol}`],
    isListed: true,
    takesReview: true,
    citations: [pointer],
  }));
}

export const tools: Tools<Markdown> = { items, citationProblems, refresh };
