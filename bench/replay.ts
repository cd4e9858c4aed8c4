import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { useGrammarsOf } from '../src/syntax/grammar-folder.js';
import { replay } from './replay/run.js';

const USAGE = `Usage: npm run replay -- REPO [--head REV] [--only REGEX] [--seed 1]
  [--commits 200] [--lines] [--ranges 1000] [--formatter COMMAND] [--mutations N]`;
const MAX_FALSE_ALARMS = 0.01;

function readArguments() {
  const option = (fallback) => ({ type: 'string', default: fallback });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      head: option('HEAD'),
      only: option(''),
      seed: option('1'),
      commits: option('200'),
      lines: { type: 'boolean' },
      ranges: option('1000'),
      formatter: option(''),
      mutations: option('0'),
    },
  });
  if (positionals.length !== 1) throw new Error(USAGE);
  const numbers = ['commits', 'ranges', 'seed', 'mutations'].map((name) => {
    if (/^\d{1,9}$/.test(values[name])) return [name, Number(values[name])];
    throw new Error(`--${name} takes a whole number, not "${values[name]}".`);
  });
  // npm runs a script in the package's folder, and says where it was called from.
  const dir = resolve(process.env.INIT_CWD ?? '.', positionals[0]);
  return [dir, { ...values, ...Object.fromEntries(numbers), only: new RegExp(values.only) }];
}

function describe({ range, fate, verdict, note }) {
  const place = fate.cited ? ` at ${fate.cited.path}:${fate.cited.start_line}-${fate.cited.end_line}` : '';
  const details = [
    [...(fate.caveats ?? []), ...(fate.causes ?? []), ...(fate.minorEdits ?? [])].map(({ kind }) => kind).join(),
    note,
  ]
    .filter(Boolean)
    .join(' ');
  return `${verdict}: ${range.path}:${range.start}-${range.end} ${fate.loss?.kind ?? fate.state}${place}. ${details}`;
}

async function main() {
  useGrammarsOf(fileURLToPath(new URL('../dist', import.meta.url)));
  const results = await replay(...readArguments());
  if (results.length === 0) throw new Error('Nothing was cited in a file that changed.');
  for (const result of results) if (result.verdict !== 'agreed') console.log(describe(result));
  const count = (test) => results.filter(test).length;
  const unchanged = count((result) => result.isUnchanged);
  const [missed, alarms] = ['missed edit', 'false alarm'].map((verdict) => count((one) => one.verdict === verdict));
  const [minor, affected] = ['minorEdits', 'causes'].map((member) => count(({ fate }) => fate[member]));
  const share = alarms / Math.max(unchanged, 1);
  console.log(
    `${results.length - unchanged} edited, ${minor} minor, ${missed} missed; ${unchanged} unchanged, ${alarms} false alarms (${(share * 100).toFixed(2)}%); ${affected} affected.`,
  );
  return missed === 0 && share <= MAX_FALSE_ALARMS ? 0 : 1;
}

process.exitCode = await main().catch((error) => {
  console.error(String(error.stderr || error.message).trim());
  return 2;
});
