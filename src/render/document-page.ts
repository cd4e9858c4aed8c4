// A document's page as Markdown that GitHub renders.
import type { Block, Diagram, List, Span } from '../model/page.js';
import { redact } from '../text/credentials.js';
import { fileLink, markdownText } from './markdown-text.js';
import { mermaidLabel } from './mermaid.js';

const MAX_LABEL = 80;

/** `linkBase` is put before each path, which starts at the repository's root. */
export function renderBlocks(blocks: readonly Block[], linkBase = ''): string[] {
  const text = (words: string): string => markdownText(redact(words));
  function span(one: Span): string {
    if (typeof one === 'string') return text(one);
    if ('strong' in one) return `**${text(one.strong)}**`;
    return `[${text(one.text)}](${linkBase}${fileLink(one.to.path, one.to.start_line, one.to.end_line)})`;
  }
  const line = (spans: readonly Span[]): string => spans.map(span).filter(Boolean).join(' ');
  function list({ items, isNumbered }: List, margin = ''): string[] {
    return items.flatMap((item, index) => {
      const mark = isNumbered ? `${index + 1}. ` : '- ';
      return [
        margin + mark + line(item.spans),
        ...(item.list ? list(item.list, margin + ' '.repeat(mark.length)) : []),
      ];
    });
  }
  function block(one: Block): string {
    if ('heading' in one) return `${'#'.repeat(one.level)} ${text(one.heading)}`;
    if ('paragraph' in one) return line(one.paragraph);
    return ('items' in one ? list(one) : diagram(one)).join('\n');
  }
  return blocks.map(block).filter(Boolean);
}

function diagram({ boxes, arrows, direction }: Diagram): string[] {
  const label = (text: string): string => `"${mermaidLabel(redact(text), MAX_LABEL) || ' '}"`;
  return [
    '```mermaid',
    `flowchart ${direction === 'across' ? 'LR' : 'TD'}`,
    ...boxes.map((name, index) => `  n${index}[${label(name)}]`),
    ...arrows.map((one) => `  n${one.from} ${one.label === undefined ? '---' : `-->|${label(one.label)}|`} n${one.to}`),
    '```',
  ];
}

export const joinBlocks = (rendered: readonly string[]): string => `${rendered.join('\n\n')}\n`;

/** Cuts between blocks, and ends with `cut` if it had to. Empty when not even that fits. */
export function fitPage(rendered: readonly string[], maxBytes: number, cut: string): string {
  const sizeOf = (block: string): number => Buffer.byteLength(block) + 2;
  if (rendered.reduce((sum, block) => sum + sizeOf(block), 0) <= maxBytes) return joinBlocks(rendered);
  let left = maxBytes - sizeOf(cut);
  if (left < 0) return '';
  const firstLeftOut = rendered.findIndex((block) => {
    left -= sizeOf(block);
    return left < 0;
  });
  return joinBlocks([...rendered.slice(0, firstLeftOut), cut]);
}
