import { folder, sideBySide } from '../measure.mjs';
import { CLI, print } from '../rows.mjs';

const ENTITIES = 1000;

/** A package that relates each of its entities to this many others. */
function scan(related) {
  const numbers = Array.from({ length: ENTITIES }, (_, n) => n);
  return JSON.stringify({
    schema: '1adk.evidence-package/1',
    protocol_version: '1',
    scan_job_id: 'scan',
    generated_by: { agent: 'benchmark', version: '1' },
    source: { kind: 'AGENT_SCAN', title: 'Benchmark scan', revision: 'abc1234' },
    coverage: [{ scope: '.', status: 'COMPLETE' }],
    entities: numbers.map((n) => ({
      key: `k${n}`,
      type: 'MODULE',
      name: `Unit ${n}`,
      description: 'A unit.',
      external_id: `u${n}`,
    })),
    relations: numbers.flatMap((from) =>
      numbers.slice(0, related).map((to) => ({ type: 'USES', from: `k${from}`, to: `k${to}` })),
    ),
  });
}

export const sections = {
  changes() {
    const cwd = folder({ 'old.json': scan(0), 'new.json': scan(ENTITIES) });
    const diff = (old) => ({
      cwd,
      args: ['--max-old-space-size=2048', CLI, 'diff', old, 'new.json', '--format', 'json'],
    });
    print('a million changes', sideBySide(diff('old.json'), diff('new.json'), 1), 'the same file with none', {
      most: 6,
      memory: 1536,
    });
  },
};
