import { describe, expect, test } from 'vitest';
import { parse } from '../../../src/formats/evidence-package/parse/parse.js';
import { entity, evidencePackage, library } from '../../support/packages.js';
import { altered } from '../../support/repository.js';

const TOKEN = ['gh', 'p_', 'aB3cD4'.repeat(6)].join('');
const parsed = (value) => parse({ value, text: '', encoding: 'utf-8', byteLength: 0 });
const parseAfter = (edit) => parsed(altered(library(), edit));
const found = ({ problems }) => problems.map(({ rule, pointer }) => `${rule} ${pointer}`);
const operation = (p) => p.interfaces[0].operations[0];

test.each([
  ['as it is', () => {}],
  ['a $schema member', (p) => Object.assign(p, { $schema: './evidence-package.schema.json' })],
  ['null for what is optional', (p) => Object.assign(p.entities[1], { external_id: null, evidence: null })],
  ['null sections', (p) => Object.assign(p, { relations: null, limitations: null })],
  ['vocabulary in any spelling', (p) => p.coverage.push({ scope: 'old', status: 'Not-covered' })],
  [
    'an inferred claim with no evidence',
    (p) => p.claims.push({ subject: 'desk', statement: 'Busy.', perspective: 'inferred' }),
  ],
  ['an evidence key that is also an entity key', (p) => p.evidence.push({ ...p.evidence[0], key: 'loans' })],
  ['one external id in two sections', (p) => Object.assign(p.data_objects[0], { external_id: 'loans-db' })],
  ['another parent in another view', (p) => p.structure.push({ view: 'DATA', parent: 'loans', child: 'catalog' })],
  ['a structure row twice', (p) => p.structure.push({ ...p.structure[0], view: 'application' })],
  ['keys that objects inherit', (p) => p.entities.push(entity('__proto__', 'Odd', { external_id: 'constructor' }))],
  ['a symbol that reads like code', (p) => Object.assign(p.evidence[0], { symbol: 'def lend(self):' })],
])('a package is valid with %s', (_, edit) => {
  const result = parseAfter(edit);
  expect(found(result)).toEqual([]);
  expect(result.data).toBeDefined();
});

