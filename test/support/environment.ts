import { devNull } from 'node:os';
import { inject } from 'vitest';
import { useGrammarsOf } from '../../src/syntax/grammar-folder.js';

useGrammarsOf(inject('product'));

// The machine's git settings, and the variables of a CI runner, must not decide a test.
for (const name of Object.keys(process.env)) {
  if (/^(?:GIT_|GITHUB_|INPUT_|RUNNER_)/.test(name)) delete process.env[name];
}
process.env.NODE_DISABLE_COMPILE_CACHE = '1';
process.env.GIT_CONFIG_NOSYSTEM = '1';
process.env.GIT_CONFIG_GLOBAL = devNull;
