import { anchorAt, type Wanted } from '../../authoring/anchor.js';
import { formatsWith, toolOf } from '../../authoring/tools.js';
import { openSide } from '../../check/audit.js';
import { rootsOf } from '../../check/settings-file.js';
import type { Span } from '../../citations/cited-file.js';
import { CannotRun } from '../../model/errors.js';
import type { Settings } from '../../model/settings.schema.js';
import type { Side } from '../../model/side.js';
import { printable } from '../../text/lines.js';
import { pathFrom } from '../../text/paths.js';
import { quote, shellWord } from '../../text/phrases.js';
import { plainJson } from '../../text/plain.js';
import type { Arguments, RunCommand } from '../command.js';
import { isAFolder, noSuchFile } from '../files.js';
import { type PlaceOperand, parsePlaceOrSymbol } from '../places.js';
import { encodingOf, selectorOf, tableLayoutOf } from '../value-flags.js';
import { inWorkspace } from '../workspace.js';

const ARTIFACT_FLAGS = ['pointer', 'row', 'column', 'delimiter', 'header-row', 'encoding'];
const CITED_AS_VALUE = 'The notebook saves this text with escapes, so the anchor cites the whole value that holds it.';

export const run: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace): Promise<0> => {
    const place = await parsePlaceOrSymbol(args.operands[0] ?? '', workspace);
    const { typed, path } = place;
    if (workspace.tree.kind(path) === 'missing') throw noSuchFile(typed, workspace.cwd);
    if (workspace.tree.kind(path) === 'directory') throw isAFolder(typed);
    const { side } = await openSide(workspace);
    const anchor = await anchorAt(workspace.tree, path, await anchorRequestOf(args, place, side));
    terminal.print(plainJson(anchor));
    const source = 'source' in anchor ? [{ name: anchor.source, path }] : [];
    const declare = source.map((row) => `The document's "sources" must hold ${JSON.stringify(row)}`);
    const widened = args.has('quote') && anchor.kind === 'artifact' ? [CITED_AS_VALUE] : [];
    terminal.warn(printable([...declare, ...widened, ...rootNotes(path, side.settings)]));
    return 0;
  });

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
