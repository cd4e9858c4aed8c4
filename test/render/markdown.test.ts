import { describe, expect, test } from 'vitest';
import { renderFailure, renderMarkdown } from '../../src/render/markdown.js';
import { renderText } from '../../src/render/text.js';
import { times } from '../support/repository.js';
import { tagsOf, textOf, toHtml, unfolded } from './gfm.js';
import {
  BASE,
  blocker,
  busyReport,
  change,
  detected,
  document,
  HEAD,
  links,
  moved,
  reportOf,
  warning,
} from './reports.js';

const blob = (commit, rest) => `(${links.repositoryUrl}/blob/${commit}/${rest})`;
const withGraphs = (...graphs) =>
  renderMarkdown(reportOf({ documents: graphs.map((graph, index) => document({ path: `${index}.json`, graph })) }), {
    graph: true,
  });

test('tells everything, with what blocks first', () => {
  const markdown = renderMarkdown(busyReport(), { graph: true, notices: ['The token cannot write checks.'] });
  expect(markdown.replaceAll('  \n', '\n')).toMatchInlineSnapshot(`
    "## 1 anchor stale, 1 citation stale, 1 operation changed, 1 low finding dismissed and more, 1 unchecked

    **Evidence Check failed: 1 blocking problem.** 2 documents at \`ccccccc\` against \`bbbbbbb\`.

    > The token cannot write checks.

    ### Blocking (1)

    - The excerpt is gone.
      <sub>Error \`anchor/stale\` in \`.evidence/system.json:20\`</sub>


    ### May no longer be true (1)

    - **Only admins may pay.** (claim)
      \`src/pay.js:7-9\`: The cited code was edited.
      If it is still true, run \`evidence-check accept admin\`.
      <sub>Warning \`citation/stale\` in \`.evidence/system.json:12\`</sub>


    To correct a claim, run \`evidence-check accept admin --statement "What is true now"\`.

    ### Decided in this change (2)

    - **Changed operation: POST /pay**
      \`authentication\`
      _Before:_ A session and a second factor are always required.
      _After:_ None.
      <sub>In \`.evidence/system.json:60\`</sub>

    - **No seed (low)** at \`a.py:3\`
      Runs differ.
      This change dismisses it.
      Accepted risk, in the name of ann (not verified): "It is a demo."
      <sub>Notice \`findings/dismissed\` for \`F-1\` in \`.evidence/system.json:70\`</sub>


    ### Changes in \`.evidence/system.json\` (3)

    | Change | Item | Details |
    |:--|:--|:--|
    | Changed entity | Basket (line 40) | Possibly renamed<br>\`authentication\`: A session and a second factor are always required. → None. |
    | Added entity | Refunds (line 50) |  |
    | Removed entity | Fax orders (was at line 30) | \`repository_path:fax.js\` |

    \`\`\`mermaid
    flowchart LR
      n0["Refunds (added)"]:::added
      n1["Store"]:::unchanged
      n0 ==>|"USES (added)"| n1
      classDef added fill:#dafbe1,stroke:#1a7f37,color:#1f2328
      classDef unchanged fill:#f6f8fa,stroke:#818b98,color:#1f2328
    \`\`\`

    Grey boxes are unchanged neighbours.

    <details><summary>1 anchor moved</summary>

    - It moved.
      <sub>Notice \`anchor/moved\` in \`.evidence/system.json:5\`</sub>


    </details>

    <details><summary>1 change of wording only</summary>

    - **Reworded entity: Store**
      \`authentication\`
      _Before:_ A session and a second factor are always required.
      _After:_ None.
      <sub>In \`.evidence/system.json:40\`</sub>


    </details>

    <details><summary>1 untracked item, with no identity to compare by</summary>

    | Change | Item | Details |
    |:--|:--|:--|
    | Untracked entity | Helper (line 40) | In \`.evidence/system.json\` |

    </details>

    <details><summary>1 problem inherited from the base</summary>

    - An old fault.
      <sub>Warning \`citation/stale\` in \`.evidence/system.json:3\`</sub>


    </details>

    <details><summary>1 item not checked</summary>

    - \`.evidence/system.json\` at \`/sources/0\`: It is external.

    </details>

    <details><summary>1 note</summary>

    - \`.evidence/system.json\`: 1 of 4 citations is stale.

    </details>

    ### Notes

    - Settings apply once merged.

    Nothing to report in \`quiet/a.qa.json\`.
    "
  `);
});

