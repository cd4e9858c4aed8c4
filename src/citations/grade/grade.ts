// Parses what the graders need, and runs them.
import type { Cause, Fate, Intact, MinorEdit, Stale, TextPlace } from '../../model/fate.js';
import type { Span } from '../cited-file.js';
import { placeAt, spanOf } from '../place.js';
import { type CodeFile, lineTokensOf, offsetsOf, parseCodeFile, spanOver } from '../text/code-file.js';
import { citedOf, pieceOf } from './causes.js';
import { firstWordOf } from './changed-names.js';
import { enclosingCauses } from './encloses.js';
import type { ChangedNames, FilePair } from './files.js';
import { findEdited, minorEditsOf } from './minor.js';
import { nameCauses } from './names.js';
import { fileLineCauses, headerCauses, laterKeyCauses } from './outlined.js';
import { overrideCauses } from './overrides.js';
import { exitCauses, orderCauses } from './runs-before.js';
import { type Change, type Definers, type Pair, type Piece, sourceOf, type TextFile } from './source.js';
import { differsOnlyInVersions, type Tokenised } from './versions.js';
import { edgesOf } from './words.js';

/** The other files that are parsed for one citation, and their characters. */
const MAX_PARSED = { files: 100, characters: 4_000_000 };
/** Lines around those that replaced the excerpt, in which its code is looked for. */
const MARGIN = 2;

export interface Material extends Pair<TextFile> {
  /** The excerpt's span in `old`. */
  span: Span;
  changedNames: ChangedNames;
  /** Both versions of its old file and of its new one, when those differ. */
  ownFiles: FilePair[];
}

type Graded = Intact<TextPlace> | Stale<TextPlace>;
type Parsed = Pair<CodeFile> & Pick<Material, 'span'> & { definers: Definers; hasLeftFile: boolean };

const parse = (text: TextFile): Promise<CodeFile> => parseCodeFile(text.path, text.file);

/** The graders ask for other files by a name. They are run again until each file that they ask for has been parsed. */
export async function grade(fate: Graded, material: Material): Promise<Fate<TextPlace>> {
  const { span, changedNames, ownFiles } = material;
  const [old, now] = await Promise.all([parse(material.old), parse(material.now)]);
  const hasLeftFile = ownFiles.some((pair) => pair.path === old.path && pair.now !== null);
  const parsed = new Map<FilePair, Pair<CodeFile | null>>();
  const missing = new Set<FilePair>();
  const definers: Definers = (name, isWanted) => {
    const pairs = [
      ...(changedNames?.get(firstWordOf(name)) ?? []).filter(({ path }) => !ownFiles.some((own) => own.path === path)),
      ...ownFiles,
    ];
    return pairs
      .filter(({ path }) => isWanted(path))
      .flatMap((pair) => {
        const files = parsed.get(pair);
        if (!files) missing.add(pair);
        const sourceOn = (file: CodeFile | null) => (file?.code ? sourceOf(file, file.code) : null);
        return files ? { old: sourceOn(files.old), now: sourceOn(files.now) } : [];
      });
  };
  for (;;) {
    const graded = gradeParsed(fate, { old, now, span, definers, hasLeftFile });
    const wanted = [...missing].filter((pair) => !parsed.has(pair));
    if (wanted.length === 0 || isTooMuch([...missing])) {
      const isUnparsed = [...parsed.values()].some((pair) => pair.old?.unparsed || pair.now?.unparsed);
      return wanted.length > 0 || isUnparsed || changedNames === null ? withCaveat(graded) : graded;
    }
    await Promise.all(
      wanted.map(async (pair) => {
        const [before, after] = await Promise.all([pair.old && parse(pair.old), pair.now && parse(pair.now)]);
        parsed.set(pair, { old: before, now: after });
      }),
    );
  }
}

function isTooMuch(pairs: FilePair[]): boolean {
  const characters = pairs.reduce(
    (sum, { old, now }) => sum + (old?.file.text.length ?? 0) + (now?.file.text.length ?? 0),
    0,
  );
  return pairs.length > MAX_PARSED.files || characters > MAX_PARSED.characters;
}

