// Finds the pack for a file of cases, and the cases for a pack.

import { groupBy } from '../../../collections/groups.js';
import { rememberedWeakly } from '../../../collections/memo.js';
import type { Doc, FormatName } from '../../../model/document.js';
import type { Side } from '../../../model/side.js';
import { childPath, fileNameOf, folderOf, resolvePath } from '../../../text/paths.js';
import { byCodeUnit } from '../../../text/phrases.js';
import { CASES, PROJECT } from '../format-names.js';
import { type NamedFile, relativeTo } from '../named-file.js';
import { entriesOf, type ProjectEntry } from '../project/entries.js';
import type { Project } from '../project/project.schema.js';
import type { CaseGroup, Suite } from './suite.js';

/** A group of cases and the pack that they run against. */
export interface Binding {
  suite: Doc<Suite>;
  group: CaseGroup;
  pack: NamedFile;
  /** The entry of `jpack.json` that pairs them, if there is one. */
  entry?: ProjectEntry;
}

const MATRIX_SUFFIX = /\.matrix\.json$/i;
const PACK_SUFFIX = /\.pack\.json$/i;

const indexOf = (entries: readonly ProjectEntry[]) => ({
  byMatrix: groupBy(entries, ({ matrix }) => matrix?.path),
  byPack: groupBy(entries, ({ pack }) => pack.path),
});
const indexOfProject = rememberedWeakly((project: Doc<Project>) => indexOf(entriesOf(project)));
const indexOfSide = rememberedWeakly(async (side: Side) => indexOf((await side.documents(PROJECT)).flatMap(entriesOf)));

/**
 * The pack for each group of cases. Empty for a matrix that no project lists and that is not named `NAME.matrix.json`.
 */
export async function bindingsOfSuite(suite: Doc<Suite>, side: Side): Promise<Binding[]> {
  const { groups, suiteVersion } = suite.data;
  if (suiteVersion !== null)
    return groups.map((group) => ({ suite, group, pack: relativeTo(suite.path, group.pack ?? '') }));
  const entries = await entriesNaming(suite.path, side);
  if (entries.length > 0)
    return groups.flatMap((group) => entries.map((entry) => ({ suite, group, pack: entry.pack, entry })));
  if (!MATRIX_SUFFIX.test(suite.path)) return [];
  const path = await siblingPackOf(suite.path, side);
  return groups.map((group) => ({ suite, group, pack: { written: fileNameOf(path), path } }));
}

/** The patterns ignore case, so `A.MATRIX.JSON` goes with `A.PACK.JSON`. */
async function siblingPackOf(matrix: string, side: Side): Promise<string> {
  const usual = matrix.replace(MATRIX_SUFFIX, '.pack.json');
  if (side.tree.kind(usual) === 'file') return usual;
  return (await packsByUsualPath(side)).get(usual) ?? usual;
}

const packsByUsualPath = rememberedWeakly(async (side: Side) => {
  const packs = (await side.tree.paths()).filter((path) => PACK_SUFFIX.test(path));
  return new Map(packs.map((path) => [path.replace(PACK_SUFFIX, '.pack.json'), path]));
});

/** The entries of the nearest project that names the matrix: one above it, else any other. */
async function entriesNaming(matrix: string, side: Side): Promise<ProjectEntry[]> {
  for (const project of await projectsAbove(matrix, side)) {
    const entries = indexOfProject(project).byMatrix.get(matrix);
    if (entries) return entries;
  }
  const elsewhere = (await indexOfSide(side)).byMatrix.get(matrix) ?? [];
  return elsewhere.filter(({ project }) => project === elsewhere[0]?.project);
}

/** Nearest first. They are looked up by path, since the patterns of a run need not match them. */
async function projectsAbove(path: string, side: Side): Promise<Doc<Project>[]> {
  const candidates: string[] = [];
  for (let folder = path; folder !== ''; ) {
    folder = folderOf(folder);
    candidates.push(childPath(folder, 'jpack.json'));
  }
  return loadUsable(candidates, PROJECT, side);
}

const bindingsOfSide = rememberedWeakly(async (side: Side) => {
  const [matched, { byMatrix }] = await Promise.all([side.documents(CASES), indexOfSide(side)]);
  const known = new Set(matched.map(({ path }) => path));
  const unmatched = [...byMatrix.keys()].filter((path) => !known.has(path));
  const named = await loadUsable(unmatched, CASES, side);
  const suites = [...matched, ...named];
  const bindings = await Promise.all(suites.map((suite) => bindingsOfSuite(suite, side)));
  return {
    suites: new Set(suites.map(({ path }) => path)),
    byPack: groupBy(bindings.flat(), ({ pack }) => pack.path),
  };
});

/** All the cases of this pack on one side, by the path of their file. */
export async function bindingsOfPack(path: string, side: Side): Promise<Binding[]> {
  const [{ suites, byPack }, projects] = await Promise.all([bindingsOfSide(side), projectsAbove(path, side)]);
  const nearby = new Set([
    PACK_SUFFIX.test(path) ? path.replace(PACK_SUFFIX, '.matrix.json') : null,
    fileNameOf(folderOf(path)) === 'packs' ? resolvePath(folderOf(path), '../manifest.json') : null,
    ...projects.flatMap((project) => indexOfProject(project).byPack.get(path) ?? []).map(({ matrix }) => matrix?.path),
  ]);
  const unseen = [...nearby].filter((candidate) => candidate != null).filter((candidate) => !suites.has(candidate));
  const more = await Promise.all((await loadUsable(unseen, CASES, side)).map((suite) => bindingsOfSuite(suite, side)));
  const bindings = [...(byPack.get(path) ?? []), ...more.flat().filter(({ pack }) => pack.path === path)];
  return bindings.sort((a, b) => byCodeUnit(a.suite.path, b.suite.path));
}

/** Leaves out the files that are missing, refused or in another format. */
async function loadUsable<D>(paths: readonly string[], format: FormatName<D>, side: Side): Promise<Doc<D>[]> {
  const present = paths.filter((path) => side.tree.kind(path) === 'file');
  const loaded = await Promise.all(present.map((path) => side.load(path, format)));
  return loaded.filter((doc) => 'data' in doc);
}
