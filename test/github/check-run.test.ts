import { describe, expect, test } from 'vitest';
import { annotate } from '../../src/github/annotate.js';
import { abandonCheckRun, completeCheckRun, startCheckRun } from '../../src/github/check-run.js';
import { faults, isBatch, isCompletion, isCreate } from '../support/github.js';
import { connect, emptyHub } from './harness.js';

const PASSED = { conclusion: 'success', title: 'Fine', summary: 'Fine.' };
const UNSURE = [['lose-reply'], ['cut-reply'], ['fail-after'], ['drop'], [[500, {}]]];
const lines = (count, first = 1) => Array.from({ length: count }, (_, index) => first + index);
const annotationAt = (line) => ({
  path: 'doc.json',
  start_line: line,
  end_line: line,
  level: 'error',
  title: 'schema/invalid',
  message: 'Wrong.',
});
const linesOn = (run) => run.annotations.map(({ start_line }) => start_line);

describe('starting a check run', () => {
  test.each(UNSURE)('makes one through %j', async (fault) => {
    const { api, hub, check } = await emptyHub(faults(isCreate, fault));
    const run = await startCheckRun(api, check);
    expect(hub.runs).toMatchObject([{ id: run.id, status: 'in_progress', external_id: 'job-1' }]);
  });

  test("finds its own run behind a page of others'", async () => {
    const { api, hub, check } = await emptyHub();
    const run = await startCheckRun(api, check);
    hub.runs.push(...lines(120, 100).map((id) => ({ ...hub.runs[0], id, external_id: `other-${id}` })));
    expect(await startCheckRun(api, check, { adopt: true })).toEqual(run);
  });

  test.each([
    ['a completed run', { status: 'completed' }],
    ["another App's run", { app: { id: 2 } }],
    ["another job's run", { external_id: 'job-2' }],
  ])('does not adopt %s', async (_, members) => {
    const { api, hub, check } = await emptyHub();
    await startCheckRun(api, check);
    Object.assign(hub.runs[0], members);
    await startCheckRun(api, { ...check, appId: 1 }, { adopt: true });
    expect(hub.runs).toHaveLength(2);
  });
});

test('a completion is sent again when the run cannot be read', async () => {
  const dropOnce = faults(isCompletion, 'drop');
  const { api, hub, check } = await emptyHub((request) => (request.method === 'GET' ? [500, {}] : dropOnce(request)));
  await completeCheckRun(api, await startCheckRun(api, check), PASSED);
  expect(hub.runs).toMatchObject([{ conclusion: 'success' }]);
});

test('abandoning fails an unfinished run and leaves a verdict standing', async () => {
  const { api, hub, check } = await emptyHub();
  await completeCheckRun(api, await startCheckRun(api, check), PASSED);
  expect(await abandonCheckRun(api, check, 'Out of memory.')).toBeNull();
  await startCheckRun(api, check);
  await abandonCheckRun(api, check, 'Out of memory.');
  expect(hub.runs.map((run) => run.conclusion)).toEqual(['success', 'failure']);
  expect(hub.runs[1].output.summary).toContain('Out of memory');
});

describe('annotations', () => {
  async function annotated(fault, annotations = lines(120).map(annotationAt)) {
    const { api, hub, check } = await emptyHub(fault);
    const undelivered = await annotate(api, await startCheckRun(api, check), 'Title', annotations);
    return { hub, undelivered, arrived: linesOn(hub.runs[0]) };
  }

  test.each(UNSURE)('arrive once through %j on each batch', async (fault) => {
    const seen = new Set();
    const isFirstTry = ({ output }) => seen.size < seen.add(output.annotations[0].start_line).size;
    const { arrived, undelivered } = await annotated(
      (request) => isBatch(request) && isFirstTry(request.body) && fault,
    );
    expect([arrived, undelivered]).toEqual([lines(120), null]);
  });

  test('arrive once when a batch lands and its request hangs', async () => {
    const { api, hub, check } = await emptyHub(faults(isBatch, 'hang-after'));
    await annotate(connect(hub, 1000).api, await startCheckRun(api, check), 'Title', lines(60).map(annotationAt));
    expect(linesOn(hub.runs[0])).toEqual(lines(60));
  });

  test('are not resent while it is unknown whether they landed', async () => {
    const lose = faults(isBatch, 'lose-reply');
    const { arrived, undelivered } = await annotated((request) =>
      request.method === 'GET' ? [500, {}] : lose(request),
    );
    expect(arrived).toEqual(lines(50));
    expect(undelivered.reason).toContain('500');
  });

  test('go on after a rejected batch, which is handed back', async () => {
    const { arrived, undelivered } = await annotated(
      faults(isBatch, null, [422, { message: 'Invalid' }], 'lose-reply'),
    );
    expect(arrived).toEqual([...lines(50), ...lines(20, 101)]);
    expect(linesOn(undelivered)).toEqual(lines(50, 51));
  });

  test('are not repeated on an adopted run', async () => {
    const { api, hub, check } = await emptyHub();
    await annotate(api, await startCheckRun(api, check), 'Title', lines(110).map(annotationAt));
    hub.fault = faults(isBatch, 'drop');
    await annotate(api, await startCheckRun(api, check, { adopt: true }), 'Title', lines(170).map(annotationAt));
    expect(linesOn(hub.runs[0])).toEqual(lines(170));
  });

  test("are cut to GitHub's limits, with columns only on one line", async () => {
    const wide = {
      ...annotationAt(1),
      start_column: 3,
      end_column: 3,
      title: '決'.repeat(300),
      message: '済'.repeat(30_000),
    };
    const { hub } = await annotated(undefined, [wide, { ...wide, end_line: 2, level: 'warning' }]);
    expect(hub.runs[0].annotations.map((one) => [one.annotation_level, one.start_column])).toEqual([
      ['failure', 3],
      ['warning', undefined],
    ]);
  });
});
