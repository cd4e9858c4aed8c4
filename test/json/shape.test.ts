import { expect, test } from 'vitest';
import { checkShape, MAX_SHAPE_ERRORS } from '../../src/json/shape.js';
import { validateSettings } from '../../src/model/settings.generated.cjs';

const job = { id: 'one', path: 'a.json' };

test.each([
  [[], '', 'The document is an array; expected an object. Correct it.'],
  [{ files: 'a' }, '/files', 'files is "a"; expected an array. Correct it.'],
  [{ files: [] }, '/files', 'files has 0 items; expected at least 1. Add what is missing.'],
  [{ files: [''] }, '/files/0', 'files[0] is empty; expected text. Fill it in.'],
  [
    { fail_on: 'Error' },
    '/fail_on',
    'fail_on is "Error"; expected "error", "warning" or "never". Did you mean "error"?',
  ],
  [{ scan_jobs: [{ id: 'one' }] }, '/scan_jobs/0', 'scan_jobs[0] lacks the required member "path". Add it.'],
  [
    { scan_jobs: [{ id: 'one', paht: 'a' }] },
    '/scan_jobs/0/paht',
    'scan_jobs[0] has the unknown member "paht". Did you mean "path"?',
  ],
  [
    { scan_jobs: [{ ...job, id: 7 }] },
    '/scan_jobs/0/id',
    'scan_jobs[0].id is 7; expected a string. Put it in double quotes.',
  ],
  [
    { scan_jobs: [{ ...job, max_bytes: 0.5 }] },
    '/scan_jobs/0/max_bytes',
    'scan_jobs[0].max_bytes is 0.5; expected a whole number. Correct it.',
  ],
  [
    { scan_jobs: [{ ...job, expires_at: 'soon' }] },
    '/scan_jobs/0/expires_at',
    'scan_jobs[0].expires_at is "soon"; expected a time such as 2027-01-31T00:00:00Z. Correct it.',
  ],
])('%j is one mistake', (value, pointer, message) => {
  expect(checkShape(validateSettings, value)).toMatchObject({
    usable: false,
    problems: [{ rule: 'schema/invalid', pointer, message }],
  });
});

test('an unknown member alone leaves the value usable, under a rule of its own', () => {
  expect(checkShape(validateSettings, { colour: 1 }, { unknownMemberRule: 'own/rule' })).toMatchObject({
    usable: true,
    problems: [{ rule: 'own/rule', pointer: '/colour', onName: true }],
  });
});

test('validation stops at a bound on errors, and says so', () => {
  const { problems, usable } = checkShape(validateSettings, { files: Array(MAX_SHAPE_ERRORS + 5).fill(null) });
  expect([usable, problems.length]).toEqual([false, MAX_SHAPE_ERRORS + 1]);
  expect(problems[0].message).toContain('the rest of the document was not checked');
});

test('errors with long pointers reach the bound sooner', () => {
  const rules = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`${n}`.padEnd(6400, 'a'), 1]));
  expect(checkShape(validateSettings, { rules }).problems[0].message).toMatch(/stopped after 2,\d{3} errors/);
});

test('a mistake breaks the parts above and below it, and no other', () => {
  const { isSound } = checkShape(validateSettings, { scan_jobs: [{ id: 4, path: 'a.json', colour: 1 }], rules: 1 });
  const parts = ['scan_jobs', 'scan_jobs/id', 'scan_jobs/path', 'rules/any', 'files'];
  expect(parts.filter((part) => isSound([part]))).toEqual(['scan_jobs/path', 'files']);
});

test('a value that exhausts the regex engine is refused, and does not end the run', () => {
  const validate = (text) => /^(?:(a)|b)*$/.test(text);
  expect(checkShape(validate, 'ab'.repeat(20_000_000))).toMatchObject({
    usable: false,
    problems: [{ message: expect.stringContaining('too long') }],
  });
});
