// A team works on concurrent branches, and a simple model says which citations are stale and whose doing that is.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { succeeds } from '../authoring/support.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { claim, entity, evidencePackage, evidenceRow, PACKAGE_PATH } from '../support/packages.js';
import { altered, folder, repository } from '../support/repository.js';
import { cli, report } from '../support/run.js';
import { AUDIT, branch, land } from '../support/team.js';

/** Two functions share each file, so one branch shifts the lines that another cites. */
const NAMES = ['book', 'cancel', 'charge', 'clean'];
const fileOf = (index) => `part${index >> 1}.py`;

const ACTIONS = ['edit', 'editAndAccept', 'editAcceptThenFormat', 'accept', 'shift', 'reformat', 'nothing'];
const round = fc.record({
  actions: fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(1)), { minLength: 4, maxLength: 4 }),
  merges: fc.array(fc.constantFrom('squash', 'rebase', 'merge'), { minLength: 2, maxLength: 2 }),
  update: fc.constantFrom('nothing', 'merge', 'rebase'),
  afterwards: fc.constantFrom('nothing', 'revert', 'reword', 'refresh'),
});
const life = fc.record({ hasLock: fc.boolean(), rounds: fc.array(round, { minLength: 2, maxLength: 3 }) });

function textOf({ limit, above, quote }, index) {
  const name = NAMES[index];
  const notes = (kind, count) => Array.from({ length: count }, (_, at) => `${name}_${kind}_${at} = ${at}\n`).join('');
  const guard = `    if order.${name}_count > ${limit}:\n        raise TooMany(order, ${quote}${name}${quote})\n`;
  return `${notes('head', 3)}${notes('extra', above)}${notes('more', 4)}def ${name}(order):\n${guard}    return ${name}_done(order)\n${notes('tail', 3)}`;
}

function codeOf(parts) {
  const files = {};
  parts.forEach((part, index) => {
    files[fileOf(index)] = (files[fileOf(index)] ?? '') + textOf(part, index);
  });
  return files;
}

const reformat = (part) => Object.assign(part, { quote: part.quote === '"' ? "'" : '"' });

const staleAmong = (parts) => NAMES.filter((_, index) => parts[index].limit !== parts[index].vouched);

/** The package comes by a squash that loses its revision. With a lock, main has also shifted its lines meanwhile. */
async function scanned(parts, hasLock) {
  const repo = repository(codeOf(parts));
  branch(repo, 'scan');
  const revision = repo.commit({ 'README.md': 'Hotel\n' });
  const lineOf = (index) => codeOf(parts)[fileOf(index)].split('\n').indexOf(`def ${NAMES[index]}(order):`) + 2;
  const cite = (make) => NAMES.map((name, index) => make(name, fileOf(index), lineOf(index)));
  const sections = {
    entities: [entity('hotel', 'Hotel', { external_id: 'hotel' })],
    evidence: cite((name, path, line) => evidenceRow(name, path, line, line + 1)),
    claims: cite((name) => claim('hotel', `The ${name} step has a limit.`, [name])),
  };
  repo.write({ [PACKAGE_PATH]: evidencePackage(sections, revision) });
  if (hasLock) await succeeds(['refresh', PACKAGE_PATH], repo.dir);
  repo.commit();
  if (hasLock) {
    repo.git('switch', '--quiet', 'main');
    parts[0].above++;
    repo.commit(codeOf(parts));
  }
  land(repo, 'scan');
  const findings = cite((_, path, line) => finding([codeAnchor(path, codeOf(parts)[path], line, line + 1)]));
  repo.commit({ [AUDIT]: findingsDocument(findings) });
  return repo;
}

function expectNames(result, rules, origin, names) {
  for (const [path, rule] of [
    [PACKAGE_PATH, rules[0]],
    [AUDIT, rules[1]],
  ]) {
    const found = result.diagnostics.filter((one) => one.path === path && one.rule === rule && one.origin === origin);
    expect(found.map(({ pointer }) => NAMES[pointer.split('/')[2]]).sort(), `${origin} ${rule} in ${path}`).toEqual(
      names,
    );
  }
}

const STALE = ['citation/stale', 'anchor/stale'];
const REAFFIRMED = ['citation/reaffirmed', 'citation/reaffirmed'];

