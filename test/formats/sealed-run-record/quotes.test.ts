import fc from 'fast-check';
import { expect, test } from 'vitest';
import { files } from '../../../bench/scenarios/record.mjs';
import { removeFoundQuotes } from '../../../src/formats/sealed-run-record/quote-search.js';
import { altered } from '../../support/repository.js';
import { diagnosticOf, rulesOf, validate } from '../../support/run.js';
import { quoted, RECORD, recordOfVersion } from './records.js';

const withQuote = (evidence, record = RECORD) =>
  validate(altered(record, (copy) => copy.findings[0].quotedEvidence.push(evidence)));

test.each([
  ['{"items":["Teapot"],"total":0}', 'response-body'],
  ['"etag":"w1"', 'response-headers'],
  ['20', 'response-status'],
  ['"option":null,"path":{"cart":"c-1"}', 'call-inputs'],
  ['1 row\n', 'stdout'],
  ['{"code":7,"warned":true}', 'stderr'],
  ['0', 'exit-code'],
  ['Due', 'artifact', 'receipt'],
])('%j is witnessed on %s', async (...evidence) => {
  expect(rulesOf(await withQuote(quoted(...evidence)))).toEqual([]);
});

test.each([
  ['"total": 0', 'response-body'],
  ['teapot', 'response-body'],
  ['"carts":2', 'response-body'],
  ['null', 'response-body'],
  ['Teapot', 'stdout'],
  ['absent', 'stdout'],
  ['Due', 'artifact', 'log'],
  ['Object', 'artifact', 'constructor'],
])('%j is not witnessed on %s', async (...evidence) => {
  expect(diagnosticOf(await withQuote(quoted(...evidence)), 'record/unwitnessed-quote')).toMatchObject({
    pointer: '/findings/0/quotedEvidence/1/quote',
    identity: 'findingId:F-001',
  });
});

test.each([
  ['does not cite', quoted('"carts":2')],
  ['nothing was observed', quoted('Due', 'artifact', 'log')],
  ['canonical JSON', quoted('"total": 0')],
])('the message names the likely cause: %s', async (words, evidence) => {
  expect(diagnosticOf(await withQuote(evidence), 'record/unwitnessed-quote').message).toContain(words);
});

test('an undeclared citation does not excuse a quote that is in no observation', async () => {
  const record = altered(RECORD, (copy) => copy.findings[0].observationIds.push('lost'));
  expect(rulesOf(await withQuote(quoted('Kettle'), record))).toEqual([
    'record/unwitnessed-quote',
    'reference/undeclared',
  ]);
});

test('before version 4, a stream is its string', async () => {
  expect(rulesOf(await withQuote({ quote: 'row\n', channel: 'stdout' }, recordOfVersion(3)))).toEqual([]);
});

test('a string body keeps its quotes and escapes', async () => {
  const record = altered(RECORD, (copy) => Object.assign(copy.observations[2], { responseBody: 'a\nb' }));
  expect(rulesOf(await withQuote(quoted('"a\\nb"'), record))).toEqual([]);
  expect(rulesOf(await withQuote(quoted('a\nb'), record))).toEqual(['record/unwitnessed-quote']);
});

test('one false quote is found among those of a finding that cites a thousand observations', async () => {
  const record = files(20_000).head['run-record.json'];
  record.findings.at(-1).quotedEvidence[900].quote = '"sku":"item-1"';
  const { pointer } = diagnosticOf(await validate(JSON.stringify(record)), 'record/unwitnessed-quote');
  expect(pointer).toBe('/findings/1000/quotedEvidence/900/quote');
});

test('the answer is that of a plain search, whatever the allowance', () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'b', 'é', '😀'), minLength, maxLength });
  const wanted = fc.record({ quotes: fc.uniqueArray(text(1, 4)), cites: fc.subarray([0, 1, 2]) });
  const texts = fc.array(text(0, 20), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(texts, fc.array(wanted), fc.nat(500), (observed, findings, allowance) => {
      const sources = observed.map((text) => ({ text }));
      const claims = findings.map(({ quotes, cites }) => ({
        missing: new Set(quotes),
        sources: cites.map((at) => sources[at]),
      }));
      removeFoundQuotes(claims, allowance);
      expect(claims.map(({ missing }) => [...missing])).toEqual(
        findings.map(({ quotes, cites }) =>
          quotes.filter((quote) => !cites.some((at) => observed[at].includes(quote))),
        ),
      );
    }),
    { seed: 5, numRuns: 300 },
  );
});