test('with nothing to read, the summary is one line above its folds', () => {
  const documents = times(40, (index) => document({ path: `${index}.json`, notes: ['A note.'] }));
  expect(unfolded(renderMarkdown(reportOf({ documents, diagnostics: [moved()] })))).toBe(
    '**Evidence Check: No substantive changes, 1 anchor moved.** 40 documents at `ccccccc` against `bbbbbbb`.',
  );
});

test('where the host takes commands, it shows the comment to write', () => {
  const statements = [{ kind: 'claim', text: 'It holds.' }];
  const diagnostics = [
    warning({ statements, accept: 'limit' }),
    blocker({ statements, accept: 'F-1' }),
    detected('LOW'),
  ];
  const markdown = renderMarkdown(reportOf({ diagnostics }), { commands: true });
  expect(markdown.match(/(?<=comment `)\/evidence \S+ [\w-]+/g)).toEqual(
    ['accept F-1', 'accept limit', 'accept --all', 'dismiss F-1'].map((words) => `/evidence ${words}`),
  );
  expect(markdown.match(/`evidence-check .*`/g)).toEqual(['`evidence-check accept ID --statement "What is true now"`']);
});

test('no doubt, decision or severe finding is folded, however many there are', () => {
  const diagnostics = [...times(30, () => detected('LOW')), ...times(30, () => detected('HIGH')), detected('CRITICAL')];
  const changes = times(40, (index) => change('removed', `Claim ${index}`, { leads: true }));
  const shown = unfolded(
    renderMarkdown(reportOf({ diagnostics: [...diagnostics, ...times(40, () => warning())], changes })),
  );
  const count = (pattern) => shown.split(pattern).length - 1;
  expect([count('citation/stale'), count('Claim '), count('HIGH fault'), count('LOW fault')]).toEqual([40, 40, 30, 0]);
  expect(shown.match(/(?:CRITICAL|HIGH) fault/g)).toEqual(['CRITICAL fault', ...times(30, () => 'HIGH fault')]);
});

test("a scanner's message that is also the heading is shown once", () => {
  const finding = { severity: 'HIGH', title: 'Avoid eval.', rationale: 'Avoid eval.' };
  const report = reportOf({ diagnostics: [detected('HIGH', { finding })] });
  const text = renderText(report, { colour: false });
  expect([renderMarkdown(report), text].map((page) => page.match(/Avoid eval/g).length)).toEqual([1, 1]);
});

test('a change that a diagnostic tells of is not listed again', () => {
  const changes = ['F-1', 'F-2'].map((id) => change('added', id, { collection: 'findings', identity: id }));
  const markdown = renderMarkdown(reportOf({ diagnostics: [detected('HIGH', { identity: 'F-1' })], changes }));
  expect(markdown.match(/Added finding \| \S+/g)).toEqual(['Added finding | F-2']);
});

test('says that a document is refused, was renamed, or has more diagnostics than are listed', () => {
  const documents = [document({ status: 'refused', base_path: 'old.json', omitted_diagnostics: 1200 })];
  const text = textOf(toHtml(renderMarkdown(reportOf({ documents, diagnostics: [blocker()] }))));
  expect(text).toMatch(/Refused whole.*\n.*Compared with old\.json\.\n.*1,200 more diagnostics are counted/);
});

test('many changes are counted by kind and folded', () => {
  const changes = [
    ...times(20, (index) => change('added', `New ${index}`)),
    change('removed', 'A uses B', { collection: 'relations' }),
  ];
  const markdown = renderMarkdown(reportOf({ changes }));
  expect(markdown).toContain(
    '| Items | Added | Removed |\n| :-- | --: | --: |\n| Entities | 20 |  |\n| Relations |  | 1 |',
  );
  expect(markdown.match(/(?<=<summary>).*(?=<\/summary>)/g)).toEqual(['20 added', '1 removed']);
});

test('past five changed documents, the rest share a fold that names them', () => {
  const documents = times(8, (index) => document({ path: `${index}.json`, changes: [change('added', 'A')] }));
  const markdown = renderMarkdown(reportOf({ documents }));
  expect(markdown.match(/^### /gm)).toHaveLength(5);
  expect(markdown).toMatch(/<summary>3 changes in 3 more documents<.*In `7\.json`/s);
});

describe('links', () => {
  test('go to the line at head, and for what is gone to the base under its old path', () => {
    const changes = [change('added', 'New'), change('removed', 'Old')];
    const documents = [
      document({ path: 'a b/(é)#?.json', base_path: 'old.json', changes }),
      document({ path: 'gone.json', status: 'deleted' }),
    ];
    const cited = { path: 'paper.md', start_line: 3, end_line: 5 };
    const diagnostics = [warning({ cited }), warning({ path: 'gone.json', line: null })];
    const markdown = renderMarkdown(reportOf({ documents, diagnostics }), { links });
    expect(markdown).toContain(`[New]${blob(HEAD, 'a%20b/%28%C3%A9%29%23%3F.json#L40')}`);
    expect(markdown).toContain(`[Old]${blob(BASE, 'old.json#L30')}`);
    expect(markdown).toContain(blob(HEAD, 'paper.md?plain=1#L3-L5'));
    expect(markdown).toContain(blob(BASE, 'gone.json'));
  });

  test('are left out for a work tree', () => {
    const markdown = renderMarkdown(reportOf({ head: null, changes: [change('added', 'New')] }), { links });
    expect(markdown).toContain('| New (line 40) |');
    expect(markdown).not.toContain(links.repositoryUrl);
  });
});

describe('a byte limit', () => {
  const size = (markdown) => Buffer.byteLength(markdown);

  test('that is just enough cuts nothing', () => {
    const whole = renderMarkdown(busyReport());
    expect(renderMarkdown(busyReport(), { maxBytes: size(whole) })).toBe(whole);
  });

  test('of any size is kept, with whole rows, closed folds and a word on the rest', () => {
    const report = busyReport((plain) => `${plain}決済`);
    const whole = renderMarkdown(report, { graph: true });
    expect(whole).toMatch(/<details>.*^```mermaid|^```mermaid.*<details>/ms);
    const wholeLines = new Set(whole.split('\n'));
    for (let maxBytes = 0; maxBytes < size(whole); maxBytes += 47) {
      const markdown = renderMarkdown(report, { graph: true, maxBytes });
      const tags = tagsOf(toHtml(markdown));
      expect(size(markdown)).toBeLessThanOrEqual(maxBytes);
      expect(
        markdown.split('\n').filter((line) => !wholeLines.has(line) && !/^… and|^\*\*Left out/.test(line)),
      ).toEqual([]);
      expect(tags.filter((tag) => tag === 'details')).toHaveLength(tags.filter((tag) => tag === '/details').length);
      expect(markdown.match(/^```/gm)?.length ?? 2).toBe(2);
      if (maxBytes > 500) expect(markdown).toContain('**Left out to fit:**');
    }
  });

  test('gives its room to blockers first', () => {
    const diagnostics = [warning(), ...times(500, (index) => blocker({ message: `Fault ${index}.` }))];
    const report = reportOf({ diagnostics, changes: [change('added', 'New')] });
    const markdown = renderMarkdown(report, { maxBytes: 5000, whereTheRestIs: 'The rest is in the job summary.' });
    const shown = markdown.match(/Fault \d+/g);
    expect(shown).toEqual(times(shown.length, (index) => `Fault ${index}`));
    expect(size(markdown)).toBeGreaterThan(4800);
    expect(markdown).toContain(
      `**Left out to fit:** ${500 - shown.length} blocking problems, 1 stale citation and 1 change. The rest is in the job summary.`,
    );
  });

  test('lets no long list crowd out a short one, among 100,000 changes', () => {
    const changes = [
      ...times(100_000, (index) => change('added', `${'決済'.repeat(40)} ${index}`)),
      change('removed', 'Old'),
    ];
    const documents = [document({ changes, unchecked: [{ pointer: '', reason: 'It is external.' }] })];
    const markdown = renderMarkdown(reportOf({ documents }), { links, maxBytes: 65_535 });
    const shown = markdown.match(/^\| Added entity/gm).length;
    expect(size(markdown)).toBeLessThanOrEqual(65_535);
    expect(shown).toBeGreaterThan(100);
    expect(markdown).toMatch(/\[Old\].*It is external/s);
    expect(markdown.match(/Left out to fit:\*\* ([\d,]+) changes\./)[1].replace(',', '')).toBe(String(100_000 - shown));
  });
});

