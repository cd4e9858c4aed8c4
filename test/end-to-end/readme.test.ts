// The README's walk-through, run as it is printed.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../../src/build/schemas.js';
import { folder } from '../support/repository.js';
import { productFile } from '../support/run.js';

test('leads to a stale citation, and then to its acceptance', () => {
  const [section] = readFileSync(join(PROJECT, 'README.md'), 'utf8').match(/## Your first stale citation.*?\n## /s);
  const steps = [...section.matchAll(/```sh\n(.*?)```/gs)].map((match) => match[1]);
  const prelude = `set -e
    export GIT_{AUTHOR,COMMITTER}_NAME=Tests GIT_{AUTHOR,COMMITTER}_EMAIL=tests@example.invalid
    evidence-check() { "${process.execPath}" "${productFile('cli.js')}" "$@"; }\n`;
  const script = prelude + steps.join('echo NEXT STEP\n');
  const printed = execFileSync('bash', ['-c', script], { cwd: folder(), encoding: 'utf8', stdio: 'pipe' });
  const [described, edited, accepted] = printed.split('NEXT STEP');
  expect(described).toContain('locked 1 citation');
  expect(edited).toMatch(/Large payments are refused.*evidence-check accept limit/s);
  expect(accepted).toMatch(/Finance raised the limit.*citation\/reaffirmed/s);
  expect(accepted).not.toContain('citation/stale');
});
