import { type Static, Type } from '@sinclair/typebox';
import { anyJson, choice, dictionary, filled, type SchemaExports } from '../../../model/schema-kit.js';
import { CONFIG_VERSIONS } from '../versions.js';

// Both objects are open: the file belongs to the reference runtime, which keeps adding members to it.
const Entry = Type.Object({
  path: filled(),
  matrix: Type.Optional(filled()),
  expectedVersion: Type.Optional(filled()),
});

const Project = Type.Object(
  { configVersion: choice(CONFIG_VERSIONS), packs: dictionary(Entry), graphs: Type.Optional(anyJson()) },
  { title: 'A Judgment Pack project (jpack.json), as Evidence Check reads it' },
);

export const schemas: SchemaExports = {
  validators: { validateProject: Project },
  published: { 'judgment-project': Project },
};

export type Project = Static<typeof Project>;
export type Declaration = Static<typeof Entry>;
