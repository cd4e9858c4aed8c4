// Both promises, over the life of a repository: a run of pull requests, each checked locally and through the host.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../github/harness.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { github } from '../support/github.js';
import { claim, entity, evidencePackage, evidenceRow } from '../support/packages.js';
import { numberedLines, repository } from '../support/repository.js';
import { report } from '../support/run.js';
import { land } from '../support/team.js';

const NAMES = ['loans', 'fines', 'cards'];

const pullRequests = fc.array(
  fc.record({
    edits: fc.array(fc.tuple(fc.constantFrom('shift', 'edit', 'rename', 'renameDocuments'), fc.nat(2)), {
      maxLength: 3,
    }),
    rescan: fc.constantFrom(false, false, true),
    merge: fc.constantFrom('squash', 'merge'),
  }),
  { minLength: 3, maxLength: 5 },
);

/** Each file has one cited line, in the package and in the findings. `stale` is the known answer. */
function project() {
  const files = NAMES.map((name) => ({ name, path: `src/${name}.py`, text: numberedLines(name, 40), line: 10 }));
  const repo = repository(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  const stale = new Set();
  let stem = 'scan';
  let turn = 0;
  const edits = {
    shift(file) {
      Object.assign(file, { text: `note_${turn} = 0\n${file.text}`, line: file.line + 1 });
    },
    edit(file) {
      file.text = file.text
        .split('\n')
        .with(file.line - 1, `${file.name}_rule = ${turn}`)
        .join('\n');
      stale.add(file.name);
    },
    rename(file) {
      repo.write({ [file.path]: null });
      file.path = `lib${turn}/${file.name}.py`;
    },
    renameDocuments() {
      for (const kind of ['evidence', 'findings']) repo.git('mv', `${stem}.${kind}.json`, `scan${turn}.${kind}.json`);
      stem = `scan${turn}`;
    },
  };
  function apply([edit, index]) {
    turn++;
    edits[edit](files[index]);
    repo.write({ [files[index].path]: files[index].text });
  }
  function rescan() {
    stale.clear();
    const revision = repo.head();
    const sections = {
      entities: files.map(({ name, path }) => entity(name, name, { repository_path: path, external_id: name })),
      evidence: files.map(({ name, path, line }) => evidenceRow(name, path, line)),
      claims: files.map(({ name }) => claim(name, `The rule of ${name} is applied.`, [name])),
    };
    const findings = files.map(({ path, text, line }) => finding([codeAnchor(path, text, line)]));
    repo.commit({
      [`${stem}.evidence.json`]: evidencePackage(sections, revision),
      [`${stem}.findings.json`]: findingsDocument(findings, { source: { revision } }),
    });
  }
  rescan();
  return { repo, stale, apply, rescan };
}

const staleIn = (result, rule, origin) =>
  result.diagnostics
    .filter((diagnostic) => diagnostic.rule === rule && diagnostic.origin === origin)
    .map(({ pointer }) => NAMES[pointer.split('/')[2]])
    .sort();

async function holdsThrough(life) {
  const { repo, stale, apply, rescan } = project();
  const hub = await github(repo);
  for (const [number, pull] of life.entries()) {
    const before = new Set(stale);
    repo.git('switch', '--quiet', '--create', 'topic');
    repo.commit({ 'topic.txt': `${number}\n` });
    for (const edit of pull.edits) apply(edit);
    repo.commit();
    if (pull.rescan) rescan();
    const head = repo.head();
    repo.git('switch', '--quiet', 'main');
    repo.commit({ 'meanwhile.txt': `${number}\n` });

    const local = await report(['check', '--base', 'main', '--head', head], repo.dir);
    const introduced = [...stale].filter((name) => !before.has(name)).sort();
    const inherited = [...stale].filter((name) => before.has(name)).sort();
    for (const rule of ['citation/stale', 'anchor/stale']) {
      expect([staleIn(local, rule, 'introduced'), staleIn(local, rule, 'inherited')], rule).toEqual([
        introduced,
        inherited,
      ]);
    }
    expect(local.conclusion).toBe(introduced.length > 0 ? 'failure' : 'success');
    expect((await check({ hub, head })).report).toEqual(local);
    land(repo, 'topic', pull.merge);
  }
}

test('a stale citation is blamed on the pull request that edited it, and on no other', async () => {
  const { FUZZ_RUNS = 3, FUZZ_SEED = 3 } = process.env;
  const options = { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS), endOnFailure: true };
  await fc.assert(fc.asyncProperty(pullRequests, holdsThrough), options);
});
