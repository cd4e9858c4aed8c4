import { rememberedWeakly } from '../../../collections/memo.js';
import { pointerTo } from '../../../json/pointer.js';
import type { Doc, Unusable } from '../../../model/document.js';
import type { NamedDocument } from '../../../model/format.js';
import type { Problem, Verification } from '../../../model/problem.js';
import type { Unchecked } from '../../../model/report.js';
import type { Side } from '../../../model/side.js';
import { quote } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import { bindingsOfSuite } from '../cases/bindings.js';
import { type Suite, testsBrokenPack } from '../cases/suite.js';
import { CASES, PACK } from '../format-names.js';
import { loadNamed, type NamedFile, remedyFor } from '../named-file.js';
import { entriesOf, type ProjectEntry } from './entries.js';
import type { Project } from './project.schema.js';

type LoadedMatrix = Doc<Suite> | Unusable | null;

const loadMatrix = async ({ matrix }: ProjectEntry, side: Side): Promise<LoadedMatrix> =>
  matrix && loadNamed(matrix, CASES, side);

/** Many entries may name one matrix. */
const packsRunBy = rememberedWeakly((side: Side) =>
  rememberedWeakly(
    async (matrix: Doc<Suite>) => new Set((await bindingsOfSuite(matrix, side)).map(({ pack }) => pack.path)),
  ),
);

const onlyTestsBrokenPack = (matrix: LoadedMatrix): boolean =>
  matrix !== null && 'data' in matrix && matrix.data.groups.every(testsBrokenPack);

export async function documentsNamedBy(project: Doc<Project>, side: Side): Promise<NamedDocument[]> {
  const named = entriesOf(project).map(async (entry) => [
    {
      path: entry.pack.path,
      format: PACK,
      meantToBeInvalid: onlyTestsBrokenPack(await loadMatrix(entry, side)),
    },
    { path: entry.matrix?.path, format: CASES },
  ]);
  return (await Promise.all(named)).flat().flatMap(({ path, ...rest }) => (path ? [{ path, ...rest }] : []));
}

export async function verifyProject(project: Doc<Project>, side: Side): Promise<Verification> {
  const suggester = new Suggester();
  const verifications = await Promise.all(entriesOf(project).map((entry) => verifyEntry(entry, side, suggester)));
  return {
    problems: verifications.flatMap(({ problems }) => problems),
    unchecked: verifications.flatMap(({ unchecked }) => unchecked).concat(unreadMembers(project)),
  };
}

async function verifyEntry(entry: ProjectEntry, side: Side, suggester: Suggester): Promise<Verification> {
  const [pack, matrix] = await Promise.all([loadNamed(entry.pack, PACK, side), loadMatrix(entry, side)]);
  const { expectedVersion } = entry.declaration;
  const problems: Problem[] = [];
  const unchecked: Unchecked[] = [];
  const report = (rule: string, member: string, message: string): void => {
    const fault = { item: entry.pointer, part: member };
    problems.push({ rule, message, pointer: `${entry.pointer}/${member}`, identity: `id:${entry.name}`, fault });
  };
  const reportUnusable = async (noun: 'pack' | 'matrix', fault: Unusable): Promise<void> => {
    const file = entry[noun] as NamedFile;
    const remedy = await remedyFor(file, fault, side, suggester);
    const member = noun === 'pack' ? 'path' : noun;
    report('reference/unusable', member, `The ${noun} ${quote(file.written)} ${fault.unusable}.${remedy}`);
  };

  if ('cause' in pack) {
    if (pack.cause === 'missing' || !onlyTestsBrokenPack(matrix)) await reportUnusable('pack', pack);
    const reason = 'The pin was not checked, since its pack cannot be read.';
    if (expectedVersion !== undefined) unchecked.push({ pointer: `${entry.pointer}/expectedVersion`, reason });
  } else if (expectedVersion !== undefined && expectedVersion !== pack.data.version) {
    const message = `${quote(entry.name)} is pinned to version ${quote(expectedVersion)}, but ${quote(pack.path)} is at ${quote(pack.data.version)}. Set "expectedVersion" to that, or restore the pinned pack.`;
    report('pack/version-pin', 'expectedVersion', message);
  }

  if (matrix && 'cause' in matrix) await reportUnusable('matrix', matrix);
  else if (matrix && !(await packsRunBy(side)(matrix)).has(entry.pack.path)) {
    const reason = `${quote(matrix.path)} was not run against this pack: its own rows, or a nearer project, name another.`;
    unchecked.push({ pointer: `${entry.pointer}/matrix`, reason });
  }
  return { problems, unchecked };
}

/** Graphs, and members that look like a misspelling of one that is read. Other members only describe. */
export function unreadMembers(project: Doc<Project>): Unchecked[] {
  const suggester = new Suggester();
  const misspelt = entriesOf(project).flatMap(({ declaration, pointer }) => {
    const absent = ['matrix', 'expectedVersion'].filter((member) => !(member in declaration));
    return Object.keys(declaration).flatMap((member) => {
      const hint = suggester.didYouMean(member, absent);
      return hint
        ? [{ pointer: pointerTo(pointer, member), reason: `The member ${quote(member)} is not read.${hint}` }]
        : [];
    });
  });
  const graphs = { pointer: '/graphs', reason: 'Graphs are an experiment of the reference runtime, and are not run.' };
  return project.data.graphs === undefined ? misspelt : [graphs, ...misspelt];
}
