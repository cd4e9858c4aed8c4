// Builds `dist/`. One bundle serves the command line, the Action and the bot; each loads only its own chunks.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignChunks } from './chunks.js';
import { compacted } from './compact.js';
import { addGrammars } from './grammars.js';
import { completeBundle } from './launchers.js';
import { PROJECT } from './schemas.js';

const source = join(PROJECT, 'src');
const compiled = join(PROJECT, '.compiled');
const dist = join(PROJECT, 'dist');

function run(tool: string, ...args: string[]): void {
  execFileSync(process.execPath, [join(PROJECT, 'node_modules', tool), ...args], { cwd: PROJECT, stdio: 'inherit' });
}

/** Every run reads this file, and one character outside ASCII nearly doubles the time that takes. */
function escapeToAscii(file: string): void {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

remove(compiled);
try {
  run('typescript/bin/tsc', '--noEmit', 'false', '--removeComments', '--outDir', compiled);
  cpSync(source, compiled, { recursive: true, filter: (path) => !/\.c?ts$/.test(path) });
  assignChunks(compiled);
  // With no `type` above its entry, ncc writes CommonJS, which Node starts sooner than ES modules.
  writeFileSync(join(compiled, 'package.json'), '{}');
  const entry = join(compiled, 'index.js');
  // The target applies to ncc's module wrappers alone. V8 parses an ES5 function there once, and an arrow twice.
  const options = ['--target', 'es5', '--license', 'licenses.txt', '--no-cache', '--quiet'];
  // ncc leaves stale chunks behind.
  remove(dist);
  run('@vercel/ncc/dist/ncc/cli.js', 'build', entry, '-o', dist, ...options);
  for (const name of readdirSync(dist).filter((one) => one.endsWith('.js'))) {
    writeFileSync(join(dist, name), compacted(readFileSync(join(dist, name), 'utf8')));
  }
  escapeToAscii(join(dist, 'index.js'));
  await completeBundle(dist);
  await addGrammars(dist, 'smallest');
} finally {
  remove(compiled);
}
