import { anchorAt, type Wanted } from '../../authoring/anchor.js';
import { formatsWith, toolOf } from '../../authoring/tools.js';
import { openSide } from '../../check/audit.js';
import { rootsOf } from '../../check/settings-file.js';
import type { Span } from '../../citations/cited-file.js';
import { findDefinition } from '../../citations/text/symbols.js';
import type { Selector } from '../../citations/values/artifact.js';
import type { TableLayout } from '../../citations/values/table-records.js';
import { describeUnresolved } from '../../citations/words/fate.js';
import { repeatsAmong } from '../../collections/groups.js';
import { isEncoding } from '../../json/decode.js';
import { stepsOf } from '../../json/pointer.js';
import { CannotRun } from '../../model/errors.js';
import type { RowMatch } from '../../model/place.schema.js';
import type { Settings } from '../../model/settings.schema.js';
import type { Side } from '../../model/side.js';
import { printable } from '../../text/lines.js';
import { pathFrom } from '../../text/paths.js';
import { quote, shellWord } from '../../text/phrases.js';
import { plainJson } from '../../text/plain.js';
import { type PlaceOperand, parsePlace } from '../authoring.js';
import type { Arguments, RunCommand } from '../command.js';
import { isAFolder, noSuchFile } from '../files.js';
import { inWorkspace, pathOfOperand, type Workspace } from '../workspace.js';

const ARTIFACT_FLAGS = ['pointer', 'row', 'column', 'delimiter', 'header-row', 'encoding'];
const COUNT = /^[1-9]\d{0,14}$/;
const CITED_AS_VALUE = 'The notebook saves this text with escapes, so the anchor cites the whole value that holds it.';

export const run: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace): Promise<0> => {
    const place = await namedPlace(args.operands[0] ?? '', workspace);
    const { path } = place;
    const { side } = await openSide(workspace);
    const anchor = await anchorAt(workspace.tree, path, await anchorRequestOf(args, place, side));
    terminal.print(plainJson(anchor));
    const source = 'source' in anchor ? [{ name: anchor.source, path }] : [];
    const declare = source.map((row) => `The document's "sources" must hold ${JSON.stringify(row)}`);
    const widened = args.has('quote') && anchor.kind === 'artifact' ? [CITED_AS_VALUE] : [];
    terminal.warn(printable([...declare, ...widened, ...rootNotes(path, side.settings)]));
    return 0;
  });

/** Reads `PATH`, `PATH:START-END` or `PATH#SYMBOL`. */
async function namedPlace(operand: string, workspace: Workspace): Promise<PlaceOperand> {
  const { tree } = workspace;
  const [file, symbol] = splitAtSymbol(operand, (typed) => {
    const path = pathOfOperand(typed, workspace);
    return path !== null && tree.kind(path) === 'file';
  });
  const place = parsePlace(file, workspace);
  if (tree.kind(place.path) === 'missing') throw noSuchFile(place.typed, workspace.cwd);
  if (tree.kind(place.path) === 'directory') throw isAFolder(place.typed);
  if (symbol === undefined) return place;
  const definition = await findDefinition(tree, place.path, symbol);
  if ('unresolved' in definition) {
    const lines = shellWord(`${place.typed}:START-END`);
    throw new CannotRun(
      `${describeUnresolved(place.path, symbol, definition.unresolved)} To cite lines, write ${lines}.`,
    );
  }
  return { ...place, lines: { start: definition.start_line, end: definition.end_line } };
}

