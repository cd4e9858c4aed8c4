import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { addGrammars } from '../../src/build/grammars.js';
import { completeBundle } from '../../src/build/launchers.js';
import { PROJECT } from '../../src/build/schemas.js';

/** A quick bundle of the source as it is now, laid out like `dist/`, for tests that start whole processes. */
export async function buildProduct(folder) {
  await build({
    entryPoints: [join(PROJECT, 'src/index.ts')],
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    outExtension: { '.js': '.mjs' },
    platform: 'node',
    mainFields: ['module', 'main'],
    logLevel: 'error',
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
  // esbuild splits ES modules only, and the launchers are CommonJS.
  const entry = (name) => `exports.${name} = async (argument) => (await import('./index.mjs')).${name}(argument);\n`;
  writeFileSync(join(folder, 'index.js'), ['startCli', 'startAction', 'toItsEnd'].map(entry).join(''));
  await completeBundle(folder);
  await addGrammars(folder, 'quickest');
}

/** Tests start the committed `dist/`, as users do. With `TEST_SOURCE=1` they start a quick bundle, to spare a rebuild. */
export default async function setup(project) {
  if (!process.env.TEST_SOURCE) return project.provide('product', join(PROJECT, 'dist'));
  const folder = mkdtempSync(join(tmpdir(), 'evidence-check-product-'));
  await buildProduct(folder);
  project.provide('product', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
