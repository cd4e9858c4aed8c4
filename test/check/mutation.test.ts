// Spoils one member at a time of a valid document of every format. Whatever is written, a run ends in a report.
import { expect, test } from 'vitest';
import { checkRevisions } from '../../src/check/check.js';
import { sha256 } from '../../src/json/canonical.js';
import { renderMarkdown } from '../../src/render/markdown.js';
import { renderSarif } from '../../src/render/sarif.js';
import { renderText } from '../../src/render/text.js';
import * as packs from '../formats/judgment-pack/builders.js';
import { STATE } from '../formats/qa-state/states.js';
import { RECORD } from '../formats/sealed-run-record/records.js';
import * as findings from '../support/findings.js';
import { LIBRARY_CODE, library } from '../support/packages.js';

/** FUZZ_RUNS=100000 tries every mutation. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 60);

const NOTES = 'Rows are split by visit.\n';
const CITED = { ...LIBRARY_CODE, 'notes.md': NOTES, 'r.csv': 'id,auc\na,0.9\n', 'r.jsonl': '{"id":1,"auc":0.9}\n' };
const ANCHORS = [
  findings.codeAnchor('src/loans.py', LIBRARY_CODE['src/loans.py'], 2, 3),
  findings.textAnchor('notes', NOTES, 'split by visit'),
  findings.artifactAnchor('r.csv', { row: { column: 'id', equals: 'a' }, column: 'auc', header_row: 1 }, '0.9'),
  findings.artifactAnchor('r.jsonl', { row: 1, pointer: '/auc' }, 0.9),
];
const PACK = packs.pack({
  applicability: packs.any(packs.YES, packs.not(packs.present('receipt')), packs.fact('/a', 'in', [1, { b: 2 }])),
  evidenceRequirements: [packs.requirement('receipt')],
  exceptions: [packs.force('forced', packs.NO, 'credit'), packs.suppress('waived', packs.NO, 'small')],
  sources: [packs.source('policy')],
  escalation: packs.escalation('unknown'),
});

/** The first file of each is the one that is spoilt. */
const FORMATS = {
  'evidence-package': { 'a.evidence.json': library() },
  findings: {
    'a.findings.json': findings.findingsDocument([findings.finding(ANCHORS), findings.undecided()], {
      sources: [{ name: 'notes', path: 'notes.md' }],
    }),
  },
  taxonomy: {
    'rules.json': findings.taxonomy(),
    'a.findings.json': findings.findingsDocument([findings.undecided()], { taxonomy: 'rules.json' }),
  },
  'sealed-run-record': { 'run-record.json': RECORD },
  'qa-state': { 'a.qa.json': STATE },
  'judgment-pack': { 'a.pack.json': PACK, 'a.matrix.json': packs.matrix() },
  matrix: { 'a.matrix.json': packs.matrix(), 'a.pack.json': PACK },
  manifest: { 'evaluation/manifest.json': packs.manifest(), 'evaluation/packs/returns.json': PACK },
  'judgment-project': {
    'jpack.json': { configVersion: '1', packs: { a: { path: 'p.json', matrix: 'm.json', expectedVersion: '1.0.0' } } },
    'p.json': PACK,
    'm.json': packs.matrix(),
  },
};

const INHERITED = ['__proto__', 'constructor'];
const VALUES = [null, true, 0, -1, 1.5, 1e300, '', ' ', '\ud800', '../x', [], [null], [[]], {}, ...INHERITED];

/** Every copy with one value replaced, dropped, repeated or renamed, or with one member added. */
function* mutationsOf(value) {
  yield* VALUES;
  if (Array.isArray(value)) {
    for (const [at, item] of value.entries()) {
      yield value.toSpliced(at, 1);
      yield value.toSpliced(at, 0, item);
      for (const mutated of mutationsOf(item)) yield value.with(at, mutated);
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const name of [...INHERITED, 'toString']) yield { ...value, [name]: { name: 'x' } };
    for (const [name, member] of Object.entries(value)) {
      yield { ...value, [name]: undefined };
      for (const other of INHERITED) yield { ...value, [name]: undefined, [other]: member };
      for (const mutated of mutationsOf(member)) yield { ...value, [name]: mutated };
    }
  }
}

function snapshotOf(commit, documents) {
  const files = new Map(Object.entries(CITED));
  for (const [path, document] of Object.entries(documents)) files.set(path, JSON.stringify(document));
  const paths = [...files.keys()];
  const isFolder = (path) => path === '' || paths.some((file) => file.startsWith(`${path}/`));
  const kind = (path) => (files.has(path) ? 'file' : isFolder(path) ? 'directory' : 'missing');
  return {
    commit: commit.repeat(40),
    paths: async () => paths,
    kind,
    blobId: (path) => (files.has(path) ? sha256(files.get(path)) : null),
    read: async (path) => (files.has(path) ? { bytes: Buffer.from(files.get(path)) } : { unreadable: kind(path) }),
  };
}

async function checked(before, after) {
  const base = snapshotOf('a', before);
  const revisions = { base, target: base, head: snapshotOf('b', after), history: null };
  const report = await checkRevisions(revisions, { now: new Date(0) });
  const printed = [
    renderText(report, { colour: false, columns: 80 }),
    renderMarkdown(report, { graph: true }),
    renderSarif(report),
  ];
  expect(printed.join('')).not.toMatch(/\[object Object\]|\[native code\]|\bundefined\b|\bNaN\b/);
  return report.conclusion;
}

test.each(Object.entries(FORMATS))(
  'a spoilt %s gets a report, at head and at the base',
  async (_, valid) => {
    const [[path, document]] = Object.entries(valid);
    const mutations = [...mutationsOf(document)];
    const stride = Math.ceil(mutations.length / RUNS);
    const conclusions = new Set([await checked(valid, valid)]);
    for (let at = 0; at < mutations.length; at += stride) {
      const spoilt = { ...valid, [path]: mutations[at] };
      conclusions.add(await checked(valid, spoilt));
      await checked(spoilt, valid);
    }
    expect([...conclusions]).toEqual(['success', 'failure']);
  },
  600_000,
);
