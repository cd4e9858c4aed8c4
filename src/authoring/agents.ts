// The section that `init --agents` adds to a repository's instructions for coding agents.

export const AGENTS_PATH = 'AGENTS.md';

const SECTION = `## Evidence Check

This repository keeps statements about its code, each with a citation. Keep them true.

- Before you edit, run \`evidence-check impact PATH…\` to see what rests on those files.
- After you edit, run \`evidence-check check\`. It shows each statement in doubt with its edit. Settle each one:
  - Still true: \`evidence-check accept ID --note "Why"\`
  - True once it says this: \`evidence-check accept ID --statement "What is true now"\`
  - Its evidence is now elsewhere: \`evidence-check accept ID --at PATH:START-END\`, or \`--at PATH#SYMBOL\`
  - It no longer exists: \`evidence-check drop ID\`
- Accept only what you have checked, and leave decisions about findings to a person. Commit what these commands write with the code.
`;

/** What to append to the file's text. Null when it has the section, or tells of the same commands in its own words. */
export function agentsAddition(text: string): string | null {
  if (text.includes('evidence-check impact')) return null;
  const gap = text === '' || /\n\r?\n$/.test(text) ? '' : text.endsWith('\n') ? '\n' : '\n\n';
  return (gap + SECTION).replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
}
