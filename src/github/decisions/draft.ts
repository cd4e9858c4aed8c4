// Works out the reviews that a command would write, with the code of the command line's `accept` and `dismiss`.
import { linesIn, splitPlace } from '../../arguments/place.js';
import { openContext } from '../../authoring/context.js';
import { accept, type Decided, dismiss } from '../../authoring/decide/decide.js';
import { type ReadPlace, requestOf } from '../../authoring/decide/request.js';
import { CannotRun, messageOf } from '../../model/errors.js';
import { resolvePath } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import type { RepositoryApi } from '../api.js';
import { type RepositoryAccess, withRevisions } from '../revisions.js';
import { parseCommand } from './command.js';
import type { ReviewFile } from './commit.js';

export interface DraftRequest {
  head: string;
  /** The pull request's target branch. */
  target: string;
  /** What follows `/evidence`. */
  line: string;
  by: string;
}

/** Plain data, so that it can be handed to another process. */
export interface DraftJob extends RepositoryAccess {
  request: DraftRequest;
  files?: string[];
}

/** Its sentences quote no cited text. */
export interface Draft {
  files: ReviewFile[];
  decisions: string[];
  refusals: string[];
}

const fromRoot: ReadPlace = (typed) => {
  const { name, range } = splitPlace(typed);
  const path = resolvePath('', name);
  if (path === null) throw new CannotRun(`${quote(name)} is outside the repository. Give the path from its root.`);
  return { path, lines: range === undefined ? null : linesIn(range, name) };
};

export async function draftReviews(api: RepositoryApi, job: DraftJob): Promise<Draft | { failure: string }> {
  const { head, target, line, by } = job.request;
  try {
    const { name, args } = parseCommand(line);
    const request = { ...requestOf(args, fromRoot), by };
    const subject = { ...job, head, against: { kind: 'branch', name: target } } as const;
    const { decided, notes, files } = await withRevisions(api, subject, async ({ head, base, history }) => {
      const context = await openContext({ tree: head, head, base, history, files: job.files, now: new Date() });
      return (name === 'accept' ? accept : dismiss)(request, context);
    });
    const lineOf = ({ name, summary }: Decided): string => `${name}: ${summary}`;
    return {
      files: files.map(({ path, after }) => ({ path, contents: after?.toString('base64') ?? null })),
      decisions: [...decided.filter(({ outcome }) => outcome !== 'refused').map(lineOf), ...notes],
      refusals: decided.filter(({ outcome }) => outcome === 'refused').map(lineOf),
    };
  } catch (error) {
    return { failure: messageOf(error).replaceAll(job.token, '[redacted]') };
  }
}
