import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT } from '../../src/build/schemas.js';
import { RULES } from '../../src/check/rules.js';
import { COMMANDS } from '../../src/cli/commands.js';
import { FORMATS } from '../../src/formats/registry.js';
import { findingsDocument } from '../support/findings.js';
import { entity, evidencePackage, library, PACKAGE_PATH } from '../support/packages.js';
import { folder, numberedLines, repository } from '../support/repository.js';
import { cli, report, rulesOf } from '../support/run.js';
import { AUDIT, commandIn, complaint, onFit, succeeds } from './support.js';

const SETTINGS = '.github/evidence-check.json';

describe('prompt', () => {
  /** Every member name and every word of a closed vocabulary in a schema. */
  function wordsOf(schema, found = { members: new Set(), values: new Set() }) {
    for (const name of Object.keys(schema.properties ?? {})) found.members.add(name);
    for (const value of schema.enum ?? schema.examples ?? []) if (value !== null) found.values.add(value);
    for (const part of Object.values(schema)) if (part && typeof part === 'object') wordsOf(part, found);
    return found;
  }

  test.each([
    ['package', 'evidence-package'],
    ['findings', 'findings'],
  ])('the shape of %s has the words of the published schema, and no other member', async (kind, name) => {
    const dir = folder();
    const [, shape] = (await succeeds(['prompt', kind], dir)).match(/## Shape(.*?)\n## /s);
    const { members, values } = wordsOf(JSON.parse(await succeeds(['schema', name], dir)));
    const named = new Set([...shape.matchAll(/`(\w+)\??`/g)].map((match) => match[1]));
    expect([...named, '$schema'].sort()).toEqual([...members].sort());
    expect([...values].filter((value) => !shape.includes(value))).toEqual([]);
  });

  test.each([
    ['package', ['validate', 'show'], []],
    ['findings', ['refresh', 'show', 'validate'], ['findings/detected']],
  ])('the example of %s passes by the commands that follow it', async (kind, commands, rules) => {
    const repo = repository({ 'src/booking.py': numberedLines('reserve') });
    const prompt = await succeeds(['prompt', kind], repo.dir);
    const [, example, finish] = prompt.match(/```json\n(.*?)```(.*)/s);
    expect(JSON.parse(example).source.revision).toBe(repo.first);
    expect(finish).toContain('until it passes');
    repo.write({ [commandIn(finish, 'validate')[1]]: example });
    for (const command of commands) await succeeds(commandIn(finish, command), repo.dir);
    const result = await report(['check'], repo.dir);
    expect([result.documents.length, rulesOf(result)]).toEqual([1, rules]);
  });

  test('lists the identities and findings to keep', async () => {
    const dir = folder({
      'docs/a.evidence.json': library(),
      'z.evidence.json': library(),
      [AUDIT]: findingsDocument([onFit(3)]),
    });
    const prompt = await succeeds(['prompt', 'package'], dir);
    for (const part of [
      'validate docs/a.evidence.json',
      '"loans-db"',
      '"library.loans.Loans"',
      'prompt package z.evidence.json',
    ]) {
      expect(prompt).toContain(part);
    }
    expect(await succeeds(['prompt', 'package', 'new.evidence.json'], dir)).not.toContain('loans-db');
    expect(await succeeds(['prompt', 'findings'], dir)).toContain(onFit(3).finding_id);
  });

  test('cuts a long list, external ids last', async () => {
    const entities = Array.from({ length: 3000 }, (_, at) =>
      entity(`e${at}`, `Part ${at}`, { repository_path: `src/${at}.py` }),
    );
    entities.push(entity('db', 'Store', { external_id: 'last-db' }));
    const prompt = await succeeds(['prompt', 'package'], folder({ [PACKAGE_PATH]: evidencePackage({ entities }) }));
    expect([prompt.length < 120_000, prompt.includes('last-db'), /\d more are not listed/.test(prompt)]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test.each([
    ['2027-02-01T00:00:00Z', /must be "job-7".*5,000 bytes.*"scan_job_id": "job-7"/s],
    ['2027-01-01T00:00:00Z', /no current scan job/],
  ])('names a scan job that expires at %s only while it is current', async (expires_at, told) => {
    const scan_jobs = [{ id: 'job-7', path: 'api.evidence.json', expires_at, max_bytes: 5000 }];
    expect(await succeeds(['prompt', 'package'], folder({ [SETTINGS]: { scan_jobs } }))).toMatch(told);
  });

  test('warns of a file that check would not find', async () => {
    expect((await cli(['prompt', 'package', 'system.json'], folder())).stderr).toContain('No pattern matches');
  });
});

test.each([...FORMATS.filter(({ prose }) => !prose).map(({ name }) => name), 'settings', 'report'])(
  'schema %s',
  async (name) => {
    expect(JSON.parse(await succeeds(['schema', name], PROJECT)).$schema).toContain('json-schema.org');
  },
);

test('explain lists every rule, and gives the reason, example and remedy of each', async () => {
  const list = await succeeds(['explain'], PROJECT);
  for (const [name, { reason, example, remedy }] of Object.entries(RULES)) {
    const told = await succeeds(['explain', name], PROJECT);
    expect([list.includes(name), ...[reason, example, remedy].map((part) => told.includes(part))]).not.toContain(false);
  }
});

test('every command and flag that a message names exists', () => {
  const named = readdirSync(join(PROJECT, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [
      ...readFileSync(join(PROJECT, 'src', name), 'utf8').matchAll(/`evidence-check ([a-z]+)([^`\n]*)/g),
    ]);
  const unknown = named.filter(
    ([, name, rest]) =>
      !COMMANDS[name] || [...rest.matchAll(/ --([a-z-]+)/g)].some(([, flag]) => !COMMANDS[name].options[flag]),
  );
  expect([named.length > 20, unknown.map(([text]) => text)]).toEqual([true, []]);
});

test.each([
  ['explain anchor/stael', 'Did you mean "anchor/stale"?'],
  ['explain fabricated', 'Did you mean "anchor/fabricated"?'],
  ['explain constructor', 'lists them'],
  ['schema package', 'Did you mean "evidence-package"?'],
  ['schema ../package', 'The schemas are'],
  ['prompt finding', 'Did you mean "findings"?'],
  ['prompt evidence-package', 'Did you mean "package"?'],
  ['init --action acme', 'OWNER/REPO@REF'],
])('%s cannot run', async (args, told) => {
  expect(await complaint(args.split(' '), folder())).toContain(told);
});
