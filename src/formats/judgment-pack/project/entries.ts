import { pointerTo } from '../../../json/pointer.js';
import type { Doc } from '../../../model/document.js';
import { byCodeUnit } from '../../../text/phrases.js';
import { type NamedFile, relativeTo } from '../named-file.js';
import type { Declaration, Project } from './project.schema.js';

/** One member of a project's `packs`. */
export interface ProjectEntry {
  /** The path of the project file. */
  project: string;
  name: string;
  pointer: string;
  declaration: Declaration;
  pack: NamedFile;
  matrix: NamedFile | null;
}

/** By name, since the order of members means nothing. */
export function entriesOf({ path, data }: Doc<Project>): ProjectEntry[] {
  return Object.entries(data.packs)
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([name, declaration]) => ({
      project: path,
      name,
      pointer: pointerTo('/packs', name),
      declaration,
      pack: relativeTo(path, declaration.path),
      matrix: declaration.matrix === undefined ? null : relativeTo(path, declaration.matrix),
    }));
}
