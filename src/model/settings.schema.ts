import { type Static, Type } from '@sinclair/typebox';
import { choice, closed, dictionary, filled, optional, type SchemaExports } from './schema-kit.js';

const patterns = (description: string, minItems: number) => Type.Array(filled(), { description, minItems });

const ScanJob = closed({
  id: filled(),
  path: Type.String({ minLength: 1, description: 'The package that the job was issued for.' }),
  expires_at: optional(Type.String({ format: 'date-time', title: 'a time such as 2027-01-31T00:00:00Z' })),
  max_bytes: optional(Type.Integer({ minimum: 1 })),
});

const Settings = closed(
  {
    $schema: optional(Type.String()),
    files: optional(patterns('Globs that replace the default patterns.', 1)),
    exclude: optional(patterns('Globs or folders that are never searched for documents.', 0)),
    markdown: optional(
      patterns('Globs that replace the choice of Markdown files. An empty list turns that check off.', 0),
    ),
    roots: optional(dictionary(Type.String(), { description: "The folder that each document's paths start from." })),
    fail_on: optional(choice(['error', 'warning', 'never'], { description: 'The lowest level that fails the check.' })),
    fail_on_severity: optional(
      choice(['LOW', 'MEDIUM', 'HIGH', 'CRITICAL', 'never'], {
        description:
          'A newly detected finding at or above this severity is an error. Default: HIGH, on code that the change wrote or affected.',
      }),
    ),
    rules: optional(
      dictionary(choice(['error', 'warning', 'notice', 'off']), { description: 'A level for each rule.' }),
    ),
    show_edits: optional(Type.Boolean({ description: 'False keeps the edits of cited code out of the report.' })),
    scan_jobs: optional(Type.Array(ScanJob, { description: 'The jobs that an added or edited package may name.' })),
    supported_extensions: optional(
      Type.Array(filled(), { description: 'Required Judgment Pack extensions that your runtime supports.' }),
    ),
  },
  { title: 'Evidence Check settings' },
);

export const schemas: SchemaExports = { validators: { validateSettings: Settings }, published: { settings: Settings } };

export type Settings = Static<typeof Settings>;
export type ScanJob = Static<typeof ScanJob>;
export type FailOn = NonNullable<Settings['fail_on']>;
