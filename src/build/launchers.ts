import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, publishedSchemas } from './schemas.js';

/** Adds to a bundle of `src/index.ts` the files that start it, and the published schemas. */
export async function completeBundle(folder: string): Promise<void> {
  const launcher = (call: string): string => `require('./index.js').${call};\n`;
  // Node has a compile cache from version 22 on.
  const cliStart = "#!/usr/bin/env node\nrequire('node:module').enableCompileCache?.();\n";
  writeFileSync(join(folder, 'cli.js'), cliStart + launcher('startCli(__filename)'), { mode: 0o755 });
  writeFileSync(join(folder, 'action.js'), launcher('startAction(__filename)'));
  const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify({ type: 'commonjs', version }, null, 2)}\n`);
  mkdirSync(join(folder, 'schemas'));
  for (const [name, text] of await publishedSchemas()) writeFileSync(join(folder, 'schemas', name), text);
}
