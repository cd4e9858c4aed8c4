import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { SchemaExports } from '../model/schema-kit.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

interface SchemaFile extends SchemaExports {
  file: string;
}

/** Every `*.schema.ts` under `src/`, so that a new format's schema needs no line anywhere else. */
export async function loadSchemaFiles(): Promise<SchemaFile[]> {
  const source = join(PROJECT, 'src');
  const names = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.schema.ts'),
  );
  const files = names.sort().map((name) => join(source, name));
  return Promise.all(files.map(async (file) => ({ file, ...(await import(pathToFileURL(file).href)).schemas })));
}

/** The text of each published schema, by its file name. */
export async function publishedSchemas(): Promise<Map<string, string>> {
  const published = (await loadSchemaFiles()).flatMap((file) => Object.entries(file.published ?? {}));
  return new Map(
    published.map(([name, schema]) => [
      `${name}.schema.json`,
      `${JSON.stringify({ $schema: 'http://json-schema.org/draft-07/schema#', ...schema }, null, 2)}\n`,
    ]),
  );
}
