import { expect } from 'vitest';
import { repository } from '../../../support/repository.js';
import { cli, errorsOf, report } from '../../../support/run.js';

export const OUT = 'scan.findings.json';

export const LOADER = `import pickle


def load(path, cache):
    blob = open(path).read()
    if path in cache:
        return pickle.loads(cache[path])
    return merge(pickle.loads(blob), pickle.loads(cache['default']))
`;

const RULES = [
  { id: 'idle', shortDescription: { text: 'Never reported' } },
  {
    id: 'unpickle',
    shortDescription: { text: 'Untrusted data is unpickled' },
    properties: { 'security-severity': '9.1' },
  },
  { id: 'unclosed', shortDescription: { text: 'A file stays open' }, defaultConfiguration: { level: 'note' } },
];

export const at = (uri, region) => ({
  physicalLocation: { artifactLocation: typeof uri === 'string' ? { uri } : uri, region },
});

export const result = (ruleId, uri, region, members = {}) => ({
  ruleId,
  message: { text: 'Take care.' },
  locations: [at(uri, typeof region === 'number' ? { startLine: region } : region)],
  ...members,
});

export const run = (results, members = {}, name = 'sniffer') => ({
  tool: { driver: { name, version: '4.2', rules: RULES } },
  results,
  ...members,
});

export const log = (...runs) => ({ version: '2.1.0', runs });

/** A repository in which `scan` imports these runs, and requires the document to be valid. */
export function project(files = { 'load.py': LOADER }) {
  const repo = repository({ '.gitignore': '*.sarif\n', ...files });
  const must = async (...args) => {
    const { status, stdout, stderr } = await cli(args, repo.dir);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };
  async function scan(runs, ...flags) {
    repo.write({ 'scan.sarif': log(...[runs].flat()) });
    const printed = await must('import', 'scan.sarif', '--output', OUT, ...flags);
    expect(errorsOf(await report(['validate', OUT], repo.dir))).toEqual([]);
    return { ...JSON.parse(repo.read(OUT)), printed };
  }
  return { ...repo, must, scan };
}

/** `load.py:7`, or what is missing. */
export function placeOf({ anchors, missing_information }) {
  const named = anchors.map(
    ({ path, start_line: start, end_line: end }) => `${path}:${start}${end > start ? `-${end}` : ''}`,
  );
  return named.join(' ') || `no ${missing_information[0].field}`;
}

export const idsOf = ({ findings }) => findings.map(({ finding_id }) => finding_id);
