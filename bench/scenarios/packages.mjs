// Variations on the rescan, each of which grows one thing.
import { files as rescan } from './rescan.mjs';

const PATH = '.evidence/system.json';
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** A small package that cites its code, and a change that renames one entity. */
export function everyday() {
  const { base } = rescan(20);
  const code = Object.fromEntries(
    times(20, (n) => [`src/area${n}/index.py`, times(40, (line) => `a${n}_${line} = 1\n`).join('')]),
  );
  const evidence = times(20, (n) => ({
    key: `e${n}`,
    path: `src/area${n}/index.py`,
    start_line: 5,
    end_line: 9,
    summary: 'The stage is run.',
  }));
  const before = { ...base[PATH], evidence };
  const after = { ...before, entities: before.entities.with(3, { ...before.entities[3], name: 'Renewals' }) };
  return { base: { ...code, [PATH]: before }, head: { [PATH]: after } };
}

/** Every entity lacks a member, and every relation names an undeclared key. */
export function errors(count) {
  const { base, head } = rescan(count);
  for (const entity of head[PATH].entities) delete entity.description;
  for (const relation of head[PATH].relations) relation.to = `un${relation.to}`;
  return { base, head };
}

/** Twenty entities for each scope, half of which the head no longer has. */
export function scopes(count) {
  const { base, head } = rescan(count * 20);
  const coverage = times(count, (n) => ({
    scope: `src/area${n}`,
    status: n % 2 ? 'COMPLETE' : 'PARTIAL',
    excluded: [`src/area${n}/vendor`],
  }));
  Object.assign(head[PATH], { coverage, entities: head[PATH].entities.slice(count * 10), relations: [] });
  return { base, head };
}

/** Each entity has a path of its own and is gone, and one scope has as many globs. */
export function globs(count) {
  const { base, head } = rescan(count);
  for (const [n, entity] of base[PATH].entities.entries()) entity.repository_path = `src/area${n}/index.py`;
  const coverage = [{ scope: '.', status: 'COMPLETE', excluded: times(count, (n) => `**/generated${n}/*.py`) }];
  Object.assign(head[PATH], { coverage, entities: [], relations: [] });
  return { base, head };
}

/** Each evidence row names a symbol of one file, which grows with them. */
export function symbols(count) {
  const { base } = rescan(20);
  const evidence = times(count, (n) => ({
    key: `e${n}`,
    path: 'all.py',
    symbol: `stage_${n * 10}`,
    summary: 'It is run.',
  }));
  const code = times(count * 10, (n) => `stage_${n} = run(loans, step=${n})\n`).join('');
  return { base: { ...base, 'all.py': code }, head: { [PATH]: { ...base[PATH], evidence } } };
}

export function documents(count) {
  const { base, head } = everyday();
  const copies = (document) =>
    times(count, (n) => [`.evidence/part${n}.json`, { ...document, scan_job_id: `job-${n}` }]);
  return { base: { ...base, ...Object.fromEntries(copies(base[PATH])) }, head: Object.fromEntries(copies(head[PATH])) };
}

const steps = (name) => times(30, (line) => `${name}_${line} = run("${name}", ${line})\n`).join('');

function citing(paths, revision) {
  const document = rescan(1).base[PATH];
  const evidence = paths.map((path, n) => ({
    key: `e${n}`,
    path,
    start_line: 10,
    end_line: 12,
    summary: 'It is run.',
  }));
  return { ...document, source: { ...document.source, revision }, entities: [], relations: [], evidence };
}

/** One package cites each file, and the change adds a line at the top of them all. */
export function shifted(count, extension) {
  const paths = times(count, (n) => `src/area${n % 40}/step${n}.${extension}`);
  const code = (top) => Object.fromEntries(paths.map((path, n) => [path, top + steps(`step${n}`)]));
  return { earlier: [code('')], base: ([scanned]) => ({ [PATH]: citing(paths, scanned) }), head: code('import os\n') };
}

/** Each package was scanned at a commit of its own. The change renames and edits one of the five files that each cites. */
export function scannedApart(count) {
  // Names of one length, so that ten times the packages are ten times the bytes.
  const stepsOf = (n, k) => steps(`p${String(n).padStart(3, '0')}_${k}`);
  const code = times(count, (n) => Object.fromEntries(times(5, (k) => [`part${n}/step${k}.txt`, stepsOf(n, k)])));
  const packages = (ids) => ids.map((id, n) => [`part${n}/part.evidence.json`, citing(Object.keys(code[n]), id)]);
  const renamed = (n) => [
    [`part${n}/step3.txt`, null],
    [`part${n}/stage3.txt`, `top\n${stepsOf(n, 3)}`],
  ];
  return {
    earlier: code,
    base: (ids) => Object.fromEntries(packages(ids)),
    head: Object.fromEntries(times(count, renamed).flat()),
  };
}

/** One package cites each file of `src`. The change edits them all, and leaves them in `folder`. */
export function editedInto(folder, count) {
  const pathIn = (top, n) => `${top}/area${n % 40}/step${n}.txt`;
  const paths = times(count, (n) => pathIn('src', n));
  const each = (entry) => Object.fromEntries(times(count, entry));
  return {
    earlier: [each((n) => [paths[n], steps(`step${n}`)])],
    base: ([scanned]) => ({ [PATH]: citing(paths, scanned) }),
    head: { ...each((n) => [paths[n], null]), ...each((n) => [pathIn(folder, n), `top\n${steps(`step${n}`)}`]) },
  };
}
