import { isSubstantive } from '../../src/model/report.js';

export const BASE = 'b'.repeat(40);
export const HEAD = 'c'.repeat(40);
export const PACKAGE = '.evidence/system.json';
export const links = { repositoryUrl: 'https://github.example/acme/shop' };

const HEADLINES = {
  'anchor/stale': ['anchor stale', 'anchors stale'],
  'anchor/moved': ['anchor moved', 'anchors moved'],
  'citation/stale': ['citation stale', 'citations stale'],
  'findings/detected': ['finding detected', 'findings detected'],
  'findings/dismissed': ['finding dismissed', 'findings dismissed'],
  'document/none-found': ['search with no result', 'searches with no result'],
};

const SECTIONS = {
  'anchor/stale': 'doubt',
  'citation/stale': 'doubt',
  'anchor/moved': 'folded',
  'findings/dismissed': 'decision',
};

export const warning = (rest = {}) => ({
  rule: 'citation/stale',
  level: 'warning',
  origin: 'introduced',
  blocking: false,
  message: 'The cited lines were edited.',
  path: PACKAGE,
  pointer: '/evidence/0',
  line: 12,
  column: 5,
  fingerprint: 'f1',
  ...rest,
});

export const blocker = (rest = {}) => warning({ rule: 'anchor/stale', level: 'error', blocking: true, ...rest });

export const inherited = (rest = {}) => warning({ origin: 'inherited', ...rest });

export const moved = (rest = {}) => warning({ rule: 'anchor/moved', level: 'notice', message: 'It moved.', ...rest });

export const detected = (severity, rest = {}) =>
  warning({ rule: 'findings/detected', finding: { severity, title: `A ${severity} fault` }, dismiss: 'F-1', ...rest });

export const change = (kind, name, rest = {}) => ({
  kind,
  collection: 'entities',
  name,
  identity: null,
  matched_by: null,
  line: kind === 'removed' || kind === 'not_examined' ? null : 40,
  base_line: kind === 'added' ? null : 30,
  wording_only: false,
  fields: [],
  ...rest,
});

export const document = (rest = {}) => ({
  path: PACKAGE,
  base_path: rest.path ?? PACKAGE,
  format: 'evidence-package',
  status: 'accepted',
  unchecked: [],
  changes: [],
  notes: [],
  omitted_diagnostics: 0,
  ...rest,
});

function rulesOf(diagnostics) {
  const rules = {};
  for (const { rule, origin, blocking } of diagnostics) {
    rules[rule] ??= {
      summary: 'When it is raised.',
      reason: 'Why it matters.',
      remedy: 'What to do.',
      headline: HEADLINES[rule] ?? [`${rule} problem`, `${rule} problems`],
      section: SECTIONS[rule],
      blocking: 0,
      introduced: 0,
      inherited: 0,
    };
    rules[rule][origin]++;
    if (blocking) rules[rule].blocking++;
  }
  return rules;
}

/** A report whose counts agree with its lists. `changes` is short for one document that has them. */
export function reportOf({ diagnostics = [], changes = [], documents = [document({ changes })], ...rest } = {}) {
  const count = (items, test) => items.filter(test).length;
  const introduced = (level) => count(diagnostics, (item) => item.origin === 'introduced' && item.level === level);
  const all = documents.flatMap((entry) => entry.changes);
  const blocking = count(diagnostics, (item) => item.blocking);
  return {
    schema: 'evidence-check.report/1',
    conclusion: blocking > 0 ? 'failure' : 'success',
    mode: 'change',
    base: BASE,
    head: HEAD,
    counts: {
      blocking,
      errors: introduced('error'),
      warnings: introduced('warning'),
      notices: introduced('notice'),
      inherited: count(diagnostics, (item) => item.origin === 'inherited'),
      changes: count(all, isSubstantive),
      wording_only: count(all, (item) => item.wording_only),
      untracked: count(all, (item) => item.kind === 'untracked'),
      unchecked: documents.flatMap((entry) => entry.unchecked).length,
    },
    notes: [],
    documents,
    diagnostics,
    rules: rulesOf(diagnostics),
    ...rest,
  };
}

/** Something in every part of a summary. `text` makes each string that a document could decide. */
export function busyReport(text = (plain) => plain) {
  const path = text(PACKAGE);
  const fields = [
    {
      field: text('authentication'),
      before: text('A session and a second factor are always required.'),
      after: text('None.'),
    },
  ];
  const cited = { path: text('src/pay.js'), start_line: 7, end_line: 9 };
  return reportOf({
    notes: [text('Settings apply once merged.')],
    diagnostics: [
      inherited({ path, line: 3, message: text('An old fault.') }),
      warning({
        path,
        cited,
        message: text('The cited lines were edited.'),
        statements: [{ kind: 'claim', text: text('Only admins may pay.') }],
        detail: text('The cited code was edited.'),
        accept: text('admin'),
      }),
      moved({ path, line: 5, message: text('It moved.') }),
      warning({
        rule: 'findings/dismissed',
        level: 'notice',
        path,
        line: 70,
        identity: text('F-1'),
        finding: { severity: 'LOW', title: text('No seed'), rationale: text('Runs differ.'), place: text('a.py:3') },
        decision: { by: text('ann'), reason: 'accepted-risk', note: text('It is a demo.') },
        detail: text('This change dismisses it.'),
      }),
      blocker({ path, line: 20, message: text('The excerpt is gone.') }),
    ],
    documents: [
      document({
        path,
        notes: [text('1 of 4 citations is stale.')],
        unchecked: [{ pointer: text('/sources/0'), reason: text('It is external.') }],
        changes: [
          change('removed', text('Fax orders'), { identity: text('repository_path:fax.js') }),
          change('added', text('Refunds'), { line: 50 }),
          change('changed', text('Basket'), { note: text('possibly renamed'), fields }),
          change('changed', text('POST /pay'), { collection: 'operations', line: 60, leads: true, fields }),
          change('changed', text('Store'), { wording_only: true, fields }),
          change('untracked', text('Helper')),
        ],
        graph: {
          nodes: [
            { name: text('Refunds'), kind: 'added' },
            { name: text('Store'), kind: null },
          ],
          edges: [{ from: 0, to: 1, label: text('USES'), kind: 'added' }],
          omitted: 0,
        },
      }),
      document({ path: `quiet/${text('a.qa.json')}` }),
    ],
  });
}
