import type { Arguments } from '../../arguments/parse.js';
import { splitSymbol } from '../../arguments/place.js';
import { CannotRun } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import type { Request } from './decision.js';
import type { GivenPlace } from './places.js';

/** Reads a value of `--at`. The path starts at the repository's root. */
export type ReadPlace = (typed: string) => { path: string; lines: { start: number; end: number } | null };

/** What the arguments of a decision ask for, on the command line or in a comment. */
export function requestOf(args: Arguments, readPlace: ReadPlace): Request {
  const at = args.values('at').map((typed): GivenPlace => {
    const { name, symbol } = splitSymbol(typed);
    if (symbol !== undefined) return { path: readPlace(name).path, symbol };
    const { path, lines } = readPlace(typed);
    if (lines === null) {
      throw new CannotRun(
        `--at takes a file with its lines or a symbol, such as src/pay.py:12-14 or src/pay.py#refund, not ${quote(typed)}.`,
      );
    }
    return { kind: 'code', path, start_line: lines.start, end_line: lines.end };
  });
  return {
    ids: args.operands,
    at,
    note: args.value('note'),
    statement: args.value('statement'),
    all: args.has('all'),
    reason: args.value('reason') as Request['reason'],
    until: args.value('until'),
    undo: args.has('undo'),
    rules: args.values('rule'),
  };
}
