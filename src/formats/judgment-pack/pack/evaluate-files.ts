// What the `evaluate` command prints for a pack and one input.
import { canonical } from '../../../json/canonical.js';
import { locate } from '../../../json/positions.js';
import type { JsonInput } from '../../../model/document.js';
import type { Problem } from '../../../model/problem.js';
import type { EvaluationInputs } from '../../../model/tools.js';
import { counted, safeText } from '../../../text/phrases.js';
import { compiledPack } from '../evaluator/compile.js';
import { evaluate } from '../evaluator/evaluate.js';
import { type EvaluationResult, evaluationError, isError } from '../evaluator/result.js';
import { withExactNumbers } from '../exact-numbers.js';
import { parsePack } from './parse.js';

const MAX_FAULTS_SHOWN = 100;

export async function evaluateFiles(inputs: EvaluationInputs): Promise<{ result: string; errors: string[] }> {
  const result = await resultOf(inputs);
  if (!isError(result)) return { result: canonical(result), errors: [] };
  const errors = result.detail.split('\n');
  if (result.class === 'unsupported-required-extension')
    errors.push('If your runtime supports it, add --supported-extension NAME.');
  return { result: canonical({ error: { class: result.class, phase: result.phase } }), errors };
}

/** Checks the inputs in the order in which the specification ranks their errors. */
async function resultOf({
  pack: packFile,
  facts,
  evidence,
  supportedExtensions,
}: EvaluationInputs): Promise<EvaluationResult> {
  const parsed = 'json' in packFile ? parsePack(packFile.json) : { data: undefined, problems: packFile.problems };
  if (!parsed.data) return evaluationError('pack-not-conformant', describeFaults(packFile, parsed.problems));
  if ('problems' in facts) return evaluationError('malformed-input', describeFaults(facts, facts.problems));
  if (evidence && 'problems' in evidence) {
    return evaluationError('malformed-input', describeFaults(evidence, evidence.problems));
  }
  const pack = compiledPack(parsed.data);
  return evaluate(pack, {
    facts: withExactNumbers(facts.json),
    evidenceAvailability: evidence?.json.value,
    supportedExtensions: pack.requiredExtensions.length > 0 ? await supportedExtensions() : [],
  });
}

function describeFaults(input: JsonInput, problems: readonly Problem[]): string {
  const shown = problems.slice(0, MAX_FAULTS_SHOWN);
  const places = 'json' in input ? locate(input.json, shown) : shown.map(({ position }) => position);
  const lines = shown.map(({ message }, at) => {
    const place = places[at] ? `:${places[at].line}:${places[at].column}` : '';
    return `${safeText(input.path, 200)}${place}: ${message}`;
  });
  if (problems.length > shown.length) lines.push(`And ${counted(problems.length - shown.length, 'more error')}.`);
  return lines.join('\n');
}
