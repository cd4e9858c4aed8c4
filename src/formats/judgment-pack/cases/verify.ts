import type { Doc, Unusable } from '../../../model/document.js';
import type { NamedDocument } from '../../../model/format.js';
import type { Problem, Verification } from '../../../model/problem.js';
import type { Side, VerifyContext } from '../../../model/side.js';
import { counted, quote } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import { compiledPack } from '../evaluator/compile.js';
import { evaluationError } from '../evaluator/result.js';
import { PACK, PROJECT } from '../format-names.js';
import { loadNamed, remedyFor } from '../named-file.js';
import type { Pack } from '../pack/pack.schema.js';
import { type Binding, bindingsOfSuite } from './bindings.js';
import { unusedFixtures } from './fixtures.js';
import { judgeCase } from './judge.js';
import { runCases } from './run.js';
import { type Case, expectsBrokenPack, type Suite, testsBrokenPack } from './suite.js';
import { ofNewerPack, uncheckedCites } from './unchecked.js';

interface LoadedBinding extends Binding {
  loaded: Doc<Pack> | Unusable;
  /** The cases that cannot be run because their pack is missing or refused. */
  withoutUsablePack: Case[];
}

const BROKEN_PACK = evaluationError('pack-not-conformant', 'The pack is refused.');

async function loadPacks(suite: Doc<Suite>, side: Side): Promise<LoadedBinding[]> {
  return Promise.all(
    (await bindingsOfSuite(suite, side)).map(async (binding) => {
      const loaded = await loadNamed(binding.pack, PACK, side);
      const needsPack = (testCase: Case): boolean =>
        'cause' in loaded && (loaded.cause === 'missing' || !expectsBrokenPack(testCase));
      return { ...binding, loaded, withoutUsablePack: binding.group.cases.filter(needsPack) };
    }),
  );
}

/** Includes a project whose pack is unusable, because that problem is reported in the project file. */
export async function documentsNamedBy(suite: Doc<Suite>, side: Side): Promise<NamedDocument[]> {
  return (await loadPacks(suite, side)).flatMap(({ pack: { path }, group, entry, withoutUsablePack }) => [
    ...(path === null ? [] : [{ path, format: PACK, meantToBeInvalid: testsBrokenPack(group) }]),
    ...(entry && withoutUsablePack.length > 0 ? [{ path: entry.project, format: PROJECT }] : []),
  ]);
}

export async function verifySuite(suite: Doc<Suite>, { side, change }: VerifyContext<Suite>): Promise<Verification> {
  const [bindings, unused] = await Promise.all([loadPacks(suite, side), unusedFixtures(suite, side)]);
  const isManifest = suite.data.suiteVersion !== null;
  if (bindings.length === 0 && !isManifest) return withoutPack();
  const suggester = new Suggester();
  const earlier = change?.before && !isManifest ? await bindingsOfSuite(change.before, change.base) : [];
  const parts = isManifest ? [] : partsOf(bindings, earlier);
  const verifications = await Promise.all(
    bindings.map((binding, at) => verifyBinding(binding, parts[at] ?? 'result', side, suggester)),
  );
  const refused = bindings.filter(({ loaded }) => 'cause' in loaded && loaded.cause === 'refused');
  return {
    problems: verifications.flatMap(({ problems }) => problems).concat(unused),
    unchecked: [
      ...verifications.flatMap(({ unchecked }) => unchecked),
      ...(await Promise.all(refused.map((binding) => ofNewerPack(binding, side)))).flat(),
      ...uncheckedCites(suite.data),
    ],
  };
}

/**
 * The `Fault.part` for each pack that a matrix is run against. A pack keeps the number that it had at the base, matched
 * by entry name or else by path, so that adding, removing or renaming entries does not make an old failure look new.
 */
function partsOf(bindings: readonly Binding[], earlier: readonly Binding[]): string[] {
  const byEntry = new Map(earlier.map(({ entry }, at) => [entry?.name, at]));
  const byPath = new Map(earlier.map(({ pack }, at) => [pack.path, at]));
  const isSameList = earlier.length === 0 || (earlier.length === 1 && bindings.length === 1);
  const taken = new Set(bindings.map(({ entry }) => byEntry.get(entry?.name)));
  return bindings.map(({ entry, pack }, at) => {
    const renamed = taken.has(byPath.get(pack.path)) ? undefined : byPath.get(pack.path);
    const place = isSameList ? at : (byEntry.get(entry?.name) ?? renamed ?? earlier.length + at);
    return place === 0 ? 'result' : `result ${place}`;
  });
}

async function verifyBinding(
  binding: LoadedBinding,
  part: string,
  side: Side,
  suggester: Suggester,
): Promise<Verification> {
  const { group, loaded, withoutUsablePack } = binding;
  const path = binding.pack.path ?? binding.pack.written;
  const pack = 'data' in loaded ? compiledPack(loaded.data) : null;
  const skipped = new Set(withoutUsablePack);
  const cases = skipped.size === 0 ? group.cases : group.cases.filter((testCase) => !skipped.has(testCase));
  const results = pack ? runCases(group, pack.source).results : cases.map(() => BROKEN_PACK);
  const against = { path, pack, part };
  const problems: Problem[] = [];
  results.forEach((result, at) => {
    const problem = judgeCase(cases[at] as Case, result, against, suggester);
    if (problem) problems.push(problem);
  });

  const notRun = pack ? cases.slice(results.length) : withoutUsablePack;
  if (notRun[0] === undefined) return { problems, unchecked: [] };
  const pointer = group.pack === null ? '/cases' : `/cases/${notRun[0].at}/pack`;
  const count = counted(notRun.length, 'case was', 'cases were');
  if ('data' in loaded) {
    const reason = `${count} not run against ${quote(path)}: the file is over the limit on work. Split it.`;
    return { problems, unchecked: [{ pointer, reason }] };
  }
  const reason = `The pack ${quote(path)} ${loaded.unusable}, so ${count} not run.`;
  if (!binding.entry) {
    const isOrphan = group.pack === null && loaded.cause === 'missing';
    const remedy = isOrphan
      ? ' Add it, or name the matrix and its pack in a valid jpack.json.'
      : await remedyFor(binding.pack, loaded, side, suggester);
    problems.push(unusable(reason + remedy, pointer, group.pack));
  }
  return { problems, unchecked: [{ pointer, reason }] };
}

function withoutPack(): Verification {
  const reason = 'No pack is known for this matrix, so its cases were not run.';
  const remedy = 'Name it in a valid jpack.json, or call it NAME.matrix.json beside NAME.pack.json.';
  return { problems: [unusable(`${reason} ${remedy}`, '/cases', null)], unchecked: [{ pointer: '/cases', reason }] };
}

function unusable(message: string, pointer: string, written: string | null): Problem {
  return { rule: 'reference/unusable', message, pointer, fault: { item: 'pack', part: written ?? '' } };
}
