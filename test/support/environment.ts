import { inject } from 'vitest';
import { useGrammarsOf } from '../../src/syntax/grammar-folder.js';

useGrammarsOf(inject('product'));

// The machine's git settings, and the variables of a CI runner, must not decide a test.
for (const name of Object.keys(process.env)) {
  if (/^(?:GIT_|GITHUB_|INPUT_|RUNNER_)/.test(name)) delete process.env[name];
}
process.env.NODE_DISABLE_COMPILE_CACHE = '1';
process.env.GIT_CONFIG_NOSYSTEM = '1';
// Git knows this name on every system, and refuses what `os.devNull` is on Windows.
process.env.GIT_CONFIG_GLOBAL = '/dev/null';
// Git for Windows otherwise checks out a symlink as a plain file.
process.env.MSYS = 'winsymlinks:nativestrict';