describe('one mistake gets one diagnostic', () => {
  test.each([
    [
      'schema/unsupported-version /schema',
      (p) => Object.assign(p, { schema: '1adk.evidence-package/2', entities: 1 }),
      '/1',
    ],
    ['schema/unsupported-version /protocol_version', (p) => Object.assign(p, { protocol_version: '2' }), '"2"'],
    ['schema/invalid /protocol_version', (p) => Object.assign(p, { protocol_version: 1 }), 'double quotes'],
    ['schema/invalid /source/revision', (p) => Object.assign(p.source, { revision: 'main' }), '7 to 64 hex'],
    ['schema/invalid /coverage', (p) => p.coverage.pop(), 'at least 1'],
    [
      'schema/invalid /coverage/0/status',
      (p) => Object.assign(p.coverage[0], { status: 'complet' }),
      'mean "COMPLETE"',
    ],
    [
      'schema/invalid /unknowns/0/priority',
      (p) => Object.assign(p.unknowns[0], { priority: 'CRITICAL' }),
      'MEDIUM or HIGH',
    ],
    ['schema/invalid /claims/0/evidence', (p) => p.claims[0].evidence.pop(), 'INFERRED'],
    ['schema/invalid /claims/0/evidence', (p) => Object.assign(p.claims[0], { evidence: null }), 'INFERRED'],
    ['schema/invalid /claims/0', (p) => delete p.claims[0].evidence, 'INFERRED'],
    ['schema/invalid /claims/0', (p) => p.claims.splice(0, 1, 'A claim.'), 'an object'],
    ['schema/invalid /evidence/0/end_line', (p) => Object.assign(p.evidence[0], { end_line: 2 }), 'start_line, 5'],
    ['schema/invalid /entities/0', (p) => delete p.entities[0].key, '"key"'],
    ['schema/invalid /entities/0/name', (p) => Object.assign(p.entities[0], { name: ' ' }), 'not blank'],
    ['schema/invalid /entities/3/external_id', (p) => Object.assign(p.entities[3], { external_id: 7 }), 'a string'],
    ['schema/invalid /entities', (p) => Object.assign(p, { entities: {} }), 'an array'],
    ['schema/invalid ', (p) => delete p.entities, '"entities"'],
    [
      'package/unknown-member /evidence/0/snippet',
      (p) => Object.assign(p.evidence[0], { snippet: { name: 'const a = 1;' } }),
      'snippet',
    ],
    [
      'package/unknown-member /interfaces/0/operations/0/algorithm/steps/0/children/0/conditon',
      (p) => Object.assign(operation(p).algorithm.steps[0].children[0], { conditon: 'x' }),
      'mean "condition"',
    ],
    ['reference/undeclared /relations/0/to', (p) => Object.assign(p.relations[0], { to: 'stoer' }), 'mean "store"'],
    [
      'reference/undeclared /relations/0/to',
      (p) => Object.assign(p.relations[0], { to: 'desk' }),
      'declared in "interfaces"',
    ],
    ['reference/undeclared /interfaces/0/consumers/1', (p) => p.interfaces[0].consumers.push('toString'), 'No entity'],
    [
      'reference/undeclared /mappings/0/from',
      (p) => Object.assign(p.mappings[0], { from: 'loan' }),
      'a representation',
    ],
    [
      'reference/undeclared /data_flows/0/interface',
      (p) => Object.assign(p.data_flows[0], { interface: 'x' }),
      'No interface',
    ],
    [
      'reference/undeclared /claims/0/subject',
      (p) => Object.assign(p.claims[0], { subject: 'limit' }),
      'declared in "evidence"',
    ],
    [
      'reference/undeclared /interfaces/0/operations/0/evidence/1',
      (p) => operation(p).evidence.push('x'),
      'No evidence row',
    ],
    [
      'reference/undeclared /interfaces/0/operations/0/algorithm/steps/0/children/0/evidence/0',
      (p) => Object.assign(operation(p).algorithm.steps[0].children[0], { evidence: ['x'] }),
      'No evidence row',
    ],
    [
      'reference/duplicate /interfaces/0/key',
      (p) => p.entities.push(entity('desk', 'Desk', { external_id: 'd' })),
      'entities[4]',
    ],
    ['reference/duplicate /evidence/2/key', (p) => p.evidence.push(p.evidence[0]), 'evidence[0]'],
    [
      'package/credential /generated_by/version',
      (p) => Object.assign(p.generated_by, { version: TOKEN }),
      'GitHub token',
    ],
    ['package/credential /limitations/1', (p) => p.limitations.push(`const key = "${TOKEN}";`), 'GitHub token'],
    ['package/source-text /limitations/1', (p) => p.limitations.push('SELECT * FROM loans'), 'SQL'],
    [
      'package/source-text /interfaces/0/operations/0/behaviour/retry',
      (p) => Object.assign(operation(p).behaviour, { retry: 'while (true) { retry(); }' }),
      'control statement',
    ],
    [
      'package/unsafe-path /evidence/0/path',
      (p) => Object.assign(p.evidence[0], { path: 'C:\\src\\a.py' }),
      'absolute',
    ],
    ['package/unsafe-path /coverage/0/scope', (p) => Object.assign(p.coverage[0], { scope: '~/src' }), 'absolute'],
    [
      'package/unsafe-path /coverage/0/excluded/1',
      (p) => Object.assign(p.coverage[0], { excluded: ['a', '../*'] }),
      'climbs',
    ],
    [
      'package/unsafe-path /data_objects/0/repository_path',
      (p) => Object.assign(p.data_objects[0], { repository_path: 'file:///a' }),
      'absolute',
    ],
    [
      'package/identity-collision /entities/4/external_id',
      (p) => p.entities.push({ ...p.entities[3], key: 'twin' }),
      'loans-db',
    ],
    [
      'package/containment /structure/1',
      (p) => p.structure.push({ view: 'application', parent: 'cards', child: 'loans' }),
      'two parents',
    ],
    [
      'package/containment /structure/1',
      (p) => p.structure.push({ view: 'APPLICATION', parent: 'loans', child: 'catalog' }),
      '"Loans" in "Catalog" in "Loans"',
    ],
    [
      'package/containment /structure/1',
      (p) => p.structure.push({ view: 'DATA', parent: 'store', child: 'store' }),
      'cycle',
    ],
    ['package/no-identity /entities/4', (p) => p.entities.push(entity('x', 'Helper', { external_id: '' })), 'Helper'],
  ])('%s (%#)', (expected, edit, words) => {
    const result = parseAfter(edit);
    expect(found(result)).toEqual([expected]);
    expect(result.problems[0].message).toContain(words);
    expect(JSON.stringify(result.problems)).not.toContain(TOKEN);
  });

  test('an entity with no name is called by its place in a cycle', () => {
    const entities = [entity('a', undefined, { external_id: 'a' })];
    const { problems } = parsed(evidencePackage({ entities, structure: [{ view: 'DATA', parent: 'a', child: 'a' }] }));
    expect(problems.at(-1).message).toContain('cycle: entities[0] in entities[0];');
  });
});

