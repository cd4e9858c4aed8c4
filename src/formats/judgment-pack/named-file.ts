import { groupBy } from '../../collections/groups.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { Doc, FormatName, Unusable } from '../../model/document.js';
import type { Side } from '../../model/side.js';
import { fileNameOf, folderOf, resolvePath } from '../../text/paths.js';
import type { Suggester } from '../../text/suggest.js';

/** A path as a manifest or a project writes it. */
export interface NamedFile {
  written: string;
  /** Null when it is absolute or leaves the repository. */
  path: string | null;
}

/** These formats' paths are relative to the file that holds them, whatever `roots` says. */
export function relativeTo(holder: string, written: string): NamedFile {
  return { written, path: resolvePath(folderOf(holder), written) };
}

export async function loadNamed<D>({ path }: NamedFile, format: FormatName<D>, side: Side): Promise<Doc<D> | Unusable> {
  return path === null
    ? { unusable: 'is not a relative path inside the repository', cause: 'missing' }
    : side.load(path, format);
}

const namesByFolder = rememberedWeakly(async (side: Side) => {
  const folders = groupBy(await side.tree.paths(), folderOf);
  return new Map([...folders].map(([folder, paths]) => [folder, paths.map(fileNameOf)]));
});

export async function fileNamesIn(folder: string, side: Side): Promise<string[]> {
  return (await namesByFolder(side)).get(folder) ?? [];
}

/** A sentence, with its leading space, on how to make a named file usable. */
export async function remedyFor(
  file: NamedFile,
  { cause }: Unusable,
  side: Side,
  suggester: Suggester,
): Promise<string> {
  if (cause === 'refused') return ' Correct the errors that `evidence-check validate` names in it.';
  if (cause !== 'missing' || file.path === null) return ' Correct the path.';
  const neighbours = await fileNamesIn(folderOf(file.path), side);
  return suggester.didYouMean(fileNameOf(file.path), neighbours) || ' Correct the path, or add the file.';
}
