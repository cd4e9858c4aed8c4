// Parses the files that the graders ask for.
import type { Snapshot } from '../../model/snapshot.js';
import { languageOf } from '../../syntax/languages/index.js';
import type { Span } from '../cited-file.js';
import { charactersIn, type FilePair, readPair, type TextFile } from '../text/changed-files.js';
import { type CodeFile, offsetsOf, parseCodeFile } from '../text/code-file.js';
import { allOf, isSame } from '../text/token-search.js';
import { firstWordOf } from './changed-names.js';
import { type Graded, gradeExcerpt } from './excerpt.js';
import { type ChangedNames, mayUse, notCompared } from './files.js';
import { type Change, type Definers, type Pair, type Source, sourceOf } from './source.js';

/** The other files that are parsed for one citation, and their characters. */
const MAX_PARSED = { files: 100, characters: 4_000_000 };

interface Material extends Pair<TextFile> {
  trees: Pair<Snapshot>;
  /** The excerpt's span in `old`. */
  span: Span;
  symbol?: string;
  changedNames: ChangedNames;
  /** Both versions of its old file and of its new one, when those are two files. */
  ownFiles: FilePair[];
}

const parse = (text: TextFile): Promise<CodeFile> => parseCodeFile(text.path, text.file);

const hasSameCode = ({ path, code }: CodeFile, now: CodeFile): boolean =>
  path === now.path && !!code && !!now.code && !code.hasErrors && isSame(code, allOf(code), now.code, allOf(now.code));

const sourceIn = (file: CodeFile | null): Source | null => (file?.code ? sourceOf(file, file.code) : null);

/** The graders ask for other files as they go. They are run again until each file that they ask for has been parsed. */
export async function parseAndGrade(fate: Graded, material: Material): Promise<Graded> {
  const { span, symbol, changedNames, ownFiles, trees } = material;
  const [old, now] = await Promise.all([parse(material.old), parse(material.now)]);
  // Where the file changed, the fate says itself that it does not parse.
  const isUnparsed = languageOf(old.path, old.file.text) && !old.code?.parses(offsetsOf(old.file, span));
  if (old.file === now.file && isUnparsed) return notCompared(fate);
  // A file that was only reformatted is as good as untouched.
  const isQuiet = fate.state !== 'stale' && changedNames !== null && hasSameCode(old, now);
  if (isQuiet && !mayUse(old.file, old.file.excerpt(span) ?? '', changedNames)) return fate;

  const asked = new Set<string>();
  const parsed = new Map<string, Pair<CodeFile | null>>();
  const ask = (path: string): Pair<Source | null> | undefined => {
    asked.add(path);
    const files = parsed.get(path);
    return files && { old: sourceIn(files.old), now: sourceIn(files.now) };
  };
  const definers: Definers = (name, isWanted) => {
    const pairs = [...(changedNames?.().get(firstWordOf(name)) ?? []), ...ownFiles];
    return [...new Set(pairs.map(({ path }) => path))].filter(isWanted).flatMap((path) => ask(path) ?? []);
  };
  const sourceAt: Change['sourceAt'] = (path, side) => (trees[side].kind(path) === 'file' && ask(path)?.[side]) || null;
  const isFolder = (path: string): boolean => trees.now.kind(path) === 'directory';
  const hasLeftFile = ownFiles.some((pair) => pair.path === old.path && pair.now !== null);
  for (;;) {
    const graded = gradeExcerpt(fate, { old, now, span, symbol, definers, sourceAt, isFolder, hasLeftFile });
    if (changedNames === null || asked.size > MAX_PARSED.files) return notCompared(graded);
    if (asked.size === parsed.size) {
      const isComplete = [...parsed.values()].every((pair) => !pair.old?.unparsed && !pair.now?.unparsed);
      return isComplete ? graded : notCompared(graded);
    }
    const pairs = await Promise.all([...asked].map((path) => readPair(trees.old, trees.now, path)));
    if (charactersIn(pairs) > MAX_PARSED.characters) return notCompared(graded);
    for (const pair of pairs)
      parsed.set(pair.path, { old: pair.old && (await parse(pair.old)), now: pair.now && (await parse(pair.now)) });
  }
}
