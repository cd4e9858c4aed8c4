// Computes the reviews that a command would write, with the same code as the command line.
import { isDeepStrictEqual } from 'node:util';
import { parseRange, splitPlace } from '../../arguments/place.js';
import { type AuthoringContext, openContext } from '../../authoring/context.js';
import { DECIDERS } from '../../authoring/decide/decide.js';
import type { Decided } from '../../authoring/decide/decision.js';
import { type ReadPlace, requestOf } from '../../authoring/decide/request.js';
import { CannotRun, messageOf } from '../../model/errors.js';
import { resolvePath } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import type { RepositoryApi } from '../api.js';
import { type RepositoryAccess, withRevisions } from '../revisions.js';
import { type DecisionCommand, parseCommands } from './command.js';
import type { ReviewFile } from './commit.js';

export interface DraftRequest {
  head: string;
  /** The pull request's target branch. */
  target: string;
  /** What follows each `/evidence`, one command a line. */
  line: string;
  by: string;
}

/** Plain data, so that it can be handed to another process. */
export interface DraftJob extends RepositoryAccess {
  request: DraftRequest;
  files?: string[];
}

/** The sentences never quote cited text, since they are posted as a comment. */
export interface ReviewDraft {
  files: ReviewFile[];
  decisions: string[];
  refusals: string[];
}

export interface DraftFailure {
  failure: string;
  /** The command itself failed, most often for a missing flag or an unknown id. */
  showUsage?: boolean;
}

const fromRoot: ReadPlace = (typed) => {
  const { name, range } = splitPlace(typed);
  const path = resolvePath('', name);
  if (path === null) throw new CannotRun(`${quote(name)} is outside the repository. Give the path from its root.`);
  return { path, lines: range === undefined ? null : parseRange(range, name) };
};

export async function draftReviews(api: RepositoryApi, job: DraftJob): Promise<ReviewDraft | DraftFailure> {
  const failureOf = (error: unknown): DraftFailure => ({
    failure: messageOf(error).replaceAll(job.token, '[redacted]'),
  });
  const { head, target } = job.request;
  const comparison = { ...job, head, against: { kind: 'branch', name: target } } as const;
  return withRevisions(api, comparison, async ({ head, base, history }) => {
    const context = await openContext({ tree: head, head, base, history, files: job.files, now: new Date() });
    return runCommands(job.request, context).catch((error: unknown) => ({ ...failureOf(error), showUsage: true }));
  }).catch(failureOf);
}

const isSweeping = ({ args }: DecisionCommand): boolean => args.has('all') || args.has('rule');

/** Each command reads the same head. One that names its ids comes before `--all` and `--rule`, which take the rest. */
async function runCommands({ line, by }: DraftRequest, context: AuthoringContext): Promise<ReviewDraft> {
  const commands = parseCommands(line).sort((a, b) => Number(isSweeping(a)) - Number(isSweeping(b)));
  const byName = new Map<string, Decided>();
  const notes: string[] = [];
  for (const command of commands) {
    const decisions = await DECIDERS[command.name]({ ...requestOf(command.args, fromRoot), by }, context);
    notes.push(...decisions.notes);
    for (const one of decisions.decided) {
      const earlier = byName.get(one.name);
      if (!earlier) byName.set(one.name, one);
      else if (!isSweeping(command) && !isDeepStrictEqual(earlier, one)) {
        throw new CannotRun(`Two commands decide about ${quote(one.name)}. Keep one.`);
      }
    }
  }
  const decided = [...byName.values()];
  const refusals = decided.filter(({ outcome }) => outcome === 'refused').map(lineOf);
  // Several commands go into one commit, or none does.
  if (commands.length > 1 && refusals.length > 0) return { files: [], decisions: [], refusals };
  const files = decided.flatMap(({ file }) => file ?? []);
  return {
    files: files.map(({ path, after }) => ({ path, contents: after?.toString('base64') ?? null })),
    decisions: [...decided.filter(({ outcome }) => outcome !== 'refused').map(lineOf), ...notes],
    refusals,
  };
}

/** The line is read on the pull request, so any command that it suggests is rewritten as a `/evidence` comment. */
function lineOf({ name, summary }: Decided): string {
  return `${name}: ${summary.replace(/`evidence-check (?=accept |dismiss |resolve )/g, '`/evidence ')}`;
}
