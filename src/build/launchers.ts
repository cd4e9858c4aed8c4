import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedSchemas } from './schemas.js';

/** Adds to a bundle of `src/index.ts` the files that start it, and the published schemas. */
export async function completeBundle(folder: string): Promise<void> {
  const launcher = (entry: string): string =>
    `import { ${entry} } from './index.js';\n\nawait ${entry}(import.meta.url);\n`;
  writeFileSync(join(folder, 'cli.js'), `#!/usr/bin/env node\n${launcher('startCli')}`, { mode: 0o755 });
  writeFileSync(join(folder, 'action.js'), launcher('startAction'));
  writeFileSync(join(folder, 'package.json'), '{\n  "type": "module"\n}\n');
  mkdirSync(join(folder, 'schemas'));
  for (const [name, text] of await publishedSchemas()) writeFileSync(join(folder, 'schemas', name), text);
}
