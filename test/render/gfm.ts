import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

/** Raw HTML and every kind of link are let through, so that a test sees whatever was not escaped. */
export const toHtml = (markdown) =>
  micromark(markdown, {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });

export const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&');

export const tagsOf = (html) => Array.from(html.matchAll(/<(\/?[^\s>]*)/g), (match) => match[1]);

/** The text in which GitHub looks for mentions, references, emoji and math. */
export const proseOf = (html) => textOf(html.replace(/<code[^>]*>[\s\S]*?<\/code>/g, ' '));

/** What a reader sees without opening anything. */
export const unfolded = (markdown) => markdown.replace(/<details>[\s\S]*?<\/details>/g, '').trim();