const withCaveat = (fate: Graded): Graded =>
  fate.state === 'stale' ? fate : { ...fate, caveats: [...(fate.caveats ?? []), { kind: 'definitions-not-compared' }] };

function gradeParsed(fate: Graded, parsed: Parsed): Graded {
  const intact = fate.state === 'stale' ? asMinorEdit(fate, parsed) : fate;
  if (intact === null) return fate;
  const all = causesOf(spanOf(intact.now), parsed);
  const causes = [
    ...new Map(all.map((cause) => [JSON.stringify([cause.kind, cause.name, cause.cited]), cause])).values(),
  ];
  return causes.length > 0 ? { ...intact, causes } : intact;
}

/** Null unless both versions parse at the excerpt. */
function changeOf({ old, now, span, definers }: Parsed, spanNow: Span): Change | null {
  const [before, after] = [offsetsOf(old.file, span), offsetsOf(now.file, spanNow)];
  if (!old.code?.parses(before) || !now.code?.parses(after)) return null;
  return { old: pieceOf(sourceOf(old, old.code), before), now: pieceOf(sourceOf(now, now.code), after), definers };
}

function causesOf(spanNow: Span, parsed: Parsed): Cause[] {
  const { old, now, span, hasLeftFile } = parsed;
  const texts = { old: pieceOf(old, offsetsOf(old.file, span)), now: pieceOf(now, offsetsOf(now.file, spanNow)) };
  const change = changeOf(parsed, spanNow);
  // An excerpt with no code in it is about its words.
  if (change && !edgesOf(change.old)) return [];
  if (old.path === now.path && old.file.text === now.file.text) return change ? nameCauses(change) : [];
  const byText = fileLineCauses(texts, hasLeftFile);
  if (!change) return [...byText, ...(hasLeftFile ? [] : headerCauses(texts)), ...laterKeyCauses(texts)];
  return [
    ...enclosingCauses(change, hasLeftFile),
    ...byText,
    ...exitCauses(change),
    ...orderCauses(change),
    ...overrideCauses(change),
    ...nameCauses(change),
  ];
}

function asMinorEdit({ successor, cited, caveats }: Stale<TextPlace>, parsed: Parsed): Intact<TextPlace> | null {
  const { now, span } = parsed;
  const edited = (spanNow: Span, minorEdits: MinorEdit[]): Intact<TextPlace> | null => {
    const place = { now: placeAt(now.path, spanNow), cited: citedOf(pieceOf(now, offsetsOf(now.file, spanNow))) };
    return minorEdits.length > 0 ? { state: 'reformatted', ...place, minorEdits, ...(caveats && { caveats }) } : null;
  };
  const bySuccessor = successor && edited(spanOf(successor), minorEditsAt(spanOf(successor), parsed));
  if (bySuccessor || !cited) return bySuccessor ?? null;
  // A rename can leave too few of its names for the successor to be evident.
  const around = {
    start: Math.max(1, cited.start_line - MARGIN),
    end: Math.min(now.file.lineCount, cited.end_line + MARGIN),
  };
  const near = changeOf(parsed, { unit: 'lines', ...around });
  const found = near && findEdited(near, span.unit === 'lines');
  const spanNow = found && spanOver(now.file, found, span.unit);
  const isReplacement =
    found && citedOf(found).start_line <= cited.end_line && citedOf(found).end_line >= cited.start_line;
  return spanNow && isReplacement ? edited(spanNow, minorEditsAt(spanNow, parsed)) : null;
}

function minorEditsAt(spanNow: Span, parsed: Parsed): MinorEdit[] {
  const change = changeOf(parsed, spanNow);
  const tokenised = (version: CodeFile, at: Span): Piece<Tokenised> =>
    pieceOf(
      { ...version, tokens: (change && version.code) || lineTokensOf(version.file) },
      offsetsOf(version.file, at),
    );
  if (differsOnlyInVersions(tokenised(parsed.old, parsed.span), tokenised(parsed.now, spanNow))) {
    return [{ kind: 'versions', names: [] }];
  }
  return change ? minorEditsOf(change) : [];
}
