// Whether any document has a mention that resolves. Nearly every run asks, so it does without the parser.
import type { Side } from '../../model/side.js';
import { MARKDOWN, scopeOf } from './choice.js';
import { readAll } from './document.js';
import { isAboutThisRepository } from './home.js';
import type { Mention, Piece } from './mention.js';
import { mentionsIn } from './mentions.js';
import { isThere, targetOf } from './resolve.js';

/** The first few documents nearly always answer. */
const FIRST_LOOK = 10;

const ROUGH_PIECE =
  /^ *(?<fence>```|~~~)(?<language>[\w-]*)[^\n`]*\n(?<block>[\s\S]*?)(?:\k<fence>|(?![\s\S]))|`(?<span>[^`\n]+)`|(?:\]\(<?|\]: *<?|(?:href|src)=["'])(?<url>[^\s<>()"']+)|(?<=^|\s)(?<word>(?:@|https:)\S+)/gm;

function* roughMentions(path: string, text: string, side: Side): Generator<Mention> {
  const scope = scopeOf(path, text, side);
  for (const match of text.matchAll(ROUGH_PIECE)) yield* mentionsIn(pieceOf(match), path, scope);
}

function pieceOf({ groups, index: start }: RegExpExecArray): Piece {
  const { language = '', block, span, url, word = '' } = groups ?? {};
  if (block !== undefined) return { kind: 'block', language, text: block, start };
  if (span !== undefined) return { kind: 'span', text: span, start };
  return url === undefined ? { kind: 'text', text: word, start } : { kind: 'link', url, text: url, start };
}

export async function hasMentions(side: Side): Promise<boolean> {
  const { tree, history } = side;
  const paths = await side.prosePaths(MARKDOWN);
  // Names come last, since they are looked for in the whole repository.
  const names: Mention[] = [];
  for (const some of [paths.slice(0, FIRST_LOOK), paths.slice(FIRST_LOOK)]) {
    for (const { path, document } of await readAll(tree, some)) {
      for (const mention of roughMentions(path, document.text, side)) {
        if (mention.kind === 'name') names.push(mention);
        else if (await targetOf(mention, { tree, path }, side)) {
          if (await isAboutThisRepository(mention, tree, history)) return true;
        }
      }
    }
  }
  return (await Promise.all(names.map((name) => isThere(name, '', side)))).includes(true);
}