/** A path may have a `#` in it, and so may a symbol: `C#/cart.rb#Cart#total`. `#L12` is a line, as GitHub links it. */
function splitAtSymbol(operand: string, isFile: (typed: string) => boolean): [file: string, symbol?: string] {
  if (isFile(operand.replace(/:[\d-]+$/, ''))) return [operand];
  const marks = [...operand.matchAll(/(?<=.)#(?!L\d+(?:-L?\d+)?$|$)/g)].map(({ index }) => index);
  const mark =
    marks.find((at) => isFile(operand.slice(0, at))) ?? marks.find((at) => /\.\w+$/.test(operand.slice(0, at)));
  return mark === undefined ? [operand] : [operand.slice(0, mark), operand.slice(mark + 1)];
}

async function anchorRequestOf(args: Arguments, place: PlaceOperand, side: Side): Promise<Wanted> {
  const lines: Span | null = place.lines && { unit: 'lines', ...place.lines };
  const text = args.value('quote');
  const flag = ARTIFACT_FLAGS.find((name) => args.has(name));
  if (flag === 'encoding' && (text !== undefined || lines)) {
    throw new CannotRun('--encoding is for a table or a JSON value. Lines are cited by their bytes: leave it out.');
  }
  if (flag && (text !== undefined || lines)) {
    throw new CannotRun(
      `--${flag} selects a value, and ${lines ? 'a range of lines' : '--quote'} selects text. Keep one.`,
    );
  }
  if (text !== undefined) {
    const source = args.value('source') ?? (await declaredName(place.path, side)) ?? place.path;
    return { kind: 'text', quote: text, source, lines };
  }
  if (args.has('source')) throw new CannotRun('--source names the source of a text anchor. Add --quote TEXT.');
  if (lines) return { kind: 'code', lines };
  if (flag)
    return { kind: 'artifact', selector: selectorOf(args), layout: tableLayoutOf(args), encoding: encodingOf(args) };
  throw new CannotRun(
    `Say what to cite: ${shellWord(`${place.typed}:START-END`)}, ${shellWord(`${place.typed}#SYMBOL`)}, or --quote TEXT, --pointer POINTER or --row COLUMN=VALUE.`,
  );
}

/** The anchor's path starts at the repository's root, so a document with another root needs a different one. */
function rootNotes(path: string, settings: Settings): string[] {
  const roots = new Set(rootsOf(settings).values());
  return [...roots]
    .filter((root) => path.startsWith(`${root}/`))
    .map((root) => `In a document whose root is ${quote(root)}, write the path as ${quote(pathFrom(root, path))}.`);
}

/** The name under which a findings document already declares this file. */
async function declaredName(path: string, side: Side): Promise<string | undefined> {
  for (const format of formatsWith('sourceName')) {
    for (const doc of await side.documents(format)) {
      const name = (await toolOf(format, 'sourceName'))(doc, path);
      if (name !== undefined) return name;
    }
  }
  return undefined;
}

function selectorOf(args: Arguments): Selector {
  const [pointer, row, column] = [args.value('pointer'), rowOf(args.values('row')), args.value('column')];
  if (pointer !== undefined && stepsOf(pointer) === null) {
    const guess = pointer.startsWith('/') ? 'Write ~0 for "~".' : `Did you mean ${quote(suggestedPointer(pointer))}?`;
    throw new CannotRun(`--pointer takes an RFC 6901 pointer such as /folds/0/auc, not ${quote(pointer)}. ${guess}`);
  }
  if (row === undefined && (pointer === undefined || column !== undefined)) {
    throw new CannotRun('A table is cited by its row. Add --row COLUMN=VALUE, or --row NUMBER.');
  }
  return {
    ...(row !== undefined && { row }),
    ...(column !== undefined && { column }),
    ...(pointer !== undefined && { pointer }),
  };
}

/** Corrects a pointer that is written as a URI fragment, or as a JavaScript, jq or JSONPath path. */
function suggestedPointer(written: string): string {
  if (written.startsWith('#/')) return written.slice(1);
  const steps = written.replace(/^[$#](?=$|[.[])/, '').match(/[^./[\]"']+/g) ?? [];
  return steps.map((step) => `/${step}`).join('');
}

function rowOf(flags: readonly string[]): Selector['row'] {
  const [first, second] = flags;
  if (first === undefined) return undefined;
  if (second === undefined) return COUNT.test(first) ? Number(first) : matchOf(first);
  if (flags.some((flag) => COUNT.test(flag)))
    throw new CannotRun('A row is picked by its number or by columns. Keep one number, or only COLUMN=VALUE.');
  const matches = flags.map(matchOf);
  const [repeat] = repeatsAmong(matches, ({ column }) => column);
  if (repeat)
    throw new CannotRun(`--row names the column ${quote(repeat.key)} twice, and an anchor cites one row. Keep one.`);
  return matches;
}

function matchOf(flag: string): RowMatch {
  const sign = flag.indexOf('=');
  if (sign === -1) throw new CannotRun(`--row takes COLUMN=VALUE, or a data row's number from 1, not ${quote(flag)}.`);
  return { column: flag.slice(0, sign), equals: flag.slice(sign + 1) };
}

function encodingOf(args: Arguments): string | undefined {
  const name = args.value('encoding');
  if (name === undefined || isEncoding(name)) return name?.trim();
  throw new CannotRun(`--encoding takes a name such as windows-1252, shift_jis or utf-16le, not ${quote(name)}.`);
}

function tableLayoutOf(args: Arguments): Partial<TableLayout> {
  const delimiter = args.value('delimiter')?.replace(/^(?:tab|\\t)$/, '\t');
  const line = args.value('header-row');
  if (delimiter !== undefined && !/^[^"\r\n]$/u.test(delimiter)) {
    throw new CannotRun(`--delimiter takes one character other than a quote, or "tab", not ${quote(delimiter)}.`);
  }
  if (line !== undefined && !COUNT.test(line))
    throw new CannotRun(`--header-row takes a line from 1, not ${quote(line)}.`);
  return { delimiter, header_row: line === undefined ? undefined : Number(line) };
}
