import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import type { Suggester } from '../../../text/suggest.js';
import type { CompiledPack } from '../evaluator/compile.js';
import { describeDisposition, type EvaluationResult, isError, sameDisposition } from '../evaluator/result.js';
import { whyIllegal } from './legality.js';
import type { Case } from './suite.js';
import type { Row } from './suite.schema.js';

/** What a case was run against. */
interface TestedPack {
  path: string;
  /** Null when the pack does not conform. */
  pack: CompiledPack | null;
  /** The `Fault.part`. It differs for each pack when a project runs one case against several. */
  part: string;
}

type HandoffTarget = { kind: string; name: string } | null;

/** An illegal expectation fails too, but it is one mistake and gets one problem. */
export function judgeCase(
  testCase: Case,
  result: EvaluationResult,
  tested: TestedPack,
  suggester: Suggester,
): Problem | null {
  const { row } = testCase;
  const { pack, path } = tested;
  if (row.expectedHandoffTarget !== undefined && pack?.source.escalation?.routes) {
    const text = `${describeTarget(row.expectedHandoffTarget)}, but ${quote(path)} has routes in place of one target. Remove "expectedHandoffTarget"; the disposition's "routes" say where it goes.`;
    return caseProblem('case/mismatch', testCase, tested, text);
  }
  const difference = resultDifference(row, result) ?? targetDifference(row, result, pack);
  // An expectation that matches the evaluator's result must be legal.
  if (!difference) return null;
  const illegal = pack && row.expectedDisposition && whyIllegal(row.expectedDisposition, pack, suggester);
  if (illegal) {
    const text = `a disposition that ${quote(path)} cannot give. ${illegal}`;
    return caseProblem('case/illegal', testCase, tested, text);
  }
  const cause = isError(result) ? ` ${result.detail}` : '';
  const remedy =
    isError(result) && result.class === 'unsupported-required-extension'
      ? 'If the case is meant to support it, add it to the row\'s own "supportedExtensions".'
      : 'Correct the pack or the case, whichever is wrong.';
  const text = `${difference.expected}, but ${quote(path)} gives ${difference.actual}.${cause} ${remedy}`;
  return caseProblem('case/mismatch', testCase, tested, text);
}

function caseProblem(rule: string, { row, at }: Case, { part }: TestedPack, expected: string): Problem {
  return {
    rule,
    message: `Case ${quote(row.id)} expects ${expected}`,
    pointer: rule === 'case/illegal' ? `/cases/${at}/expectedDisposition` : `/cases/${at}`,
    identity: `id:${row.id}`,
    fault: { item: `cases/${row.id}`, part },
  };
}

interface Mismatch {
  expected: string;
  actual: string;
}

function resultDifference(row: Row, result: EvaluationResult): Mismatch | null {
  const { expectedDisposition: disposition, expectedErrorClass: errorClass = '', expectedErrorPhase: phase } = row;
  const matches = isError(result)
    ? result.class === errorClass && result.phase === (phase ?? result.phase)
    : disposition !== undefined && sameDisposition(result, disposition);
  if (matches) return null;
  return {
    expected: disposition ? describeDisposition(disposition) : describeError(errorClass, phase),
    actual: isError(result) ? describeError(result.class, result.phase) : describeDisposition(result),
  };
}

function describeError(errorClass: string, phase: string | undefined): string {
  return `the error ${quote(errorClass)}${phase ? ` in ${phase}` : ''}`;
}

function targetDifference(
  { expectedHandoffTarget: expected }: Row,
  result: EvaluationResult,
  pack: CompiledPack | null,
): Mismatch | null {
  if (expected === undefined || isError(result)) return null;
  const actual = result.handoff.state === 'requested' ? (pack?.source.escalation?.target ?? null) : null;
  if (expected?.kind === actual?.kind && expected?.name === actual?.name) return null;
  return { expected: describeTarget(expected), actual: describeTarget(actual) };
}

function describeTarget(target: HandoffTarget): string {
  return target ? `the handoff target ${quote(target.name)} of kind ${quote(target.kind)}` : 'no handoff target';
}
