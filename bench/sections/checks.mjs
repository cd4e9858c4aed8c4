import { execSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { folder, sideBySide } from '../measure.mjs';
import { againstEmpty, CLI, checking, diffing, print, tenfold } from '../rows.mjs';
import { files as anchors, sharingOneFile } from '../scenarios/anchors.mjs';
import * as cases from '../scenarios/cases.mjs';
import * as markdown from '../scenarios/markdown.mjs';
import * as packages from '../scenarios/packages.mjs';
import { files as record } from '../scenarios/record.mjs';
import { files as rescan } from '../scenarios/rescan.mjs';

const PEER_CAP = 60_000;

export const sections = {
  everyday: () => againstEmpty('an everyday pull request', checking(packages.everyday()), 21, { most: 5.5 }),
  anchors: () =>
    againstEmpty('5,000 anchors in 1,000 files', checking(anchors(5000), 1), 3, { most: 125, memory: 512 }),
  readme() {
    const beside = (count) => checking({ base: anchors(count, 30, 5).base, head: { 'README.md': 'Samples\n' } });
    againstEmpty('a README beside 15,000 findings', beside(15_000), 5, { most: 45 });
    againstEmpty('the same, beside 100,000', beside(100_000), 1, { most: 300, memory: 700 });
  },
  shifted: () =>
    againstEmpty('2,000 cited files, all shifted', checking(packages.shifted(2000, 'txt')), 5, { most: 35 }),

  renames() {
    const [moved, inPlace] = ['lib', 'src'].map((folder) => checking(packages.editedInto(folder, 5000)));
    print('5,000 files renamed and edited', sideBySide(moved, inPlace, 3), 'the same edits in place', { most: 3 });
    // Each package's renames are looked for among all files added since its scan, which git is given on disk.
    tenfold('packages scanned apart', 20, (count) => checking(packages.scannedApart(count)), 30);
    tenfold('a later change to the README', 20, (count) => {
      const { earlier, base, head } = packages.scannedApart(count);
      return checking({ earlier, base: (ids) => ({ ...base(ids), ...head }), head: { 'README.md': 'Library\n' } });
    });
  },

  markdown() {
    const [on, off] = [{}, { markdown: [] }].map((settings) => checking(markdown.bodyEdited(2000, settings)));
    print('an edited function, 2,000 Markdown files', sideBySide(on, off, 11), 'with Markdown off', { most: 1.3 });
    tenfold('a folder that Markdown mentions moves', 200, (count) => checking(markdown.folderMoved(count)));
  },

  cases() {
    againstEmpty('10,000 cases, 100 rules', checking(cases.untouched(10_000)), 21, { most: 12 });
    againstEmpty('the same, with a threshold moved', checking(cases.thresholdMoved(10_000)), 21, { most: 19 });
    againstEmpty('the same, with a case added', checking(cases.caseAdded(10_000)), 21, { most: 19 });
  },

  rescan() {
    const subject = diffing(rescan(100_000));
    const parse = 'globalThis.kept = ["old.json", "new.json"].map((name) => JSON.parse(fs.readFileSync(name, "utf8")))';
    const result = sideBySide(subject, { cwd: subject.cwd, args: ['-e', parse] }, 5);
    print('a rescan of 100,000 entities', result, 'JSON.parse of both files', { most: 4, memory: 512 });
  },

  peers() {
    const peer = folder({
      'package.json': { private: true, dependencies: { 'ajv-cli': '5.0.0', jsondiffpatch: '0.7.7' } },
      'diff.mjs': `import { readFileSync } from 'node:fs';
        import { create } from 'jsondiffpatch';
        const [before, after] = ['old.json', 'new.json'].map((name) => JSON.parse(readFileSync(name, 'utf8')));
        const objectHash = (row) => row.fully_qualified_name ?? row.scope ?? [row.type, row.from, row.to].join();
        console.log(JSON.stringify(create({ objectHash }).diff(before, after)));`,
    });
    execSync('npm install --ignore-scripts --no-audit --no-fund --silent', { cwd: peer });
    const schema = join(dirname(CLI), 'schemas/evidence-package.schema.json');
    const ajv = [join(peer, 'node_modules/ajv-cli/dist/index.js'), '--strict=false', '-s', schema, '-d', 'new.json'];
    for (const count of [100, 5000, 100_000]) {
      const subject = diffing(rescan(count));
      const capped = (args) => ({ cwd: subject.cwd, cap: PEER_CAP, args: ['--max-old-space-size=2048', ...args] });
      const result = sideBySide(subject, [capped(ajv), capped([join(peer, 'diff.mjs')])], count > 100 ? 1 : 7);
      const outcome = result.floor === Infinity ? 'stopped at 60 s or 2 GB' : `${Math.round(result.floor)} ms`;
      print(`${count} entities`, result, `ajv-cli and jsondiffpatch (${outcome})`, { most: 1 });
    }
  },

  scaling() {
    tenfold('entities', 10_000, (count) => checking(rescan(count)));
    tenfold('errors', 5000, (count) => checking(packages.errors(count), 1));
    tenfold('scopes', 500, (count) => diffing(packages.scopes(count)));
    tenfold('globs', 1000, (count) => diffing(packages.globs(count)));
    tenfold('symbols of one file', 1000, (count) => checking(packages.symbols(count)));
    tenfold('anchors', 2000, (count) => checking(anchors(count), 1));
    tenfold('documents', 100, (count) => checking(packages.documents(count)));
    tenfold('documents citing one file', 100, (count) => checking(sharingOneFile(count), 1));
    tenfold('observations', 5000, (count) => checking(record(count)));
  },

  limits() {
    for (const [name, content] of Object.entries({
      'refusing 200,000 levels': '['.repeat(200_000),
      'refusing 33 million values': `[${'{},'.repeat(33_000_000)}{}]`,
      'refusing 101 MiB': Buffer.alloc(101 << 20, ' '),
    })) {
      const subject = { cwd: folder({ 'big.json': content }), exit: 1, args: [CLI, 'validate', 'big.json'] };
      againstEmpty(name, subject, 3, { most: 15, memory: 512 });
    }
  },
};
