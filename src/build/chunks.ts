// Decides which files of `dist/` the dynamic imports become. ncc would make a chunk for each, and repeat what they share.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

/**
 * The first pattern that matches the imported module names its chunk. Any other module is bundled with its importer,
 * but is still evaluated only on demand.
 */
const CHUNKS: Record<string, RegExp> = {
  action: /^action\/|^@actions\/|^undici$/,
  bot: /^cli\/commands\/bot\./,
  redis: /^bot\/redis-queue\./,
  files: /^cli\/commands\/(?:validate|diff)\./,
  commands: /^cli\/commands\/(?!check\.)|^formats\/.*\/(?:tools|scan)\/|^authoring\/page\./,
  exactText: /^citations\/text\/follow\./,
  symbols: /^citations\/text\/(?:by-symbol|named-definitions|layout-search)\./,
  syntax: /^citations\/(?:text\/(?!symbols\.)|grade\/(?!files\.)|views\/edit\/)|^formats\/findings\/syntax\./,
  git: /^git\//,
  settings: /^check\/settings-problems\./,
  locksAndReviews: /^citations\/reviews\//,
  findings: /^formats\/findings\//,
  qaState: /^formats\/qa-state\//,
  runRecord: /^formats\/sealed-run-record\//,
  judgmentPacks: /^formats\/judgment-pack\//,
  markdownParser: /^formats\/markdown\/(?:reader|definitions)\./,
  markdown: /^formats\/markdown\//,
  tables: /^citations\/values\/table/,
  values: /^citations\/values\//,
  globs: /^minimatch$/,
  ignore: /^ignore$/,
  render: /^render\/(?:markdown|sarif|wrap)\./,
};

/** Adds webpack's hints to each `import()` in a folder of compiled source. */
export function assignChunks(compiled: string): void {
  for (const name of readdirSync(compiled, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.js')) continue;
    const folder = posix.dirname(name.replaceAll(sep, '/'));
    const hinted = readFileSync(join(compiled, name), 'utf8').replace(/\bimport\('([^']+)'\)/g, (_, specifier) => {
      const target = specifier.startsWith('.') ? posix.join(folder, specifier) : specifier;
      const chunk = Object.keys(CHUNKS).find((key) => CHUNKS[key]?.test(target));
      return `import(/* ${chunk ? `webpackChunkName: '${chunk}'` : "webpackMode: 'eager'"} */ '${specifier}')`;
    });
    writeFileSync(join(compiled, name), hinted);
  }
}
