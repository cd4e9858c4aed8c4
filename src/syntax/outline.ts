// The structure of a text that is not parsed: by its indentation, its `[section]` or `FROM` lines, or its headings.
import { once } from '../collections/memo.js';
import type { Range } from '../collections/ranges.js';
import { firstIndex } from '../collections/sorted.js';
import { lazyPattern } from '../text/unicode.js';
import { bestNamed, segmentsOf } from './names.js';

/** Counts from 1 and includes `end`. */
export interface Lines {
  start: number;
  end: number;
}

export interface Header {
  line: number;
  /** Without the white space around it, and without a heading's marks. */
  text: string;
}

/** A line, and all that is under it. */
interface Section extends Header {
  /** Its indentation. Headings and `[section]` headers are below 0, so that they hold lines that are not indented. */
  level: number;
  lastLine: number;
  parent: Section | null;
}

/** A line opens a section, or goes on with the one before it at its level. A remark opens and closes nothing. */
type Role = { level: number; text: string; goesOn?: boolean } | 'remark';

const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
const INI =
  /\.(?:ini|cfg|conf|cnf|toml|service|timer|socket|desktop|repo|lock)$|(?:^|[/.])(?:\w*config|\w+rc|gitmodules|flake8|Pipfile)$/i;
const INI_HEADER = /^\[.*\](?=\s*(?:[#;]|$))/;
const DOCKERFILE = /(?:^|[/.])(?:Docker|Container)file(?:[.-][\w.-]*)?$/i;
const STAGE = /^FROM\s.*\S/;
/** Not the `/*` of a path, as in `build/*` or `/*.log`. */
const COMMENT_START = /\/\*(?<![^\s;{}(),]..)(?![./])|<!--/g;
const LINE_COMMENT = /^(?:\/\/|--(?![\w-]+:)|;|%\s|#(?!.*\{$))/;
/** A brace on a line of its own, the end of a long signature, and what closes a block. */
const GOES_ON = /^(?:[)\]]|\{$|\}[\s)\];,]*$|<\/|\$\$|(?:end\w*|fi|done|esac|begin|as|is|returns)\b(?!\s*[:=]))/i;
export const DECORATOR = /^\s*(?:@\w[\w.]*(?:\(.*\))?|#?\[[A-Z].*\])\s*$/;
const MAX_HEADER_LENGTH = 1000;
const MAX_QUALIFIERS = 20;

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$.-]*`;
const KEYWORDS = `def defp defmodule defmacro defn fn fun func function sub proc procedure class struct enum interface trait
  object protocol extension module type message service rpc model table view index trigger const let val var`;
const BY_KEYWORD = lazyPattern(
  String.raw`^\(?(?:@?[\w-]+\s+){0,6}?(?:${KEYWORDS.split(/\s+/).join('|')})\s+(?:(?:class|func|var|if not exists)\s+)?["'\x60]?(${NAME})`,
  'iu',
);
const BEFORE_VALUE = lazyPattern(
  String.raw`^(?:- |[\w<>,?*&[\]]+\s+){0,6}["'.#*&]?(${NAME})["']?\s*([({=:]|[?+]=|$)`,
  'u',
);
const STATEMENT = /^(?:return|if|else|elif|while|for|switch|case|throw|await|new|import|use|yield)\b(?!\s*[:=])/;

export class Outline {
  private readonly lines: string[];
  readonly isMarkdown: boolean;
  private readonly comments: Range[];
  /** What opens a section whose lines are not indented. */
  private readonly header: RegExp | null;
  /** In the order of their lines. */
  private readonly sections: () => Section[];

  constructor(path: string, text: string) {
    const margin = text.startsWith('\uFEFF') ? 1 : 0;
    this.lines = text.slice(margin).split('\n');
    this.isMarkdown = MARKDOWN.test(path);
    const prose = this.isMarkdown ? withoutCode(this.lines) : this.lines;
    this.comments = this.isMarkdown
      ? commentsIn(' '.repeat(margin) + prose.join('\n'), /<!--/g)
      : commentsIn(text, COMMENT_START);
    this.header = INI.test(path) ? INI_HEADER : DOCKERFILE.test(path) ? STAGE : null;
    this.sections = once(() => this.findSections(prose, margin));
  }

  private findSections(prose: string[], margin: number): Section[] {
    const sections: Section[] = [];
    let [offset, open]: [number, Section | null] = [margin, null];
    for (const [index, line] of this.lines.entries()) {
      const isHidden = this.isInComment(offset + indentOf(line) + 1);
      const role = this.isMarkdown ? roleInMarkdown(prose, index) : roleOf(line, this.header);
      offset += line.length + 1;
      if (line.trim() === '') continue;
      if (typeof role === 'object' && !isHidden) open = enter(sections, open, index + 1, role);
      else if (this.isMarkdown && open) open.lastLine = index + 1;
    }
    for (const { parent, lastLine } of sections.toReversed()) {
      if (parent) parent.lastLine = Math.max(parent.lastLine, lastLine);
    }
    return sections;
  }

  /** The place of some lines: the headers that the first of them with text is under, from the outermost. */
  headersAbove({ start, end }: Lines): Header[] {
    let line = start;
    while (line < end && this.lines[line - 1]?.trim() === '') line++;
    // A line at the margin is under nothing but a heading or a `[section]`.
    if (!this.isMarkdown && !this.header && isAtMargin(this.lines[line - 1] ?? '') && this.comments.length === 0)
      return [];
    const sections = this.sections();
    const headers: Header[] = [];
    const nearest = sections[firstIndex(sections.length, (at) => (sections[at] as Section).line > line) - 1];
    for (let section = nearest ?? null; section; section = section.parent) {
      if (section.line < line && section.lastLine >= line) headers.push({ line: section.line, text: section.text });
    }
    return headers.reverse();
  }

  /** The header before the one on this line, at the same level. */
  headerBefore(line: number): Header | null {
    const sections = this.sections();
    const at = firstIndex(sections.length, (index) => (sections[index] as Section).line >= line);
    let before = sections[at - 1] ?? null;
    while (before && before.parent !== sections[at]?.parent) before = before.parent;
    return before && { line: before.line, text: before.text };
  }

  /** Whether text that starts at this offset is inside a block comment that began before it. */
  isInComment(offset: number): boolean {
    const { comments } = this;
    const comment = comments[firstIndex(comments.length, (at) => (comments[at] as Range).end > offset)];
    return comment !== undefined && comment.start < offset;
  }

  /** The lines of each thing that the symbol names, with all that is under it. */
  extentsOf(symbol: string): Lines[] {
    if (this.isMarkdown) {
      const wanted = slugOf(symbol);
      return this.sections()
        .filter(({ text }) => slugOf(text) === wanted)
        .map((one) => this.extentOf(one));
    }
    const segments = segmentsOf(symbol);
    const name = segments.at(-1);
    if (name === undefined) return [];
    const sections = this.sections().filter((one) => one.text.includes(name) && ownNames(one).at(-1) === name);
    const namesakes = sections.map((section, index) => ({
      ...this.extentOf(section, sections[index + 1]?.line),
      names: namesOf(section),
      isPrototype: !isDeclared(section),
    }));
    return bestNamed(namesakes, segments).map(({ start, end }) => ({ start, end }));
  }

  private extentOf({ line, lastLine, text, level }: Section, nextNamesake = Infinity): Lines {
    let [start, end] = [line, lastLine];
    if (level < 0) return { start, end };
    while (DECORATOR.test(this.lines[start - 2] ?? '')) start--;
    // A body that is not indented, as in SQL, is taken to go on to the next blank line.
    const isOpen = end === line && (/[({]$/.test(text) || !/[=:]|[;,}]$/.test(text));
    while (isOpen && end + 1 < nextNamesake && this.lines[end]?.trim() && indentOf(this.lines[end] ?? '') >= level)
      end++;
    return { start, end };
  }
}

function enter(sections: Section[], open: Section | null, line: number, role: Exclude<Role, string>): Section {
  const { level, text, goesOn } = role;
  let parent = open;
  while (parent && parent.level > level) parent = parent.parent;
  if (parent?.level === level) {
    if (goesOn) return Object.assign(parent, { lastLine: line });
    parent = parent.parent;
  }
  const section = { line, text, level, lastLine: line, parent };
  sections.push(section);
  return section;
}

function isAtMargin(line: string): boolean {
  const role = roleOf(line, null);
  return typeof role === 'object' && role.text !== '' && role.level === 0 && !role.goesOn;
}

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** A YAML list may stand at the indentation of its key. */
export const levelOf = (line: string): number => indentOf(line) + (/^\s*-(?:\s|$)/.test(line) ? 0.5 : 0);

const slugOf = (heading: string): string => (heading.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [heading]).join('-');

function commentsIn(text: string, opening: RegExp): Range[] {
  const comments: Range[] = [];
  for (const { 0: mark, index: start } of text.matchAll(opening)) {
    if (start < (comments.at(-1)?.end ?? 0)) continue;
    const closing = mark === '/*' ? '*/' : '-->';
    const end = text.indexOf(closing, start + 2);
    comments.push({ start, end: end === -1 ? text.length : end + closing.length });
  }
  return comments;
}

function roleOf(line: string, header: RegExp | null): Role {
  const text = line.trim().slice(0, MAX_HEADER_LENGTH);
  if (LINE_COMMENT.test(text)) return 'remark';
  const [section] = header?.exec(line.slice(0, MAX_HEADER_LENGTH)) ?? [];
  // A stage stays the same when its image gets a new version.
  if (section)
    return { level: -1, text: header === STAGE ? section.replace(/^.* AS /i, 'FROM ').replace(/[:@].*/, '') : section };
  return { level: levelOf(line), text, goesOn: GOES_ON.test(text) };
}

/** The lines of a Markdown text, with spaces for its front matter, fenced code and code spans. */
function withoutCode(lines: string[]): string[] {
  const blank = (text: string): string => ' '.repeat(text.length);
  let fence: string | undefined;
  return lines.map((line, index) => {
    const [, marks, rest = ''] = /^\s*(`{3,}|~{3,}|---)(.*)/.exec(line) ?? [];
    if (fence !== undefined) {
      if (marks?.startsWith(fence) && rest.trim() === '') fence = undefined;
    } else if (marks && (marks === '---' ? index === 0 : !rest.includes('`'))) fence = marks;
    else return line.replace(/`[^`]*`/g, (span) => span.replace('<!--', blank));
    return blank(line);
  });
}

function roleInMarkdown(prose: string[], index: number): Role {
  const line = prose[index]?.slice(0, MAX_HEADER_LENGTH) ?? '';
  const [, marks, title = ''] = /^ {0,3}(#{1,6})(\s.*|$)/s.exec(line) ?? [];
  if (marks) return { level: marks.length - 7, text: title.replace(/\s#+\s*$/, '').trim() };
  const [, underline] = /^ {0,3}(=+|-{2,})\s*$/.exec(prose[index + 1] ?? '') ?? [];
  const isTitle = underline && /^ {0,3}[^\s>|*+=-]/.test(line);
  return isTitle ? { level: underline.startsWith('=') ? -6 : -5, text: line.trim() } : 'remark';
}

const isDeclared = ({ text, line, lastLine }: Section): boolean => lastLine > line || BY_KEYWORD().test(text);

/** What a line defines: the name after a keyword such as `def`, or else the name before its parameters or its value. */
function ownNames(section: Section): string[] {
  const { text, level } = section;
  if (level < 0) return text.match(/[\p{L}\p{N}_$-]+/gu) ?? [];
  if (STATEMENT.test(text)) return [];
  const [, name = '', next] = BY_KEYWORD().exec(text) ?? BEFORE_VALUE().exec(text) ?? [];
  const isUse = (next === '(' || next === '') && !isDeclared(section) && !/\{|=>/.test(text);
  return isUse ? [] : segmentsOf(name);
}

const namesOf = (section: Section | null): string[] => {
  const names: string[][] = [];
  for (let one = section; one && names.length < MAX_QUALIFIERS; one = one.parent) names.push(ownNames(one));
  return names.reverse().flat();
};
