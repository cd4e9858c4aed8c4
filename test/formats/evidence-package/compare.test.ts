import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { claim, entity, evidencePackage, evidenceRow, library } from '../../support/packages.js';
import { altered } from '../../support/repository.js';
import { changesOf, diagnosticOf, diff, errorsOf } from '../../support/run.js';

const set = Object.assign;
const operation = (p) => p.interfaces[0].operations[0];
const diffAfter = (edit) => diff(library(), altered(library(), edit));
const lines = (result) =>
  result.documents[0].changes.map(({ kind, collection, name, fields, wording_only }) =>
    [kind, collection, name, ...fields.map(({ field }) => field), ...(wording_only ? ['(wording)'] : [])].join(' | '),
  );

test('new keys in a new order are no change', async () => {
  const crowded = altered(library(), (p) => {
    p.entities.push(entity('k1', 'Helper'), entity('k2', 'Search', { repository_path: 'src/catalog.py' }));
    p.entities.push(
      ...['MODULE', 'JOB'].map((type) => entity(`k${type}`, 'Fees', { type, fully_qualified_name: 'fees' })),
    );
    p.relations.push(
      ...['Often.', 'Rarely.'].map((description) => ({ type: 'USES', from: 'k1', to: 'k2', description })),
    );
    p.interfaces.push(
      ...['k3', 'k4'].map((key) => ({ ...p.interfaces[0], key, name: `${key}.`, repository_path: 'src' })),
    );
    p.interfaces[0].consumers.push('cards');
  });
  const keys = /"(loans|catalog|cards|store|desk|loan|form|record|limit|print|k\w+)"/g;
  const shuffled = (value, random, name = '') => {
    if (typeof value !== 'object') return value;
    if (!Array.isArray(value))
      return Object.fromEntries(
        Object.entries(value).map(([member, item]) => [member, shuffled(item, random, member)]),
      );
    const items = value.map((item) => [name === 'steps' ? 0 : random.next().value, shuffled(item, random)]);
    return items.sort((a, b) => a[0] - b[0]).map(([, item]) => item);
  };
  const rekeyed = JSON.parse(JSON.stringify(crowded).replace(new RegExp(`${keys.source}(?!:)`, 'g'), '"new-$1"'));
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat())), async (random) => {
      const result = await diff(crowded, shuffled(rekeyed, random));
      expect([errorsOf(result), lines(result)]).toEqual([[], []]);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test.each([
  [
    'evidence and provenance',
    (p) => set(p, { scan_job_id: 'b', evidence: p.evidence.map((row) => ({ ...row, path: 'x' })) }),
    [],
  ],
  [
    'spelling',
    (p) => [
      set(p.relations[0], { type: 'writes to', description: null }),
      set(p.entities[1], { repository_path: '.\\src\\catalog.py' }),
    ],
    [],
  ],
  ['a row said twice', (p) => p.relations.push(p.relations[0]), []],
  ['a name', (p) => set(p.entities[0], { name: 'Lending' }), ['changed | entities | Lending | name']],
  [
    'a path, under one qualified name',
    (p) => set(p.entities[0], { repository_path: 'a.py' }),
    ['changed | entities | Loans | repository_path'],
  ],
  ['a type, under one path', (p) => set(p.entities[1], { type: 'SERVICE' }), ['changed | entities | Catalog | type']],
  [
    'an external id that is gained',
    (p) => set(p.entities[1], { external_id: 'c' }),
    ['changed | entities | Catalog | external_id'],
  ],
  [
    'a description',
    (p) => set(p.entities[1], { description: 'Lists books.' }),
    ['changed | entities | Catalog | description | (wording)'],
  ],
  [
    'a parent',
    (p) => set(p.structure[0], { parent: 'cards' }),
    ['changed | structure | Loans in Index cards | parent'],
  ],
  [
    'a relation type',
    (p) => set(p.relations[0], { type: 'USES' }),
    ['added | relations | Loans USES Loan store', 'removed | relations | Loans WRITES_TO Loan store'],
  ],
  [
    "a provider's one interface",
    (p) => set(p.interfaces[0], { name: 'Counter' }),
    ['changed | interfaces | Counter | name'],
  ],
  ['consumers', (p) => p.interfaces[0].consumers.push('cards'), ['changed | interfaces | Lending desk | consumers']],
  [
    'an interface',
    (p) => p.interfaces.push({ ...p.interfaces[0], key: 'b', name: 'Returns' }),
    ['added | interfaces | Returns'],
  ],
  ['an operation', (p) => p.interfaces[0].operations.push({ name: 'GET /loans' }), ['added | operations | GET /loans']],
  [
    'the order of steps',
    (p) => operation(p).algorithm.steps.reverse(),
    ['changed | operations | POST /loans | algorithm'],
  ],
  [
    "a field's description",
    (p) => set(p.representations[0].fields[0], { description: 'The book.' }),
    ['changed | representations | Loan request | fields | (wording)'],
  ],
  [
    "a field's type",
    (p) => set(p.representations[0].fields[0], { type: 'number' }),
    ['changed | representations | Loan request | fields'],
  ],
  [
    'the interface of a flow',
    (p) => delete p.data_flows[0].interface,
    ['changed | data_flows | Loans Loan Loan store | interface'],
  ],
  ['a mapping', (p) => p.mappings.pop(), ['removed | mappings | Loan request MAPS_TO Loan record']],
  [
    'a statement, with no git to ask',
    (p) => set(p.claims[0], { statement: 'Five at most.' }),
    ['changed | claims | Five at most. | statement'],
  ],
  [
    'a priority',
    (p) => set(p.unknowns[0], { priority: 'low' }),
    ['changed | unknowns | Who backs the store up? | priority'],
  ],
  [
    'why it matters',
    (p) => set(p.unknowns[0], { why_it_matters: 'Risk.' }),
    ['changed | unknowns | Who backs the store up? | why_it_matters | (wording)'],
  ],
  [
    'coverage',
    (p) => [set(p.coverage[0], { status: 'PARTIAL' }), p.coverage.push({ scope: 'src/', status: 'UNKNOWN' })],
    ['changed | coverage | . | status', 'added | coverage | src'],
  ],
  [
    'limitations',
    (p) => set(p, { limitations: ['Static only.'] }),
    ['added | limitations | Static only. | (wording)', 'removed | limitations | Nothing was run. | (wording)'],
  ],
])('a change of %s', async (_, edit, expected) => {
  const result = await diffAfter(edit);
  expect([errorsOf(result), lines(result)]).toEqual([[], expected]);
});

test('behaviour leads, field by field', async () => {
  const result = await diffAfter((p) =>
    set(operation(p), { behaviour: { authentication: 'None.', retry: 'Never retried.', timeout: 'Ten seconds.' } }),
  );
  expect(result.documents[0].changes).toMatchObject([
    {
      collection: 'operations',
      leads: true,
      fields: [
        { field: 'behaviour.authentication', before: 'A member card is required.', after: 'None.' },
        { field: 'behaviour.timeout', before: null, after: 'Ten seconds.' },
      ],
    },
  ]);
});

test.each([
  [{ name: 'Borrowing' }, ['changed Borrowing']],
  [{ name: 'Fine', description: 'What a late member owes.' }, ['added Fine', 'removed Loan']],
])('a data object with no identity that takes %j is %j', async (members, expected) => {
  expect(changesOf(await diffAfter((p) => set(p.data_objects[0], members)), 'data_objects')).toEqual(expected);
});

test('a qualified name that two entities share does not follow them to new paths', async () => {
  const fees = (folder) =>
    evidencePackage({
      entities: ['MODULE', 'JOB'].map((type) =>
        entity(type, type, { type, fully_qualified_name: 'fees', repository_path: `${folder}/${type}` }),
      ),
    });
  const result = await diff(fees('a'), fees('b'));
  expect(changesOf(result)).toEqual(['added JOB', 'added MODULE', 'removed JOB', 'removed MODULE']);
});

test('a new name and qualified name in one file is possibly a rename', async () => {
  const result = await diffAfter((p) =>
    set(p.entities[0], { name: 'Lending', fully_qualified_name: 'library.loans.Lending' }),
  );
  expect(result.documents[0].changes).toMatchObject([
    {
      kind: 'changed',
      identity: 'repository_path:src/loans.py',
      matched_by: 'repository_path',
      note: 'possibly renamed',
    },
  ]);
});

test('two external ids never match, and the drift names the one to restore', async () => {
  const [before, now] = ['a', 'b'].map((external_id) =>
    evidencePackage({ entities: [entity('k', 'Queue', { external_id, repository_path: 'q.py' })] }),
  );
  const result = await diff(before, now);
  expect(changesOf(result)).toEqual(['added Queue', 'removed Queue']);
  expect(diagnosticOf(result, 'package/identity-drift').message).toContain('restore "external_id:a"');
});

test('reworded claims are told apart by overlapping evidence', async () => {
  const scan = (first, second, shift) =>
    altered(library(), (p) => {
      p.evidence.push(
        evidenceRow('a', 'src/loans.py', 10 + shift, 14),
        evidenceRow('b', 'src/loans.py', 20 + shift, 24),
      );
      p.claims = [claim('loans', first, ['a']), claim('loans', second, ['b'])];
      if (shift) p.claims.reverse();
    });
  const { changes } = (await diff(scan('A1', 'B1', 0), scan('A2', 'B2', 1))).documents[0];
  expect(changes.map(({ fields: [field] }) => `${field.before}>${field.after}`)).toEqual(['B1>B2', 'A1>A2']);
});

describe('what only one side has', () => {
  const wide = altered(library(), (p) => {
    p.relations.push(
      { type: 'USES', from: 'cards', to: 'catalog', evidence: ['limit'] },
      { type: 'USES', from: 'catalog', to: 'store' },
    );
    p.entities.push(
      entity('printer', 'Printer', { external_id: 'printer', evidence: ['print'] }),
      entity('mail', 'Mail', { external_id: 'mail' }),
    );
  });
  const narrow = altered(library(), (p) => {
    p.entities.splice(2, 1);
    p.coverage.push({ scope: 'old', status: 'NOT_COVERED' });
  });

  test.each([
    [wide, narrow, 'removed', 'not_examined'],
    [narrow, wide, 'added', 'newly_examined'],
  ])('takes its kind from where it lives (%#)', async (before, now, certain, uncertain) => {
    expect(changesOf(await diff(before, now))).toEqual(
      [
        `${certain} Catalog USES Loan store`,
        `${certain === 'added' ? 'removed' : 'added'} old`,
        ...['Index cards', 'Index cards USES Catalog', 'Mail', 'Printer'].map((name) => `${uncertain} ${name}`),
      ].sort(),
    );
  });

  test('is untracked without an identity, and listed from the head', async () => {
    const withHelper = (description) =>
      altered(library(), (p) => {
        p.entities.push(entity('helper', 'Helper', { description }));
        p.relations.push({ type: 'USES', from: 'loans', to: 'helper' });
      });
    expect(changesOf(await diff(withHelper('Old.'), withHelper('New.')))).toEqual([
      'untracked Helper',
      'untracked Loans USES Helper',
    ]);
    expect(changesOf(await diff(withHelper('Old.'), library()), 'entities')).toEqual([]);
  });

  test('is not removed for gaining a twin', async () => {
    const result = await diffAfter((p) => {
      p.entities[1].description = 'Reworded.';
      p.entities.push(entity('twin', 'Search', { repository_path: 'src/catalog.py' }));
    });
    expect(changesOf(result, 'entities')).toEqual(['untracked Catalog', 'untracked Search']);
  });
});

describe('the graph', () => {
  test('has changed entities and their neighbours', async () => {
    const result = await diffAfter((p) => {
      p.entities[0].name = 'Lending';
      p.relations.push({ type: 'uses', from: 'catalog', to: 'loans' });
    });
    expect(result.documents[0].graph).toEqual({
      nodes: [
        { name: 'Lending', kind: 'changed' },
        { name: 'Catalog', kind: null },
        { name: 'Loan store', kind: null },
      ],
      edges: [
        { from: 1, to: 0, label: 'USES', kind: 'added' },
        { from: 0, to: 2, label: 'WRITES_TO', kind: null },
      ],
      omitted: 0,
    });
  });

  test('stops at 30 nodes, and is absent for wording', async () => {
    const extra = Array.from({ length: 40 }, (_, n) => entity(`x${n}`, `Extra ${n}`, { external_id: `x${n}` }));
    const { graph } = (await diffAfter((p) => p.entities.push(...extra))).documents[0];
    expect([graph.nodes.length, graph.omitted]).toEqual([30, 10]);
    expect(
      (await diffAfter((p) => set(p.entities[0], { description: 'Reworded.' }))).documents[0].graph,
    ).toBeUndefined();
  });
});

test('citations are unchecked, one entry a section', async () => {
  const { unchecked } = (await diffAfter(() => {})).documents[0];
  expect(unchecked.map(({ pointer }) => pointer)).toEqual(['/entities', '/evidence']);
});
