// A file's lines as they may be quoted.
import { remember, remembered } from '../../../collections/memo.js';
import { REDACTED, redact } from '../../../text/credentials.js';
import type { CitedFile } from '../../cited-file.js';
import type { CodeFile } from '../../text/code-file.js';
import { HIDES, isSource, namesSecret, secretLines, startOfStringAround } from './secret-lines.js';

export interface QuotedLine {
  text: string;
  /** What was taken out of it. */
  hidden: string[];
}

/** Takes a secret, and gives what stands for it. */
type Hide = (secret: string) => string;

/** A longer line that may hold a secret is hidden whole. */
const MAX_LINE_TO_SEARCH = 10_000;
/** The secrets that are also looked for on the other lines of an edit. */
const SOUGHT = { shortest: 4, longest: 200, most: 100 };

const LITERAL = /("""|'''|["'`])(?:\\.|(?!\1)[^\\])*(?:\1|\\?$)/g;
const LEAD = String.raw`^\s*(?:(?:[-#;]|//)\s*)?(?:(?:export|ENV|ARG|set|readonly|local)\s+)?`;
/** `name: `, `NAME=` or `<name>`. The `=` that ends base64 is none of them. */
const SETTING = new RegExp(
  String.raw`${LEAD}(?:(["']?)([\w./@-]{1,80})\1\s*(?::(?=[\s"']|$)|=(?!=|\s*(?:[#,]|$)))\s*|<([\w:.-]{1,80})[> ])`,
);
/** `requirepass …`. */
const DIRECTIVE = new RegExp(String.raw`${LEAD}([A-Za-z_.-]{1,80})\s+`);
const NO_VALUE = /^\s*(?:[[\]{}(),]*|[|>][-+]?|-{3}|`{3}\w*|<\/[\w:.-]+>)\s*$/;
const GENERATED_NAME = /^(?=.*\d.*\d|.*\d$|[^_.-]*\d[^_.-]*$).{6}/;
const PROSE_FILE = /\.(?:md|markdown|mdx|rst|adoc|txt)$/i;
const isSentence = (line: string): boolean => !/[|=]/.test(line) && /(?:\b[a-z]+,? ){4}/i.test(line);
const VALUE_IN_PROSE = /(?<!\w)(["'`])[^"'`]+\1|(?<=\w: |[=>] ?|\b(?:is|was) )\S.*|(?<!\S)\S*\d\S*/g;
/** Such as a line of a private key, cited without its first line. */
const BASE64 = /[A-Za-z0-9+/]{40,}/g;
const isRandom = (run: string): boolean =>
  [/\d/g, /[A-Z]{2}/g, /[a-z]{2}/g].every((kind) => (run.match(kind)?.length ?? 0) > 1);

const inProse = (line: string, hide: Hide): string => line.replace(VALUE_IN_PROSE, hide);

function inSettings(line: string, hide: Hide): string {
  const setting = SETTING.exec(line);
  const directive = DIRECTIVE.exec(line);
  const name = setting && !GENERATED_NAME.test(setting[2] ?? setting[3] ?? '') ? setting[0] : undefined;
  const kept = name ?? (directive && namesSecret(directive[0]) ? directive[0] : (/^\s*(?:- )?/.exec(line)?.[0] ?? ''));
  const value = line.slice(kept.length);
  return NO_VALUE.test(value) ? line : kept + hide(value);
}

function inCode(version: CodeFile, index: number, line: string, hide: Hide): string {
  const { code, file } = version;
  const start = file.offsetOfLine(index);
  const offsets = { start, end: start + line.length };
  if (!code?.parses(offsets)) {
    if (startOfStringAround(version, index) !== null) return hide(line);
    return line
      .replace(LITERAL, (literal) => `"${hide(literal)}"`)
      .replace(/(?<=(?:#|\/\/) ).*/, (rest) => inProse(rest, hide));
  }
  const tokens = code.overlapping(offsets);
  let [text, done] = ['', 0];
  for (let at = tokens.start; at < tokens.end; at++) {
    const token = code.offsetsAt(at);
    const [from, to] = [Math.max(token.start - start, done), Math.min(token.end - start, line.length)];
    const spelt = line.slice(from, to);
    const isLiteral =
      /["'`]/.test(`${code.texts[at]?.[0]}${spelt}`) || token.start < start || /^%[qQwW]?[^\s=]/.test(spelt);
    // What lies between tokens is white space or a comment.
    text += inProse(line.slice(done, from), hide) + (isLiteral && spelt !== '' ? `"${hide(spelt)}"` : spelt);
    done = Math.max(done, to);
  }
  return text + inProse(line.slice(done), hide);
}

function quoterOf(version: CodeFile): (line: number) => QuotedLine {
  const lines = version.file.text.split('\n');
  const [unread, hides] = [secretLines(version, lines), [] as (number | undefined)[]];
  const isProgram = isSource(version);

  function without(index: number, hide: Hide): string {
    while (hides.length <= index) hides.push(unread.next().value);
    const line = (lines[index] ?? '').trimEnd();
    if (!hides[index] || line === '') return line;
    if (hides[index] === HIDES.all || line.length > MAX_LINE_TO_SEARCH) {
      return NO_VALUE.test(line) ? line : line.replace(/\S.*/s, hide);
    }
    if (isProgram) return inCode(version, index, line, hide);
    return PROSE_FILE.test(version.path) && isSentence(line) ? inProse(line, hide) : inSettings(line, hide);
  }
  return remembered((line: number) => {
    const hidden: string[] = [];
    const hide: Hide = (secret) => {
      hidden.push(secret.replace(/^[\s\w]?["'`]+|["'`]*[\s,;]{0,3}$/g, ''));
      return REDACTED;
    };
    const text = redact(without(line - 1, hide)).replace(BASE64, (run) => (isRandom(run) ? hide(run) : run));
    return { text, hidden };
  });
}

const quoters = new WeakMap<CitedFile, (line: number) => QuotedLine>();

/** Lines count from 1. */
export const quotedLine = (version: CodeFile, line: number): QuotedLine =>
  remember(quoters, version.file, () => quoterOf(version))(line);

/** A secret stays hidden where its name is gone: when `password = "x"` becomes `login = "x"`, both lines hide it. */
export function alsoHiding(lines: readonly QuotedLine[]): (text: string) => string {
  const secrets = [...new Set(lines.flatMap(({ hidden }) => hidden))]
    .filter(({ length }) => length >= SOUGHT.shortest && length <= SOUGHT.longest)
    .filter((secret) => !/^(?:true|false|null|none|redacted)$/i.test(secret))
    .slice(0, SOUGHT.most)
    .map((secret) => secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (secrets.length === 0) return (text) => text;
  const pattern = new RegExp(
    String.raw`(?<![\w.])(?:${secrets.sort((a, b) => b.length - a.length).join('|')})(?![\w(])`,
    'g',
  );
  return (text) => text.replace(pattern, REDACTED);
}