describe('the graph', () => {
  const nodes = (count, kind) => times(count, (index) => ({ name: `${kind} ${index}`, kind }));
  const edge = (from, to, kind = null) => ({ from, to, label: 'USES', kind });

  test('is drawn only when asked for, and when there is one', () => {
    expect(renderMarkdown(busyReport())).not.toContain('mermaid');
    expect(renderMarkdown(reportOf(), { graph: true })).not.toContain('mermaid');
  });

  test('has at most 30 nodes for all documents, changed ones first', () => {
    const graph = {
      nodes: [...nodes(5, null), ...nodes(20, 'added')],
      edges: [edge(0, 5), edge(5, 6, 'removed')],
      omitted: 2,
    };
    const markdown = withGraphs(graph, graph);
    expect(markdown.match(/^ {2}n\d+\[.*/gm).map((line) => line.split(':::')[1])).toEqual(times(30, () => 'added'));
    expect(markdown.match(/^ {2}n\d+ [-=].*/gm)).toEqual([
      '  n0 -.->|"USES (removed)"| n1',
      '  n20 -.->|"USES (removed)"| n21',
    ]);
    expect(markdown).toContain('Not drawn: 14 more changed items.');
  });

  test('keeps changed arrows when there are too many, and labels only those', () => {
    const edges = [...times(600, (index) => edge(index % 30, index % 29)), edge(1, 2, 'added')];
    const markdown = withGraphs({ nodes: nodes(30, 'changed'), edges, omitted: 0 });
    expect(markdown.match(/\|".*"\|/g)).toEqual(['|"USES (added)"|']);
    expect(markdown).toContain('Not drawn: 541 more arrows.');
  });

  test('sets nodes that have no arrow in rows', () => {
    const markdown = withGraphs({ nodes: nodes(6, 'added'), edges: [], omitted: 0 });
    expect(markdown.match(/n\d ~~~ n\d/g)).toEqual(['n0 ~~~ n1', 'n1 ~~~ n2', 'n2 ~~~ n3', 'n4 ~~~ n5']);
  });
});

test('a failure gives its reason, within any limit of GitHub', () => {
  expect(renderFailure('The base cannot be read.')).toMatch(
    /^## Evidence Check could not finish\n\nThe base cannot be read\./,
  );
  expect(Buffer.byteLength(renderFailure('\0'.repeat(100_000)))).toBeLessThan(65_535);
});

test("a failure keeps the publisher's sentences apart from its reason", () => {
  expect(renderFailure('No base.', ['No check run was made.'])).toMatch(/\n\nNo base\.\n\n.*\n\n> No check run/);
});

test('a run that passes with a new error says why', () => {
  const markdownOf = (diagnostic) => renderMarkdown(reportOf({ diagnostics: [diagnostic] }));
  expect(markdownOf(warning({ level: 'error' }))).toContain('because `fail_on` is `never`');
  for (const diagnostic of [warning(), blocker()]) expect(markdownOf(diagnostic)).not.toContain('fail_on');
});
