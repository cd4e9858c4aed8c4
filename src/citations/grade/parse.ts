// Parses the files that the graders ask for.
import { languageOf } from '../../syntax/languages/index.js';
import type { Span } from '../cited-file.js';
import { type CodeFile, offsetsOf, parseCodeFile } from '../text/code-file.js';
import { firstWordOf } from './changed-names.js';
import { type Graded, gradeExcerpt } from './excerpt.js';
import { type ChangedNames, type FilePair, notCompared } from './files.js';
import { type Change, type Definers, type Pair, type Source, sourceOf, type TextFile } from './source.js';

/** The other files that are parsed for one citation, and their characters. */
const MAX_PARSED = { files: 100, characters: 4_000_000 };

export interface Material extends Pair<TextFile>, Pick<Change, 'isFolder'> {
  /** The excerpt's span in `old`. */
  span: Span;
  changedNames: ChangedNames;
  /** Both versions of its old file and of its new one, when those are two files. */
  ownFiles: FilePair[];
}

const parse = (text: TextFile): Promise<CodeFile> => parseCodeFile(text.path, text.file);

const sourceIn = (file: CodeFile | null): Source | null => (file?.code ? sourceOf(file, file.code) : null);

/** The graders ask for other files by a name. They are run again until each file that they ask for has been parsed. */
export async function parseAndGrade(fate: Graded, material: Material): Promise<Graded> {
  const { span, changedNames, ownFiles, isFolder } = material;
  const [old, now] = await Promise.all([parse(material.old), parse(material.now)]);
  // Where the file changed, the fate says itself that it does not parse.
  const isUnparsed = languageOf(old.path, old.file.text) && !old.code?.parses(offsetsOf(old.file, span));
  if (old.file === now.file && isUnparsed) return notCompared(fate);

  const asked = new Set<FilePair>();
  const parsed = new Map<FilePair, Pair<CodeFile | null>>();
  const definers: Definers = (name, isWanted) => {
    const others = changedNames
      ?.get(firstWordOf(name))
      ?.filter(({ path }) => !ownFiles.some((own) => own.path === path));
    return [...(others ?? []), ...ownFiles]
      .filter(({ path }) => isWanted(path))
      .flatMap((pair) => {
        asked.add(pair);
        const files = parsed.get(pair);
        return files ? { old: sourceIn(files.old), now: sourceIn(files.now) } : [];
      });
  };
  const hasLeftFile = ownFiles.some((pair) => pair.path === old.path && pair.now !== null);
  for (;;) {
    const graded = gradeExcerpt(fate, { old, now, span, definers, isFolder, hasLeftFile });
    if (changedNames === null || isTooMuch([...asked])) return notCompared(graded);
    const missing = [...asked].filter((pair) => !parsed.has(pair));
    if (missing.length === 0) {
      return [...parsed.values()].some((pair) => pair.old?.unparsed || pair.now?.unparsed)
        ? notCompared(graded)
        : graded;
    }
    for (const pair of missing)
      parsed.set(pair, { old: pair.old && (await parse(pair.old)), now: pair.now && (await parse(pair.now)) });
  }
}

function isTooMuch(pairs: FilePair[]): boolean {
  const sizes = pairs.flatMap(({ old, now }) => [old, now].map((text) => text?.file.text.length ?? 0));
  return pairs.length > MAX_PARSED.files || sizes.reduce((sum, size) => sum + size, 0) > MAX_PARSED.characters;
}
