// Builders for small, valid findings documents. Hashes and ids are worked out here, apart from the product's code.
import { createHash } from 'node:crypto';

export const hashOf = (text) => `sha256:${createHash('sha256').update(text).digest('hex')}`;

/** Cites lines of `text`, which is the content of the file at `path`. */
export function codeAnchor(path, text, start_line, end_line = start_line) {
  const lines = text.split('\n').slice(start_line - 1, end_line);
  return { kind: 'code', path, start_line, end_line, hash: hashOf(lines.join('\n')) };
}

/** Cites the first `excerpt` in `text`, which is the content of the source with this name. */
export function textAnchor(source, text, excerpt) {
  const start = [...text.slice(0, text.indexOf(excerpt))].length;
  return { kind: 'text', source, start, end: start + [...excerpt].length, hash: hashOf(excerpt) };
}

/** Cites `value`, whose members must be in sorted order, at a `selector` such as `{ pointer: '/auc' }`. */
export const artifactAnchor = (path, selector, value) => ({
  kind: 'artifact',
  path,
  ...selector,
  hash: hashOf(JSON.stringify(value)),
});

/** A HIGH, DETECTED finding of the rule LEAKAGE, with its derived id. */
export function finding(anchors, members = {}) {
  const row = {
    rule_id: 'LEAKAGE',
    taxonomy_version: '1',
    severity: 'HIGH',
    status: 'DETECTED',
    anchors,
    origin: 'DETERMINISTIC_CHECKER',
    rationale: 'Held-out rows shape the features.',
    repair: 'Split before fitting.',
    verification: { kind: 'COMMAND', step: 'pytest tests/test_split.py' },
    missing_information: [],
    ...members,
  };
  const evidence =
    anchors.length > 0 ? anchors.map(({ hash }) => hash) : row.missing_information.map(({ field }) => field);
  const basis = { evidence: [...new Set(evidence)].sort(), occurrence: row.occurrence ?? 0, rule_id: row.rule_id };
  return { finding_id: `F-${hashOf(JSON.stringify(basis)).slice(7, 23)}`, ...row };
}

/** A finding with no anchors, which says what is missing. */
export const undecided = (members = {}) =>
  finding([], {
    status: 'INSUFFICIENT_EVIDENCE',
    missing_information: [{ field: 'split-unit', description: 'Nothing says what is split.' }],
    ...members,
  });

export const taxonomy = (members = {}) => ({
  schema: 'evidence-check.taxonomy/1',
  version: '1',
  rules: [
    { id: 'LEAKAGE', version: '3', title: 'Held-out data shapes the model', needs: ['split-unit', 'fold-count'] },
    { id: 'UNSEEDED', version: '1', title: 'A random step has no seed' },
  ],
  ...members,
});

export const findingsDocument = (findings, members = {}) => ({
  schema: 'evidence-check.findings/1',
  generated_by: { agent: 'method-audit', version: '2.1' },
  taxonomy: taxonomy(),
  findings,
  ...members,
});
