import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, sideBySide, twoCommits } from '../measure.mjs';
import { CLI, print } from '../rows.mjs';

const LIMITS = { most: 12, memory: 500 };
const OUTPUT = 'scan.findings.json';

/** Half of the lines have a twin in every other file, so that ids need occurrences. */
const lineOf = (file, line) => (line % 2 ? `value_${line} = parse(rows[${file}])` : `emit(value_${line - 1})`);
const pathOf = (file) => `src/part${file % 20}/module${file}.py`;

function sources(count, perFile, header = '') {
  const text = (file) =>
    header + Array.from({ length: perFile }, (_, index) => `${lineOf(file, index + 1)}\n`).join('');
  return Object.fromEntries(Array.from({ length: count / perFile }, (_, file) => [pathOf(file), text(file)]));
}

function scan(count, perFile) {
  const rules = Array.from({ length: 1000 }, (_, index) => ({ id: `R${index}`, shortDescription: { text: 'A rule' } }));
  const results = Array.from({ length: count }, (_, index) => {
    const [file, line] = [Math.floor(index / perFile), (index % perFile) + 1];
    const physicalLocation = {
      artifactLocation: { uri: `file:///build/shop/${pathOf(file)}` },
      region: { startLine: line, startColumn: 1, snippet: { text: `${lineOf(file, line)}\n` } },
    };
    const message = { text: 'The value of {0} comes from [a request](1).', arguments: [`value_${line}`] };
    return { ruleId: `R${index % 16}`, message, locations: [{ physicalLocation }] };
  });
  return { 'scan.sarif': { version: '2.1.0', runs: [{ tool: { driver: { name: 'scanner', rules } }, results }] } };
}

const IMPORT = [CLI, 'import', 'scan.sarif', '--output', OUTPUT];

/** Each timed run starts from the committed files, whatever the run before it wrote. */
function fromCommit(cwd, reset) {
  folder({ 'reset.cjs': `const fs = require('fs'); ${reset}` }, cwd);
  return { cwd, args: ['--require', './reset.cjs', ...IMPORT] };
}

function firstImport(count, perFile, header) {
  const { cwd } = twoCommits({ base: sources(count, perFile, header), head: scan(count, perFile) });
  return fromCommit(cwd, `fs.rmSync('${OUTPUT}', { force: true });`);
}

/** The document is committed, and then every cited line moves. */
function nextImport(count) {
  const first = folder({ ...sources(count, 50), ...scan(count, 50) });
  execFileSync(process.execPath, IMPORT, { cwd: first });
  const document = readFileSync(join(first, OUTPUT));
  const { cwd } = twoCommits({
    base: { ...sources(count, 50), [OUTPUT]: document, 'before.txt': document },
    head: { ...sources(count, 50, 'import os\n'), ...scan(count, 50) },
  });
  return fromCommit(cwd, `fs.copyFileSync('before.txt', '${OUTPUT}');`);
}

/** The change adds a line at the top of every tenth file. With `isImported`, the base has the findings. */
function ownScan(count, isImported) {
  const [code, shifted] = [sources(count, 50), sources(count, 50, 'import os\n')];
  const first = folder({ ...code, ...scan(count, 50) });
  if (isImported) execFileSync(process.execPath, IMPORT, { cwd: first });
  const edited = Object.entries(shifted).filter((_, index) => index % 10 === 0);
  const { cwd } = twoCommits({
    base: { ...code, ...(isImported && { [OUTPUT]: readFileSync(join(first, OUTPUT)) }) },
    head: { ...Object.fromEntries(edited), ...scan(count, 50) },
  });
  return { cwd, args: [CLI, 'check', '--base', 'HEAD~1', '--scan', 'scan.sarif', '--format', 'json'] };
}

export const sections = {
  scanners() {
    for (const [name, make] of Object.entries({
      'importing 25,000 results': (count) => firstImport(count, 50),
      'the same, in one file, a line off': (count) => firstImport(count, count, 'import os\n'),
      'the same, again, with every line moved': nextImport,
    })) {
      print(name, sideBySide(make(25_000), make(2500), 3), 'the time of 2,500', LIMITS);
    }
  },
  scan() {
    for (const [name, isImported] of [
      ['checking a scan of 25,000 results', false],
      ['the same, against as many committed findings', true],
    ]) {
      const measured = sideBySide(ownScan(25_000, isImported), ownScan(2500, isImported), 3);
      print(name, measured, 'the time of 2,500', LIMITS);
    }
  },
};
