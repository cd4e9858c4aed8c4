import { type Static, Type } from '@sinclair/typebox';
import { anyJson, choice, dictionary, nullable, type SchemaExports } from './schema-kit.js';

const count = (description: string) => Type.Integer({ minimum: 0, description });
const line = () => Type.Integer({ minimum: 1 });
const text = (description: string) => Type.String({ description });

const Level = choice(['error', 'warning', 'notice']);
const ChangeKind = choice(['added', 'removed', 'changed', 'not_examined', 'newly_examined', 'untracked']);

const Cited = Type.Object(
  { path: Type.String(), start_line: line(), end_line: line() },
  { description: 'The place at head that the diagnostic is about: where moved text is, or what replaced stale text.' },
);

const Statement = Type.Object(
  {
    kind: text('Such as claim, entity or finding.'),
    text: text("Its own words: a claim's statement, an entity's name, a finding's title."),
    before: Type.Optional(text('Its words at the base, when this change rewrote it.')),
  },
  { description: 'Something that a document says, and that rests on a citation.' },
);

const FindingSummary = Type.Object({
  severity: choice(['LOW', 'MEDIUM', 'MATERIAL', 'HIGH', 'CRITICAL']),
  title: text("Its rule's title, or a run record's summary of a defect."),
  rationale: Type.Optional(Type.String()),
  place: Type.Optional(text('Where it is, such as src/pay.py:10-12.')),
});

const Decision = Type.Object(
  {
    by: Type.Optional(text('Who decided.')),
    model: Type.Optional(Type.Boolean({ description: 'A model decided, and `by` is its name.' })),
    note: Type.Optional(Type.String()),
    reason: Type.Optional(choice(['false-positive', 'accepted-risk'])),
    until: Type.Optional(text('The last day of a dismissal, as YYYY-MM-DD.')),
  },
  { description: 'What a review records.' },
);

const Diagnostic = Type.Object({
  rule: Type.String(),
  level: Level,
  origin: choice(['introduced', 'inherited']),
  blocking: Type.Boolean(),
  message: Type.String(),
  path: nullable(text('The document or settings file; null when the diagnostic is about the whole run.')),
  pointer: text('RFC 6901 pointer into the document.'),
  line: nullable(Type.Integer({ minimum: 1, description: 'Null when there is no such file at head.' })),
  column: nullable(line()),
  identity: Type.Optional(text('The item that has the fault.')),
  gone: Type.Optional(text('For a broken mention: a sentence on the thing that went, the same for all its mentions.')),
  cited: Type.Optional(Cited),
  causes: Type.Optional(Type.Array(Cited, { description: 'The place of each edit that affects intact code.' })),
  edit: Type.Optional(
    text(
      'A unified diff of what changed, with secrets hidden. A last line that starts with … counts what is left out.',
    ),
  ),
  suspect: Type.Optional(
    Type.Boolean({ description: 'The code was deleted, or the edit adds or removes a word or number of a statement.' }),
  ),
  statements: Type.Optional(
    Type.Array(Statement, { description: 'The first few statements that it puts in doubt or reaffirms.' }),
  ),
  finding: Type.Optional(FindingSummary),
  decision: Type.Optional(Decision),
  accept: Type.Optional(text('The arguments of `evidence-check accept` that settle it, quoted for a shell.')),
  drop: Type.Optional(text('The key that `evidence-check drop` takes when the code is gone, quoted for a shell.')),
  dismiss: Type.Optional(text('The id that `evidence-check dismiss` takes for its finding, quoted for a shell.')),
  resolve: Type.Optional(text('The id that `evidence-check resolve` takes for its finding, quoted for a shell.')),
  detail: Type.Optional(
    text('The message, less what `statements`, `finding`, `decision`, `accept`, `dismiss` and `resolve` say.'),
  ),
  fingerprint: text('The same for the same fault in later runs, wherever it moves in its file.'),
});

const FieldChange = Type.Object({
  field: text('Narrowed to the difference where that lies past a length limit, as in steps[612].name.'),
  before: Type.Optional(anyJson()),
  after: Type.Optional(anyJson()),
  withheld: Type.Optional(Type.Boolean({ description: 'The field differs, and its values stay out of the report.' })),
});

const Change = Type.Object({
  kind: ChangeKind,
  collection: Type.String(),
  name: Type.String(),
  identity: nullable(Type.String()),
  matched_by: nullable(Type.String()),
  line: nullable(line()),
  base_line: nullable(line()),
  wording_only: Type.Boolean({ description: 'Only descriptive text differs.' }),
  leads: Type.Optional(Type.Boolean({ description: 'A decision, such as a restated claim. It is never folded.' })),
  restated: Type.Optional(Type.Boolean({ description: 'A claim, behaviour or algorithm reads differently.' })),
  headline: Type.Optional(text('What to call it in a title, such as "Verdict FAIL → PASS".')),
  note: Type.Optional(text('A few words that qualify the change, such as "possibly renamed".')),
  finding: Type.Optional(FindingSummary),
  fields: Type.Array(FieldChange),
});

