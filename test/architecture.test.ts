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

test('logic touches no file, process, network or clock', () => {
  const isPure = (path) => PURE.includes(folderOf(path));
  const edges = /^node:(?:fs|child_process|https?|net|os|path|process)/;
  expect(shown(imports.filter(({ from, to }) => isPure(from) && edges.test(to)))).toEqual([]);
  const impure = /\bprocess\.(?:env|cwd|std)|Date\.now\(|new Date\(\)|Math\.random\(/;
  const found = files.filter(({ path, text }) => isPure(path) && impure.test(text)).map(({ path }) => path);
  expect(found).toEqual([]);
});

test('schemas are run only by the build', () => {
  const isSchema = (path) => /\.schema\.[jt]s$|schema-kit\.[jt]s$/.test(path);
  const running = imports.filter(({ to, typeOnly }) => !typeOnly && (isSchema(to) || to === '@sinclair/typebox'));
  expect(shown(running.filter(({ from }) => !isSchema(from)))).toEqual([]);
});

test('every rule that the source raises is in a table', () => {
  const raised = files.flatMap(
    ({ text }) => text.match(/(?<=(?:rule: |Rule: |raise\(\s*)')[a-z]+\/[a-z-]+(?=')/g) ?? [],
  );
  expect(raised).toContain('json/syntax');
  expect(raised.filter((name) => !(name in RULES))).toEqual([]);
});
