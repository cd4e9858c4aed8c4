import { transformSync } from 'esbuild';

/** Half of a short run is spent on reading the code. A library that asks for the names of its classes keeps them. */
export function compacted(code: string): string {
  const keepNames = code.includes('constructor.name');
  return transformSync(code, { minify: true, keepNames, lineLimit: 200, legalComments: 'none' }).code;
}