const ChangeCount = Type.Composite([
  Type.Pick(Change, ['kind', 'collection', 'wording_only', 'leads', 'restated']),
  Type.Object({ count: count('How many such changes.') }),
]);

const Unchecked = Type.Object(
  { pointer: Type.String(), reason: Type.String() },
  { description: 'Something that is external by declaration, could not be read, or was skipped by the command.' },
);

const Graph = Type.Object(
  {
    nodes: Type.Array(Type.Object({ name: Type.String(), kind: nullable(ChangeKind) })),
    edges: Type.Array(
      Type.Object({
        from: count('Index into nodes.'),
        to: count('Index into nodes.'),
        label: Type.String(),
        kind: nullable(ChangeKind),
      }),
    ),
    omitted: count('Changed items that did not fit.'),
  },
  { description: 'Changed items and their neighbours, at most 30. A null kind is an unchanged one.' },
);

const DocumentReport = Type.Object({
  path: Type.String(),
  base_path: nullable(text('Null for a new document.')),
  format: nullable(text('Null for a file in no known format.')),
  status: choice(['accepted', 'refused', 'unverified', 'deleted', 'skipped']),
  unchecked: Type.Array(Unchecked),
  changes: Type.Array(Change),
  notes: Type.Array(text('A sentence about the document, such as how many of its citations are stale.')),
  omitted_diagnostics: count('Diagnostics of this document that were judged and counted, but not listed.'),
  omitted_changes: Type.Optional(Type.Array(ChangeCount, { description: 'Changes that are counted, but not listed.' })),
  graph: Type.Optional(Graph),
  generated_by: Type.Optional(anyJson()),
  source: Type.Optional(anyJson()),
  findings: Type.Optional(
    Type.Array(anyJson(), {
      description:
        'Each has finding_id, rule_id, rule_version (null when the taxonomy was not read), taxonomy_version, severity, status, origin, anchors, and dismissed while a dismissal holds.',
    }),
  ),
});

const RuleReport = Type.Object({
  summary: Type.String(),
  reason: Type.String(),
  remedy: Type.String(),
  headline: Type.Array(Type.String(), { description: 'What to call one, and several, after a number.' }),
  section: Type.Optional(
    choice(['doubt', 'decision', 'folded', 'summary'], {
      description:
        'Where a summary shows it: among statements in doubt, among decisions, or, while it is a notice, folded or with no annotation.',
    }),
  ),
  blocking: count('Its blocking diagnostics, listed or not.'),
  introduced: count('Its introduced diagnostics, listed or not.'),
  inherited: count('Its inherited diagnostics, listed or not.'),
  inherited_notices: Type.Optional(count('Those of them that are notices, which a summary leaves out.')),
});

const Report = Type.Object(
  {
    schema: Type.Literal('evidence-check.report/1'),
    conclusion: choice(['success', 'failure']),
    mode: choice(['change', 'audit', 'diff']),
    base: nullable(text('The merge base.')),
    head: nullable(text('Null for a work tree or loose files.')),
    counts: Type.Object({
      blocking: count('Blocking diagnostics.'),
      errors: count('Introduced errors.'),
      warnings: count('Introduced warnings.'),
      notices: count('Introduced notices.'),
      inherited: count('Inherited diagnostics of any level.'),
      changes: count('Changes, less wording-only and untracked ones.'),
      wording_only: count('Changes of wording alone.'),
      untracked: count('Items with no identity.'),
      unchecked: count('Things that were not checked.'),
    }),
    notes: Type.Array(text('A sentence about the run, such as settings that apply once merged.')),
    documents: Type.Array(DocumentReport),
    quiet_documents: Type.Optional(
      count('When no document is listed: the Markdown files, of which there is nothing to say.'),
    ),
    diagnostics: Type.Array(Diagnostic),
    rules: dictionary(RuleReport, { description: 'The rules that have diagnostics in this run.' }),
  },
  { title: 'Evidence Check report', description: 'Later releases may add members.' },
);

export const schemas: SchemaExports = { published: { report: Report } };

export type Level = Static<typeof Level>;
export type ChangeKind = Static<typeof ChangeKind>;
export type Cited = Static<typeof Cited>;
export type Diagnostic = Static<typeof Diagnostic>;
export type FieldChange = Static<typeof FieldChange>;
export type Change = Static<typeof Change>;
export type ChangeCount = Static<typeof ChangeCount>;
export type Unchecked = Static<typeof Unchecked>;
export type Graph = Static<typeof Graph>;
export type DocumentReport = Static<typeof DocumentReport>;
export type RuleReport = Static<typeof RuleReport>;
export type Report = Static<typeof Report>;
export type Statement = Static<typeof Statement>;
export type FindingSummary = Static<typeof FindingSummary>;
export type Decision = Static<typeof Decision>;
