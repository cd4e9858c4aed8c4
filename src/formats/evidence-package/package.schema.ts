import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { closed, optional, type SchemaExports } from '../../model/schema-kit.js';

// A pattern and not minLength, for which Ajv counts every character of every string.
const nonBlank = (description?: string) =>
  Type.String({ pattern: '\\S', title: 'text that is not blank', description });
const text = (description?: string) => optional(Type.String({ description }));
const list = <S extends TSchema>(item: S) => optional(Type.Array(item));
const defined = <T>(name: string) => Type.Unsafe<T>({ $ref: `#/definitions/${name}` });
const line = () => optional(Type.Integer({ minimum: 1 }));

const anySpelling = (word: string): string =>
  word.replace(/./g, (letter) => (letter === '_' ? '[ _-]' : `[${letter}${letter.toLowerCase()}]`));

/** A closed vocabulary, in any letter case and with a space, `-` or `_` between words. */
const oneWordOf = (...words: string[]) =>
  Type.String({ pattern: `^(?:${words.map(anySpelling).join('|')})$`, examples: words });

const anyWord = (...examples: string[]) => nonBlank(`Any word, such as ${examples.join(', ')}.`);
const keyOf = (what: string) => nonBlank(`The key of ${what}.`);
const entityKey = () => keyOf('an entity');
const evidence = list(defined<string>('evidenceKey'));

const keyed = {
  key: nonBlank('Names the row within this package only.'),
  name: nonBlank(),
  repository_path: text('The file or folder where it lives.'),
  fully_qualified_name: text("Its unambiguous name in the language's own terms."),
  external_id: text('A label that is chosen once and kept in every later scan.'),
  evidence,
};

const Coverage = closed({
  scope: nonBlank('A path; "." is the root.'),
  status: oneWordOf('COMPLETE', 'PARTIAL', 'NOT_COVERED', 'UNKNOWN'),
  excluded: list(nonBlank('A path or a glob.')),
  note: text(),
});

const Entity = closed({ ...keyed, type: anyWord('SERVICE', 'MODULE', 'DATABASE'), description: nonBlank() });

const Containment = closed({
  view: oneWordOf('APPLICATION', 'BUSINESS', 'ORGANIZATION', 'DEPLOYMENT', 'DATA'),
  parent: entityKey(),
  child: entityKey(),
  evidence,
});

const Relation = closed({
  type: anyWord('USES', 'DEPENDS_ON', 'READS_FROM', 'WRITES_TO', 'IMPLEMENTS', 'OWNED_BY'),
  from: entityKey(),
  to: entityKey(),
  description: text(),
  evidence,
});

const stepMembers = {
  type: anyWord('VALIDATE', 'CONDITION', 'WRITE', 'FAIL', 'CALL'),
  description: text(),
  condition: text(),
  evidence,
};
const StepFields = Type.Object(stepMembers);
export type Step = Static<typeof StepFields> & { children?: Step[] | null };

const Operation = closed({
  name: nonBlank(),
  description: text(),
  behaviour: optional(
    closed({ authentication: text(), authorization: text(), timeout: text(), retry: text(), idempotency: text() }),
  ),
  algorithm: optional(closed({ name: nonBlank(), steps: Type.Array(defined<Step>('step')) })),
  evidence,
});

const Interface = closed({
  ...keyed,
  purpose: nonBlank(),
  provider: entityKey(),
  consumers: list(entityKey()),
  protocol: text(),
  operations: Type.Array(Operation),
});

const DataObject = closed({ ...keyed, description: nonBlank() });

const Representation = closed({
  ...keyed,
  data_object: keyOf('a data object'),
  holder: optional(entityKey()),
  format: text(),
  fields: list(closed({ name: nonBlank(), type: text(), description: text() })),
});

const DataFlow = closed({
  data_object: keyOf('a data object'),
  from: entityKey(),
  to: entityKey(),
  interface: optional(keyOf('an interface')),
  description: text(),
  evidence,
});

const Mapping = closed({
  from: keyOf('a representation'),
  to: keyOf('a representation'),
  description: nonBlank(),
  fields: list(closed({ from: nonBlank(), to: nonBlank(), description: text() })),
  evidence,
});

const Evidence = closed({
  key: nonBlank('Names the row within this package only.'),
  path: nonBlank(),
  symbol: text(),
  start_line: line(),
  end_line: line(),
  summary: nonBlank('What the cited code does, never the code itself.'),
});

const subject = () => keyOf('an entity, interface, data object or representation');

const Claim = closed(
  { subject: subject(), statement: nonBlank(), perspective: oneWordOf('OBSERVED', 'DECLARED', 'INFERRED'), evidence },
  {
    if: { not: { required: ['perspective'], properties: { perspective: oneWordOf('OBSERVED', 'DECLARED') } } },
    else: { required: ['evidence'], properties: { evidence: { type: 'array', minItems: 1 } } },
  },
);

const Unknown = closed({
  question: nonBlank(),
  why_it_matters: nonBlank(),
  priority: oneWordOf('LOW', 'MEDIUM', 'HIGH'),
  subject: optional(subject()),
  evidence,
});

const Package = closed(
  {
    $schema: text(),
    schema: Type.Literal('1adk.evidence-package/1'),
    protocol_version: Type.Literal('1'),
    scan_job_id: nonBlank(),
    generated_by: closed({ agent: nonBlank(), version: nonBlank() }),
    source: closed({
      kind: nonBlank(),
      title: nonBlank(),
      revision: Type.String({
        pattern: '^[0-9a-fA-F]{7,64}$',
        title: 'a commit id of 7 to 64 hex digits, as `git rev-parse HEAD` prints',
      }),
    }),
    coverage: Type.Array(Coverage, { minItems: 1 }),
    limitations: list(nonBlank()),
    entities: Type.Array(defined<Static<typeof Entity>>('entity')),
    structure: list(Containment),
    relations: list(defined<Static<typeof Relation>>('relation')),
    interfaces: list(Interface),
    data_objects: list(DataObject),
    representations: list(Representation),
    data_flows: list(DataFlow),
    mappings: list(Mapping),
    evidence: list(Evidence),
    claims: list(Claim),
    unknowns: list(Unknown),
  },
  {
    title: 'Evidence package',
    description: "The makers of the format publish no schema. The names within rows are Evidence Check's reading.",
    // A definition that holds a reference compiles to a function of its own. The whole validator is too long for the
    // engine to optimise, so the rows that come in the greatest numbers are taken out of it.
    definitions: {
      evidenceKey: keyOf('an evidence row'),
      entity: Entity,
      relation: Relation,
      step: closed({ ...stepMembers, children: list(defined<Step>('step')) }),
    },
  },
);

export const schemas: SchemaExports = {
  validators: { validatePackage: Package },
  published: { 'evidence-package': Package },
};

export type PackageDocument = Static<typeof Package>;
export type Operation = Static<typeof Operation>;
