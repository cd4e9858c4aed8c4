import { DECISIONS } from '../../arguments/decisions.js';
import { flagOf } from '../../arguments/usage.js';
import { markdownCode, markdownSentence } from '../../render/markdown-text.js';
import { grouped, safeText, shellWord } from '../../text/phrases.js';
import type { RepositoryApi } from '../api.js';
import { upsertComment } from '../comment.js';
import { fitBytes } from '../limits.js';
import { shortHash } from '../short-hash.js';
import type { DecisionResult } from './decide.js';
import type { DecisionRequest } from './request.js';

const MAX_LISTED = 20;
const MAX_SENTENCE_LENGTH = 600;
const MAX_COMMAND_LENGTH = 4000;

/**
 * Posts one reply, however often the request is delivered. An earlier reply is replaced only if this one reports a
 * commit.
 */
export function reply(api: RepositoryApi, request: DecisionRequest, answer: DecisionResult): Promise<void> {
  const { pullRequest, sender, line, source } = request;
  const id = 'comment' in source ? `comment ${source.comment}` : `run ${source.checkRun}`;
  const key = shortHash(`${id} ${sender} ${line}`);
  const render = (maxBytes: number): string => fitBytes(renderReply(request, answer), maxBytes);
  const replace = answer.outcome === 'committed';
  return upsertComment(api, { pullRequest, marker: `evidence-check-reply: ${key}`, render, replace });
}

export function renderReply({ sender }: DecisionRequest, answer: DecisionResult): string {
  return `@${sender} ${paragraphsOf(answer).join('\n\n')}\n`;
}

function paragraphsOf(answer: DecisionResult): string[] {
  switch (answer.outcome) {
    case 'not-a-writer':
      // The sender's text is not repeated: another bot might obey a command that appears in our comment.
      return [
        'Nothing was committed: only someone with write permission on this repository can decide here.',
        'To propose it, run the command in a clone, with `evidence-check` in place of `/evidence`, and push the review.',
      ];
    case 'not-understood':
      return [`Nothing was committed. ${sentence(answer.reason)}`, usage()];
    case 'failed':
      return [
        `The command could not be finished: ${sentence(answer.reason)}`,
        'If the branch has no new commit, comment again.',
      ];
    case 'refused': {
      const commands = answer.commands.map((words) => ['evidence-check', ...words].map(shellWord).join(' '));
      const command = safeText(commands.join(' && '), MAX_COMMAND_LENGTH);
      return [
        `Nothing was committed. ${sentence(answer.reason)}`,
        `In a clone of the branch, you can run ${markdownCode(command)}, then commit and push the review.`,
      ];
    }
    default: {
      const opening = {
        committed: `Recorded in ${answer.pull.head}.`,
        unchanged:
          answer.refusals.length > 0
            ? 'Nothing was committed.'
            : `Nothing is left to record: ${answer.pull.head} has this decision already, or needs none.`,
        'dry-run': 'Nothing was committed, since this is a dry run.',
      }[answer.outcome];
      const refusals = answer.refusals.length > 0 ? ['Not recorded:', ...list(answer.refusals)] : [];
      return [opening, ...list(answer.decisions), ...refusals, ...(answer.next ? [answer.next] : [])];
    }
  }
}

const sentence = (text: string): string => markdownSentence(safeText(text, MAX_SENTENCE_LENGTH));

function list(lines: readonly string[]): string[] {
  const items = lines.slice(0, MAX_LISTED).map(sentence);
  if (lines.length > MAX_LISTED) items.push(`… and ${grouped(lines.length - MAX_LISTED)} more`);
  return items.length > 0 ? [items.map((item) => `- ${item}`).join('\n')] : [];
}

function usage(): string {
  const lines = Object.entries(DECISIONS).map(([name, { operands, options }]) => {
    const flags = Object.entries(options).map(([flag, option]) => `[${flagOf(flag, option)}]`);
    return ['/evidence', name, operands, ...flags].join(' ');
  });
  return `Usage, one command a line, at the start of a new comment:\n\n\`\`\`text\n${lines.join('\n')}\n\`\`\``;
}