/** Makes one branch. Returns the parts that it changed, and a function that holds its check against the model. */
async function propose(repo, name, base, actions, nextLimit) {
  branch(repo, name);
  const parts = structuredClone(base);
  for (const [index, action] of actions) {
    if (action.startsWith('edit')) parts[index].limit = nextLimit();
    if (action === 'shift') parts[index].above++;
    if (action === 'reformat') reformat(parts[index]);
  }
  repo.write({ ...codeOf(parts), [`${name}.txt`]: `${nextLimit()}\n` });
  const accepted = actions.filter(
    ([index, action]) => /accept/i.test(action) && staleAmong(parts).includes(NAMES[index]),
  );
  const { findings } = JSON.parse(repo.read(AUDIT));
  for (const [index] of accepted) {
    await succeeds(['accept', NAMES[index], findings[index].finding_id], repo.dir);
    parts[index].vouched = parts[index].limit;
  }
  repo.commit();
  const formatted = actions.filter(([, action]) => action.endsWith('Format'));
  for (const [index] of formatted) reformat(parts[index]);
  if (formatted.length > 0) repo.commit(codeOf(parts));

  const changed = actions.map(([index]) => [index, parts[index]]);
  async function check(atBase) {
    const result = await report(['check', '--base', 'main', '--head', name], repo.dir);
    const stale = staleAmong(withParts(atBase, changed));
    // It answers for what it edits and does not accept, whether or not that was stale already.
    const edited = actions.flatMap(([index, action]) => (action === 'edit' ? NAMES[index] : []));
    expectNames(result, STALE, 'introduced', edited);
    expectNames(
      result,
      STALE,
      'inherited',
      stale.filter((one) => !edited.includes(one)),
    );
    expectNames(
      result,
      REAFFIRMED,
      'introduced',
      accepted.map(([index]) => NAMES[index]),
    );
    const others = result.diagnostics.filter(({ level, rule }) => level !== 'notice' && !STALE.includes(rule));
    expect(others.filter(({ origin }) => origin === 'introduced')).toEqual([]);
  }
  await check(base);
  return { changed, check };
}

const withParts = (parts, changed) => changed.reduce((all, [index, part]) => all.with(index, part), parts);

async function livesThrough({ hasLock, rounds }) {
  let limit = 100;
  let parts = NAMES.map(() => ({ limit, vouched: limit, above: 0, quote: '"' }));
  const repo = await scanned(parts, hasLock);
  for (const { actions, merges, update, afterwards } of rounds) {
    const changes = [];
    for (const side of [0, 1]) {
      const own = actions.flatMap(([action, owner], index) => (owner === side ? [[index, action]] : []));
      changes.push(await propose(repo, `topic${side}`, parts, own, () => ++limit));
    }
    // Git throws on a conflict, which two branches about different citations must never have.
    for (const [side, { changed, check }] of changes.entries()) {
      if (side === 1 && update !== 'nothing') {
        repo.git('switch', '--quiet', 'topic1');
        repo.git(update, '--quiet', ...(update === 'merge' ? ['--no-edit'] : []), 'main');
        await check(parts);
      }
      const isReverted = side === 1 && afterwards === 'revert';
      land(repo, `topic${side}`, isReverted ? 'squash' : merges[side]);
      if (isReverted) repo.git('revert', '--no-edit', 'HEAD');
      else parts = withParts(parts, changed);
    }
    if (afterwards === 'reword') {
      const reword = ({ entities }) => Object.assign(entities[0], { description: `Version ${++limit}.` });
      repo.commit({ [PACKAGE_PATH]: altered(JSON.parse(repo.read(PACKAGE_PATH)), reword) });
    }
    if (afterwards === 'refresh') {
      const { status } = await cli(['refresh', PACKAGE_PATH, AUDIT], repo.dir);
      expect(status).toBe(staleAmong(parts).length > 0 ? 1 : 0);
      repo.commit();
    }
    const clone = folder();
    repo.git('clone', '--quiet', '--no-local', '.', clone);
    expectNames(await report(['check'], clone), STALE, 'introduced', staleAmong(parts));
  }
}

test('main is stale only where a change was warned, no branch is wrongly blamed, and none conflict', {
  timeout: 3_600_000,
}, async () => {
  const { FUZZ_RUNS = 5, FUZZ_SEED = 12 } = process.env;
  await fc.assert(fc.asyncProperty(life, livesThrough), {
    seed: Number(FUZZ_SEED),
    numRuns: Number(FUZZ_RUNS),
    endOnFailure: true,
  });
});
