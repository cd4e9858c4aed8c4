import { type Static, Type } from '@sinclair/typebox';
import { choice, closed, optional, type SchemaExports } from '../../model/schema-kit.js';

const words = (maxLength: number, description: string) =>
  Type.String({ pattern: '\\S', title: 'text that is not blank', maxLength, description });

const Verdict = closed({
  id: words(200, "The item's id, exactly as the prompt gives it."),
  verdict: choice(['true', 'false', 'unsure'], { description: 'Whether all its statements hold for the new code.' }),
  reason: words(2000, 'Why. The reviewer reads it.'),
  statement: optional(
    Type.String({ maxLength: 2000, description: 'With "false", for an item with one claim: what is true now.' }),
  ),
});

const Verdicts = closed(
  { $schema: optional(Type.String()), by: words(200, "The model's name."), verdicts: Type.Array(Verdict) },
  {
    title: 'Evidence Check verdicts',
    description: 'The answer to `evidence-check prompt review`, which `evidence-check accept --verdicts` reads.',
  },
);

export const schemas: SchemaExports = { validators: { validateVerdicts: Verdicts }, published: { verdicts: Verdicts } };

export type Verdict = Static<typeof Verdict>;
export type Verdicts = Static<typeof Verdicts>;
