import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../src/build/schemas.js';
import { RULES } from '../src/check/rules.js';
import { groupBy } from '../src/collections/groups.js';
import { FORMATS } from '../src/formats/registry.js';

/** A folder imports only from itself and from later rows. */
const LAYERS = [
  ['build', 'index.ts'],
  ['action', 'cli'],
  ['bot'],
  ['github'],
  ['authoring'],
  ['render', 'output', 'arguments'],
  ['check'],
  ['formats'],
  ['citations'],
  ['compare'],
  ['git', 'json', 'syntax'],
  ['text'],
  ['collections'],
  ['model'],
];
const PURE = ['render', 'check', 'formats', 'compare', 'citations', 'json', 'text', 'collections', 'model'];

const files = readdirSync(join(PROJECT, 'src'), { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => ({ path: name.replaceAll(sep, '/'), text: readFileSync(join(PROJECT, 'src', name), 'utf8') }));
const imports = files.flatMap(({ path, text }) =>
  [...text.matchAll(/^(?:import|export) (type )?[^;'=]*?from '([^']+)'|\bimport\('([^'$]+)'\)/gm)].map((match) => {
    const name = match[2] ?? match[3];
    const isLocal = name.startsWith('.');
    return { from: path, to: isLocal ? posix.join(posix.dirname(path), name) : name, isLocal, typeOnly: !!match[1] };
  }),
);
const local = imports.filter((one) => one.isLocal);
const folderOf = (path, depth = 1) => path.split('/').slice(0, depth).join('/');
const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));
const shown = (list) => list.map(({ from, to }) => `${from} -> ${to}`);

test('every file is in a layer, and its imports are seen', () => {
  expect(files.map((file) => file.path).filter((path) => layerOf(path) === -1)).toEqual([]);
  expect(shown(local)).toEqual(
    expect.arrayContaining(['check/rules.ts -> formats/registry.js', 'index.ts -> cli/main.js']),
  );
});

test('imports point down the layers', () => {
  expect(
    shown(local.filter(({ from, to }) => folderOf(from) !== folderOf(to) && layerOf(to) <= layerOf(from))),
  ).toEqual([]);
});

/** Each cycle as the files along it, found by a depth-first walk. */
function cyclesIn(edges) {
  const importsOf = groupBy(edges, ({ from }) => from);
  const visited = new Set();
  function walk(path, trail) {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(' -> ')];
    if (visited.has(path)) return [];
    visited.add(path);
    return (importsOf.get(path) ?? []).flatMap(({ to }) => walk(to.replace(/\.js$/, '.ts'), [...trail, path]));
  }
  return [...importsOf.keys()].flatMap((path) => walk(path, []));
}

test('no import, of a type or dynamic, closes a cycle', () => {
  expect(cyclesIn(local)).toEqual([]);
  const backwards = { from: 'formats/registry.ts', to: 'check/rules.js' };
  expect(cyclesIn([...local, backwards])).toHaveLength(1);
});

test('a format is reached only through the registry', () => {
  const intoFormat = local.filter(({ to }) => folderOf(to) === 'formats' && to !== 'formats/registry.js');
  const mayImport = ({ from, to }) => folderOf(from, 2) === folderOf(to, 2) || from === 'formats/registry.ts';
  expect(shown(intoFormat.filter((one) => !mayImport(one)))).toEqual([]);
});

test('check and render name no format and none of its rules', () => {
  const names = FORMATS.flatMap((format) => [format.name, ...Object.keys(format.rules)]);
  const naming = files
    .filter(({ path }) => ['check', 'render'].includes(folderOf(path)))
    .flatMap(({ path, text }) => names.filter((name) => text.includes(`'${name}'`)).map((name) => `${path}: ${name}`));
  expect(naming).toEqual([]);
});

const EDGE_MODULE = /^node:(?:fs|child_process|https?|net|os|path|process)/;
const EDGE_CALL =
  /\bprocess\.(?:env|cwd|std)|'node:(?:fs|child_process|https?|net)'\)|Date\.now\(|new Date\(\)|Math\.random\(|(?<![\w.])fetch\(/;

/** The files that logic runs, through any number of imports, and that touch a file, a process, the network or the clock. */
function edgesReached(sources, edges) {
  const importsOf = groupBy(
    edges.filter(({ typeOnly }) => !typeOnly),
    ({ from }) => from,
  );
  const reached = new Set(sources.map(({ path }) => path).filter((path) => PURE.includes(folderOf(path))));
  for (const path of reached) {
    for (const { to, isLocal } of importsOf.get(path) ?? []) if (isLocal) reached.add(to.replace(/\.js$/, '.ts'));
  }
  const isEdge = ({ path, text }) =>
    EDGE_CALL.test(text) || importsOf.get(path)?.some(({ to }) => EDGE_MODULE.test(to));
  return sources.filter((file) => reached.has(file.path) && isEdge(file)).map(({ path }) => path);
}

test('logic touches no file, process, network or clock, even through what it imports', () => {
  // The parser reads its grammars, which are part of the program, and nothing else.
  expect(edgesReached(files, imports)).toEqual(['syntax/parser.ts']);
  const intoGit = { from: 'citations/text/exact.ts', to: 'git/line-diff.js', isLocal: true };
  expect(edgesReached(files, [...imports, intoGit])).toContain('git/process.ts');
  expect(edgesReached([{ path: 'text/late.ts', text: 'Date.now()' }], [])).toEqual(['text/late.ts']);
});

test('schemas are run only by the build', () => {
  const isSchema = (path) => /\.schema\.[jt]s$|schema-kit\.[jt]s$/.test(path);
  const running = imports.filter(({ to, typeOnly }) => !typeOnly && (isSchema(to) || to === '@sinclair/typebox'));
  expect(shown(running.filter(({ from }) => !isSchema(from)))).toEqual([]);
});

const FAMILIES = [...new Set(Object.keys(RULES).map((name) => name.split('/')[0]))];
/** A text where a rule's name is due, or the value of any member that starts like one. */
const RULE_NAME = new RegExp(
  String.raw`(?<=(?:[rR]ule: |RULE = |raise\(\s*)['\x60])[^'\x60]*/[^'\x60]*|(?<=[:?] ')(?:${FAMILIES.join('|')})/[a-z-]+(?=')`,
  'g',
);

/** A name with `${…}` in it must fit some rule. */
function unknownRulesIn(text) {
  const isKnown = (name) =>
    Object.keys(RULES).some((rule) => new RegExp(`^${name.replace(/\$\{.*?\}/g, '[a-z-]+')}$`).test(rule));
  return (text.match(RULE_NAME) ?? []).filter((name) => !isKnown(name));
}

test('every rule that the source raises is in a table', () => {
  expect(files.flatMap(({ text }) => unknownRulesIn(text))).toEqual([]);
  const misspelt = ['jsno/syntax', 'anchor/stail', ['ancor/$', '{state}'].join('')];
  expect(unknownRulesIn(`rule: '${misspelt[0]}', edited: '${misspelt[1]}', rule: \`${misspelt[2]}\``)).toEqual(
    misspelt,
  );
});
