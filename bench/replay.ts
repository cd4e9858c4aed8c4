import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { replay } from './replay/run.js';

const USAGE = 'Usage: npm run replay -- REPO [--head REV] [--commits 200] [--ranges 1000] [--seed 1]';
const MOST_FALSE_ALARMS = 0.005;
const STATES = ['in-place', 'shifted', 'block-moved', 'renamed', 'ambiguous', 'stale', 'unreadable', 'not-searched'];
const VERDICTS = ['agreed', 'missed edit', 'false alarm', 'wrong place', 'not checked'];

function readArguments() {
  const option = (fallback) => ({ type: 'string', default: fallback });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { head: option('HEAD'), commits: option('200'), ranges: option('1000'), seed: option('1') },
  });
  if (positionals.length !== 1) throw new Error(USAGE);
  const whole = (name) => {
    if (/^[1-9]\d{0,8}$/.test(values[name])) return Number(values[name]);
    throw new Error(`--${name} takes a whole number from 1, not "${values[name]}".`);
  };
  // npm runs a script in the package's folder, and says where it was called from.
  const dir = resolve(process.env.INIT_CWD ?? '.', positionals[0]);
  return [dir, { head: values.head, commits: whole('commits'), ranges: whole('ranges'), seed: whole('seed') }];
}

const stateOf = ({ followed }) => followed.how ?? followed.state;

function disagreement(result) {
  const { range, followed, truth, verdict } = result;
  const place = followed.span ? ` to ${followed.path}:${followed.span.start}` : '';
  const expected = truth.starts.length === 0 ? 'edited' : `at ${truth.path}:${truth.starts.join(',')}`;
  return `${verdict}: ${range.path}:${range.start}-${range.end} ${stateOf(result)}${place}; by ${truth.by}, ${expected}`;
}

async function main() {
  const { from, to, results } = await replay(...readArguments());
  const count = (test) => results.filter(test).length;
  const row = (name, number) => console.log(`  ${name.padEnd(18)}${String(number).padStart(6)}`);
  const judged = (verdict) => count((result) => result.verdict === verdict);
  const surviving = count(({ truth }) => truth.starts.length > 0);

  console.log(`${results.length} ranges, from ${from} to ${to}\nFollower`);
  for (const state of STATES)
    row(
      state,
      count((result) => stateOf(result) === state),
    );
  console.log('Oracle');
  row('survived', surviving);
  row('edited', results.length - surviving);
  row(
    'decided by blame',
    count(({ truth }) => truth.by === 'blame'),
  );
  console.log('Verdicts');
  for (const verdict of VERDICTS) row(verdict, judged(verdict));
  for (const result of results) if (result.verdict !== 'agreed') console.log(disagreement(result));

  const falseAlarms = judged('false alarm') / Math.max(surviving, 1);
  console.log(
    `${judged('missed edit')} missed edits; false alarms on ${(falseAlarms * 100).toFixed(2)}% of survivors.`,
  );
  return judged('missed edit') === 0 && falseAlarms < MOST_FALSE_ALARMS ? 0 : 1;
}

process.exitCode = await main().catch((error) => {
  console.error(String(error.stderr ?? error.message).split('\n')[0]);
  return 2;
});
