// An excerpt with its line numbers, for a person or a model who is asked to vouch for it.
import type { Origin } from '../../../model/fate.js';
import { clipped } from '../../../text/plain.js';
import { linesOver } from '../../text/code-file.js';
import { isSecretFile } from './secret-lines.js';
import { type IsSecret, quoting, range, rawLine, sideOf } from './side.js';

const MAX_QUOTED_LINE = 500;
/** The lines of a function that are shown on each side of an excerpt, and the lines when it is in none. */
const LINES_AROUND = { inDefinition: 30, elsewhere: 3 };

export interface Quoted {
  /** Numbered, and safe to quote. */
  lines: string[];
  /** With nothing hidden. It is never printed. */
  text: string;
}

/** An excerpt as it is now. What the old excerpt hides is hidden here too. Null for a file of secrets, and where a secret was edited. */
export async function quoted(
  to: Origin,
  from: Origin | null,
  extent: 'alone' | 'in its function',
  isSecret: IsSecret,
): Promise<Quoted | null> {
  const [old, now] = await Promise.all([sideOf(from, isSecret), sideOf(to, isSecret)]);
  if (!now || [from, to].some((one) => one && isSecretFile(one.place.path))) return null;
  const { code, file, span } = now;
  const wasSecret = old
    ? range(old.span.start, old.span.end)
        .map((at) => rawLine(old, at))
        .filter(isSecret)
    : [];
  if (wasSecret.some((line) => !file.text.includes(line))) return null;
  const offsets = { start: file.offsetOfLine(span.start - 1), end: file.offsetOfLine(span.end) - 1 };
  const definition = code?.definitionAround(code.overlapping(offsets))?.offsets;
  const [start, end] = definition ? [definition.start, definition.end].map((at) => file.characterAtOffset(at)) : [];
  const whole = start === undefined || end === undefined ? null : linesOver(file, { unit: 'characters', start, end });
  const reach = extent === 'alone' ? 0 : whole ? LINES_AROUND.inDefinition : LINES_AROUND.elsewhere;
  const first = Math.min(span.start, Math.max(span.start - reach, whole?.start ?? 1));
  const last = Math.max(span.end, Math.min(span.end + reach, whole?.end ?? file.lineCount));
  const quote = quoting(
    [
      [old, old ? range(old.span.start, old.span.end) : []],
      [now, range(first, last)],
    ],
    isSecret,
  );
  const width = String(last).length;
  return {
    lines: range(first, last).map((line) =>
      `${String(line).padStart(width)} | ${clipped(quote(now, line), MAX_QUOTED_LINE).replaceAll('\t', '    ')}`.trimEnd(),
    ),
    text: file.lines(first - 1, last),
  };
}
