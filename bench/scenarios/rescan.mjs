// A package is scanned again: every key is new, the rows are shuffled, and one entity in a hundred is renamed.
const PATH = '.evidence/system.json';

/** A prime, so that stepping by it visits every row of a scan of any round size once. */
const STRIDE = 104_729;

function scan(count, { prefix, stride, renames }) {
  const order = Array.from({ length: count }, (_, place) => (place * stride) % count);
  return {
    schema: '1adk.evidence-package/1',
    protocol_version: '1',
    scan_job_id: `scan-${prefix}`,
    generated_by: { agent: 'benchmark', version: '1' },
    source: { kind: 'AGENT_SCAN', title: 'Benchmark scan', revision: 'abc1234' },
    coverage: [{ scope: '.', status: 'COMPLETE' }],
    entities: order.map((n) => ({
      key: `${prefix}-${n}`,
      type: 'MODULE',
      name: `${renames && n % 100 === 0 ? 'Reworked unit' : 'Unit'} ${n}`,
      description: `Carries out stage ${n} of a loan and tells the member how it went.`,
      repository_path: `src/area${n % 400}`,
      fully_qualified_name: `library.area${n % 400}.Unit${n}`,
    })),
    relations: order.map((n) => ({ type: 'USES', from: `${prefix}-${n}`, to: `${prefix}-${(n + 7) % count}` })),
  };
}

export function files(count = 100_000) {
  const folders = Array.from({ length: Math.min(count, 400) }, (_, n) => [`src/area${n}/index.py`, `AREA = ${n}\n`]);
  const code = Object.fromEntries(folders);
  return {
    base: { ...code, [PATH]: scan(count, { prefix: 'old', stride: 1, renames: false }) },
    head: { ...code, [PATH]: scan(count, { prefix: 'new', stride: STRIDE, renames: true }) },
  };
}
