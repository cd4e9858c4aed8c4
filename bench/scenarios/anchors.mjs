// Code anchors in one findings document. The change edits a cited line in one file of ten, and shifts the rest of that file.
import { createHash } from 'node:crypto';

const LINES_PER_ANCHOR = 20;

const digest = (text) => createHash('sha256').update(text).digest('hex');

function finding(path, lines, start) {
  return findingOn(
    { kind: 'code', path, start_line: start, end_line: start + 2 },
    lines.slice(start - 1, start + 2).join('\n'),
  );
}

function findingOn(place, text, occurrence = 0) {
  const hash = `sha256:${digest(text)}`;
  return {
    finding_id: `F-${digest(JSON.stringify({ evidence: [hash], occurrence, rule_id: 'UNSEEDED' })).slice(0, 16)}`,
    rule_id: 'UNSEEDED',
    taxonomy_version: '1',
    severity: 'MEDIUM',
    status: 'DETECTED',
    anchors: [{ ...place, hash }],
    origin: 'DETERMINISTIC_CHECKER',
    rationale: 'The sample is drawn with no seed, so no run can be repeated.',
    repair: 'Pass the seed of the experiment.',
    verification: { kind: 'MANUAL', step: 'Run it twice and compare the samples.' },
    missing_information: [],
    ...(occurrence > 0 && { occurrence }),
  };
}

/** `count` is the number of anchors. */
export function files(count = 5000, perFile = 5, linesPerAnchor = LINES_PER_ANCHOR) {
  const base = {};
  const edits = {};
  const findings = [];
  for (let file = 0; findings.length < count; file++) {
    const path = `src/part${file % 40}/step${file}.py`;
    const lines = Array.from(
      { length: perFile * linesPerAnchor },
      (_, line) => `sample_${file}_${line} = draw(rows, size=${line})`,
    );
    const starts = Array.from(
      { length: perFile },
      (_, anchor) => anchor * linesPerAnchor + Math.ceil(linesPerAnchor / 4),
    );
    for (const start of starts.slice(0, count - findings.length)) findings.push(finding(path, lines, start));
    base[path] = `${lines.join('\n')}\n`;
    if (file % 10 === 0) edits[path] = `import seeds\n${base[path].replace('size=45)', 'size=45, seed=7)')}`;
  }
  base['audit.findings.json'] = {
    schema: 'evidence-check.findings/1',
    generated_by: { agent: 'benchmark', version: '1' },
    taxonomy: { version: '1', rules: [{ id: 'UNSEEDED', version: '1', title: 'A random step has no seed' }] },
    findings,
  };
  return { base, head: { ...base, ...edits } };
}

/** New documents that share a taxonomy and a cited file, which both grow with them. Each has a fabricated anchor. */
export function sharingOneFile(count) {
  const times = (length, make) => Array.from({ length }, (_, n) => make(n));
  const { taxonomy, ...document } = files(1).base['audit.findings.json'];
  const rules = [...taxonomy.rules, ...times(count * 10, (n) => ({ id: `RULE_${n}`, version: '1', title: 'A rule' }))];
  const documents = times(count, (n) => [
    `audit${n}.findings.json`,
    { ...document, taxonomy: 'rules.json', findings: [finding('all.py', [`made up ${n}`], 1)] },
  ]);
  return {
    base: {
      'all.py': times(count * LINES_PER_ANCHOR, (line) => `sample_${line} = draw(rows)\n`).join(''),
      'rules.json': { schema: 'evidence-check.taxonomy/1', version: '1', rules },
    },
    head: Object.fromEntries(documents),
  };
}

/** A finding on each of 1,000 functions, which the change edits. With `between` empty they share one minified line. */
export function bundled(between) {
  const functions = Array.from({ length: 1000 }, (_, n) => `function f${n}(a){return eval(a+${n})};`);
  const code = functions.join(between);
  const lines = code.split('\n');
  const findings = functions.map((_, n) => {
    const line = Math.min(n + 1, lines.length);
    return findingOn({ kind: 'code', path: 'app.js', start_line: line, end_line: line }, lines[line - 1], n);
  });
  const document = { ...files(1).base['audit.findings.json'], findings };
  return { base: { 'app.js': code, 'audit.findings.json': document }, head: { 'app.js': code.replaceAll('a+', 'a-') } };
}

/** One numbered row in fifty is cited. The change reverses the table and edits another cell of every row. */
export function table(count) {
  const rows = (edit) => Array.from({ length: count }, (_, n) => `model${n},0.${n}1,${n + edit}`);
  const csv = (lines) => `model,auc,seconds\n${lines.join('\n')}\n`;
  const findings = Array.from({ length: count / 50 }, (_, n) =>
    findingOn({ kind: 'artifact', path: 'runs.csv', row: n * 50 + 1, column: 'auc' }, `"0.${n * 50}1"`),
  );
  const document = { ...files(1).base['audit.findings.json'], findings };
  return {
    base: { 'runs.csv': csv(rows(0)), 'audit.findings.json': document },
    head: { 'runs.csv': csv(rows(1).reverse()) },
  };
}
