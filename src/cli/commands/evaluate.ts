import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { compiled } from '../../formats/judgment-pack/evaluator/compile.js';
import { evaluate } from '../../formats/judgment-pack/evaluator/evaluate.js';
import { evaluationError, isError, type Result } from '../../formats/judgment-pack/evaluator/result.js';
import { withExactNumbers } from '../../formats/judgment-pack/exact-numbers.js';
import { parsePack } from '../../formats/judgment-pack/pack/parse.js';
import { canonical } from '../../json/canonical.js';
import { type JsonRead, parseJson, TOO_LARGE } from '../../json/parse.js';
import { locate } from '../../json/positions.js';
import { CannotRun } from '../../model/errors.js';
import type { Problem } from '../../model/problem.js';
import { counted, quote, safeText } from '../../text/phrases.js';
import { plainText } from '../../text/plain.js';
import type { Run, Terminal } from '../command.js';
import { readInput } from '../files.js';

const MAX_FAULTS_SHOWN = 100;

type Input = JsonRead & { path: string };

export const run: Run = async (args, terminal) => {
  const evidencePath = args.value('evidence');
  const pack = readJson(args.operands[0] as string, terminal);
  const facts = readJson(args.value('facts') as string, terminal);
  const evidence = evidencePath === undefined ? null : readJson(evidencePath, terminal);
  const given = args.values('supported-extension');

  const result = await resultOf(pack, facts, evidence, async () => (given.length > 0 ? given : configured(terminal)));
  if (!isError(result)) {
    terminal.print(`${canonical(result)}\n`);
    return 0;
  }
  terminal.print(`${canonical({ error: { class: result.class, phase: result.phase } })}\n`);
  for (const line of result.detail.split('\n')) terminal.warn(`${plainText(line)}\n`);
  if (result.class === 'unsupported-required-extension') {
    terminal.warn('If your runtime supports it, add --supported-extension NAME.\n');
  }
  return 1;
};

function readJson(path: string, terminal: Terminal): Input {
  if (/^(?:-$|\s*\{)/.test(path) && !existsSync(resolve(terminal.cwd, path))) {
    throw new CannotRun(`There is no file ${quote(path)}. Put the JSON in a file, or pipe it in and name /dev/stdin.`);
  }
  const read = readInput(path, terminal);
  return { path, ...('bytes' in read ? parseJson(read.bytes) : { problems: [TOO_LARGE] }) };
}

/** Admits the inputs in the order of the error classes. */
async function resultOf(
  packFile: Input,
  facts: Input,
  evidence: Input | null,
  supportedExtensions: () => Promise<readonly string[]>,
): Promise<Result> {
  const parsed = 'json' in packFile ? parsePack(packFile.json) : { data: undefined, problems: packFile.problems };
  if (!parsed.data) return evaluationError('pack-not-conformant', describeFaults(packFile, parsed.problems));
  if ('problems' in facts) return evaluationError('malformed-input', describeFaults(facts, facts.problems));
  if (evidence && 'problems' in evidence) {
    return evaluationError('malformed-input', describeFaults(evidence, evidence.problems));
  }
  const pack = compiled(parsed.data);
  return evaluate(pack, {
    facts: withExactNumbers(facts.json),
    evidenceAvailability: evidence?.json.value,
    supportedExtensions: pack.requiredExtensions.length > 0 ? await supportedExtensions() : [],
  });
}

/** Loaded late, since few packs require an extension. */
async function configured(terminal: Terminal): Promise<readonly string[]> {
  const [{ inWorkspace }, { openSide }] = await Promise.all([
    import('../workspace.js'),
    import('../../check/audit.js'),
  ]);
  return inWorkspace(terminal, async ({ tree, history }) => {
    const { side } = await openSide({ tree, history });
    return side.settings.supported_extensions ?? [];
  });
}

function describeFaults(input: Input, problems: readonly Problem[]): string {
  const shown = problems.slice(0, MAX_FAULTS_SHOWN);
  const places = 'json' in input ? locate(input.json, shown) : shown.map(({ position }) => position);
  const lines = shown.map(({ message }, at) => {
    const place = places[at] ? `:${places[at].line}:${places[at].column}` : '';
    return `${safeText(input.path, 200)}${place}: ${message}`;
  });
  if (problems.length > shown.length) lines.push(`And ${counted(problems.length - shown.length, 'more error')}.`);
  return lines.join('\n');
}
