import { formatNamed, PROSE_FORMATS } from '../formats/registry.js';
import type { NamedDocument } from '../model/format.js';
import type { Side } from '../model/side.js';
import { isUnrecognised, type Reading } from './reading.js';
import type { DocumentSide } from './side.js';

/**
 * Reads the files at these paths, and every document that they name, recursively. A fixture that is invalid on purpose
 * is left out, unless it is in `kept`.
 */
export async function discover(
  side: DocumentSide,
  paths: readonly string[],
  kept: ReadonlySet<string> = new Set(),
): Promise<Map<string, Reading>> {
  const found = new Map<string, Reading>();
  const isInvalidOnPurpose = new Map<string, boolean>();
  let next = await Promise.all(paths.map((path) => side.read(path)));

  while (next.length > 0) {
    for (const reading of next) found.set(reading.path, reading);
    const wanted = new Map<string, NamedDocument>();
    for (const named of (await Promise.all(next.map((reading) => namedBy(reading, side)))).flat()) {
      const { path, meantToBeInvalid = false } = named;
      isInvalidOnPurpose.set(path, meantToBeInvalid && isInvalidOnPurpose.get(path) !== false);
      const known = found.get(path);
      if ((known ? isUnrecognised(known) : side.has(path)) && !wanted.has(path)) wanted.set(path, named);
    }
    next = await Promise.all([...wanted.values()].map(({ path, format }) => side.read(path, formatNamed(format))));
  }

  for (const [path, isFixture] of isInvalidOnPurpose) if (isFixture && !kept.has(path)) found.delete(path);
  return found;
}

/** The paths of all documents of a side, prose included. */
export async function allPaths(side: Side): Promise<string[]> {
  return (
    await Promise.all([side.matchedPaths(), ...PROSE_FORMATS.map(({ format }) => side.prosePaths(format))])
  ).flat();
}

async function namedBy({ format, doc }: Reading, side: DocumentSide): Promise<NamedDocument[]> {
  return (format && doc && (await format.reader()).names?.(doc, side)) || [];
}
