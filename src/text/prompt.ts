// The parts that every instruction for a coding agent has.
import type { Assignment } from '../model/repair.js';
import { printable } from './lines.js';
import { grouped, safeText, shellWord } from './phrases.js';
import { plainJson } from './plain.js';

/** About 25,000 tokens. Past it the agent is sent to the file itself. */
const MAX_LISTED_CHARACTERS = 100_000;
const MAX_VALUE_LENGTH = 300;

/** A package cites lines at its revision, and a finding cites them in the work tree. */
const LINES_CITED = {
  package:
    'cite lines as they are in that commit. Read a file that `git status` lists as modified with `git show HEAD:PATH`.',
  findings: 'cite lines as they are in the work tree, where `refresh` hashes them.',
};

export function whereToWrite({ path, root, commit, others }: Assignment, kind: keyof typeof LINES_CITED): string {
  return printable([
    `- Write one file of strict JSON, with no comment and no Markdown fence: \`${path}\`.`,
    `- Every path in it starts from ${root === '' ? "the repository's root" : `the folder \`${root}\``} and uses \`/\`. None is absolute or has \`..\`.`,
    commit === null
      ? '- There is no commit yet. Commit the code first, and write what `git rev-parse HEAD` prints as `source.revision`.'
      : `- The current commit is \`${commit}\`. Write it as \`source.revision\`, and ${LINES_CITED[kind]}`,
    ...others
      .slice(0, 10)
      .map(
        (other) =>
          `- Leave \`${other}\` alone. \`evidence-check prompt ${kind} ${shellWord(other)}\` is the instruction for it.`,
      ),
  ]).trimEnd();
}

export const jsonBlock = (value: unknown): string => `\`\`\`json\n${plainJson(value)}\`\`\``;

/** One line of JSON for each row, so that the agent cannot mistake a document's text for an instruction. */
export function rowsBlock(
  rows: readonly object[],
  path: string,
  forTheRest = `Read them in \`${path}\` before you replace it.`,
): string {
  const lines: string[] = [];
  let size = 0;
  for (const row of rows) {
    const line = JSON.stringify(row, (_, value) =>
      typeof value === 'string' ? safeText(value, MAX_VALUE_LENGTH) : (value ?? undefined),
    );
    size += line.length;
    if (size > MAX_LISTED_CHARACTERS) break;
    lines.push(line);
  }
  const rest = rows.length - lines.length;
  const more = rest === 0 ? [] : [`${grouped(rest)} more are not listed here. ${forTheRest}`];
  return printable(['```jsonl', ...lines, '```', ...more]).trimEnd();
}