test('a wrong shape hides no other error', () => {
  const result = parseAfter((p) => {
    p.unknowns[0].priority = 3;
    p.relations.unshift(null);
    p.relations[1].to = 'nowhere';
    p.entities[0].description = `Uses ${TOKEN}.`;
    p.entities[1].description = 'const limit = 5;';
    p.evidence[0].path = '/etc/hosts';
  });
  expect(found(result).sort()).toEqual([
    'package/credential /entities/0/description',
    'package/source-text /entities/1/description',
    'package/unsafe-path /evidence/0/path',
    'reference/undeclared /relations/1/to',
    'schema/invalid /relations/0',
    'schema/invalid /unknowns/0/priority',
  ]);
  expect(result.data).toBeUndefined();
});

test('any member of any type is a diagnostic, never a crash', () => {
  const places = (value, path = []) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((name) => [[...path, name], ...places(value[name], [...path, name])])
      : [];
  for (const path of places(library())) {
    for (const wrong of [true, [[]], { toString: 1 }]) {
      const result = parseAfter((p) => {
        path.slice(0, -1).reduce((value, name) => value[name], p)[path.at(-1)] = wrong;
      });
      expect(result.problems.length, path.join('/')).toBeGreaterThan(0);
    }
  }
});

test('entities of one type and identity are each warned of', () => {
  const twin = entity('twin', 'Search', { repository_path: './src/catalog.py', type: 'module' });
  expect(found(parseAfter((p) => p.entities.push(twin)))).toEqual([
    'package/no-identity /entities/1',
    'package/no-identity /entities/4',
  ]);
  expect(found(parseAfter((p) => p.entities.push({ ...twin, type: 'SERVICE' })))).toEqual([]);
});

describe('100,000 rows', () => {
  const many = (make) => Array.from({ length: 100_000 }, (_, n) => make(n));
  const entities = many((n) => entity(`e${n}`, `Part ${n}`, { external_id: `part-${n}` }));

  test('in one containment cycle are one error', () => {
    const structure = many((n) => ({ view: 'DATA', parent: `e${(n + 1) % 100_000}`, child: `e${n}` }));
    const { problems } = parsed(evidencePackage({ entities, structure }));
    expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining('99,994 others')]);
  });

  test('with undeclared references are all reported', () => {
    const relations = many((n) => ({ type: 'USES', from: 'e0', to: `x${n}` }));
    expect(parsed(evidencePackage({ entities, relations })).problems).toHaveLength(100_000);
  });
});
