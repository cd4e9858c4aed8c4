import type { Doc, Format, Side, Unusable } from '../../model/format.js';
import { folderOf, resolvePath } from '../../text/paths.js';

/** A path as a manifest or a project writes it. */
export interface NamedFile {
  written: string;
  /** Null when it is absolute or leaves the repository. */
  path: string | null;
}

/** These formats' paths start at the file that holds them, whatever `roots` says. */
export function namedFrom(holder: string, written: string): NamedFile {
  return { written, path: resolvePath(folderOf(holder), written) };
}

export async function loadNamed<D>({ path }: NamedFile, format: Format<D>, side: Side): Promise<Doc<D> | Unusable> {
  return path === null
    ? { unusable: 'is not a relative path inside the repository', cause: 'missing' }
    : side.load(path, format);
}

export function remedyFor({ cause }: Unusable): string {
  return cause === 'refused'
    ? 'Correct the errors that `evidence-check validate` names in it.'
    : 'Correct the path, or add the file.';
}
