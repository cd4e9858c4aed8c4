// What differs between two excerpts, as a diff that is safe to quote.
import type { Origin } from '../../../model/fate.js';
import { type CodeFile, readCodeFile } from '../../text/code-file.js';
import { type Change, changesBetween, changesNear, changesWith, type Row, wholeOf } from './changes.js';
import { isSecretFile } from './secret-lines.js';
import { type IsSecret, type Lacking, linesIn, rawLine, type Side, sideOf } from './side.js';
import { CONTEXT_LINES, unified } from './unified.js';

export { quoted } from './quoted.js';
export type { IsSecret };

/** The most lines of the change that new or deleted lines are shown with. */
const MAX_LINES_WITH = 12;

export interface Edit {
  /** Each starts with `@@`, a space, `-` or `+`. */
  lines: string[];
  /** The tokens of the changed lines, with nothing hidden. They are never printed. */
  removed: string[];
  added: string[];
  /** Some or all of it is in a file of secrets or on a line of a finding about one, and is left out. */
  isWithheld: boolean;
}

const NO_EDIT: Edit = { lines: [], removed: [], added: [], isWithheld: false };
const WITHHELD: Edit = { ...NO_EDIT, isWithheld: true };

/**
 * `isElsewhere` says whether the edit is outside the excerpt's own tokens, as a new `if` around it is.
 * A null side has neither the lines nor their file.
 */
export async function editBetween(
  from: Origin | Lacking | null,
  to: Origin | Lacking | null,
  isElsewhere: 'no' | 'maybe' | 'yes',
  isSecret: IsSecret,
): Promise<Edit> {
  if ([from, to].some((one) => one && isSecretFile(('place' in one ? one.place : one).path))) return WITHHELD;
  const [old, now] = await Promise.all([sideOf(from, isSecret), sideOf(to, isSecret)]);
  if (old && now) {
    const own = isElsewhere === 'yes' ? [] : changesBetween(old, now);
    return editOf(own.length === 0 && isElsewhere !== 'no' ? changesNear(old, now) : own, old, now, isSecret);
  }
  const [excerpt, lacking] = old ? [old, to] : [now, from];
  const other = lacking && 'path' in lacking && !excerpt?.value && (await readCodeFile(lacking.tree, lacking.path));
  return excerpt ? editOfOneSide(excerpt, old ? 'removed' : 'added', other || null, isSecret) : NO_EDIT;
}

function editOfOneSide(excerpt: Side, side: 'added' | 'removed', other: CodeFile | null, isSecret: IsSecret): Edit {
  const inOrder = <T>(own: T, opposite: T): [T, T] => (side === 'removed' ? [own, opposite] : [opposite, own]);
  const changes = other ? changesWith(excerpt, side, other) : [];
  const { span } = excerpt;
  const size = linesIn(changes.flatMap(({ added, removed }) => [...added, ...removed])).length;
  if (other && size > 0 && size <= Math.max(MAX_LINES_WITH, span.end - span.start + 1)) {
    return editOf(changes, ...inOrder(wholeOf(excerpt), wholeOf(other)), isSecret);
  }
  // In a long change the excerpt might be cut off, so it keeps only the lines of that change just above it.
  const start = Math.min(span.start, Math.max(span.start - CONTEXT_LINES, changes[0]?.[side][0]?.first ?? span.start));
  const sides = inOrder<Side | null>({ ...excerpt, span: { ...span, start } }, null);
  return editOf(changesBetween(...sides), ...sides, isSecret);
}

function editOf(changes: readonly Change[], old: Side | null, now: Side | null, isSecret: IsSecret): Edit {
  // What replaces a secret may well be one.
  const hasSecret = (side: Side | null, rows: Row[]) => side && linesIn(rows).some((at) => isSecret(rawLine(side, at)));
  if (changes.some((one) => hasSecret(old, one.removed) || hasSecret(now, one.added))) return WITHHELD;
  const tokens = (side: 'removed' | 'added') => changes.flatMap((one) => one[side].flatMap((row) => row.tokens));
  return {
    lines: unified(changes, old, now, isSecret),
    removed: tokens('removed'),
    added: tokens('added'),
    isWithheld: false,
  };
}
