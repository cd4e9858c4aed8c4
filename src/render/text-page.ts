import picocolors from 'picocolors';
import type { Level } from '../model/report.js';
import { grouped } from '../text/phrases.js';
import { defuseCommands, plainText } from '../text/plain.js';

export interface TextOptions {
  colour: boolean;
  /** Breaks a text into lines that fit beside a margin. Without it, lines are not broken. */
  wrap?(text: string, margin: number): string[];
}

export type Colour = 'red' | 'yellow' | 'cyan' | 'green' | 'dim' | 'bold' | null;

export const LEVEL_COLOURS: Readonly<Record<Level, Colour>> = { error: 'red', warning: 'yellow', notice: 'cyan' };

/** Text in one colour. */
export type Span = readonly [text: string, colour: Colour];

export const plain = (text: string): Span => [text, null];
export const bold = (text: string): Span => [text, 'bold'];
export const dim = (text: string): Span => [text, 'dim'];

/** Collects lines. All text passes through here, so no control character reaches the terminal. */
export class TextPage {
  private readonly lines: string[] = [];
  private readonly colours: ReturnType<typeof picocolors.createColors>;

  constructor(private readonly options: TextOptions) {
    this.colours = picocolors.createColors(options.colour);
  }

  /** Writes the spans, separated by spaces and wrapped. Lines after the first are indented by `hang` more. */
  write(indent: number, spans: readonly Span[], hang = 0): void {
    const safe = spans.map(([text, colour]): Span => [plainText(text).trim(), colour]).filter(([text]) => text !== '');
    const whole = safe.map(([text]) => text).join(' ');
    if (whole === '') return;
    let done = 0;
    for (const line of this.options.wrap?.(whole, indent + hang) ?? [whole]) {
      const start = whole.indexOf(line, done);
      const margin = ' '.repeat(done === 0 ? indent : indent + hang);
      done = start + line.length;
      this.lines.push(margin + this.coloured(safe, start, done));
    }
  }

  private coloured(spans: readonly Span[], start: number, end: number): string {
    const parts: string[] = [];
    let offset = 0;
    for (const [text, colour] of spans) {
      const part = defuseCommands(text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0)));
      if (part !== '') parts.push(colour === null ? part : this.colours[colour](part));
      offset += text.length + 1;
    }
    return parts.join(' ');
  }

  /** The lines of a diff, which keep their spaces and are never wrapped. */
  diff(indent: number, lines: readonly string[]): void {
    for (const line of lines) {
      const colour = line[0] === '-' ? 'red' : line[0] === '+' ? 'green' : 'dim';
      this.lines.push(' '.repeat(indent) + this.colours[colour](plainText(line)));
    }
  }

  gap(): void {
    if (this.lines.length > 0 && this.lines.at(-1) !== '') this.lines.push('');
  }

  heading(text: string, count: number): void {
    this.gap();
    this.write(0, [bold(`${text} (${grouped(count)})`)]);
  }

  /** `what` completes "… and 3". */
  cut(count: number, what = 'more'): void {
    if (count > 0) this.write(2, [dim(`… and ${grouped(count)} ${what}; see \`--format json\`.`)]);
  }

  /** Writes nothing for an empty list. */
  list<T>(heading: string, items: readonly T[], most: number, write: (item: T) => void): void {
    if (items.length === 0) return;
    this.heading(heading, items.length);
    for (const item of items.slice(0, most)) write(item);
    this.cut(items.length - most);
  }

  toString(): string {
    return `${this.lines.join('\n')}\n`;
  }
}
