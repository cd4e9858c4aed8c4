import { digestOf, PATH, publicArtifact, quoted, RECORD, revisionOf } from '../../formats/sealed-run-record/records.js';
import { altered, pretty } from '../../support/repository.js';
import { setMembers } from './steps.js';

const SEALED = { [PATH]: RECORD };
const ACTIONS = '{"step":1}\n';
const WITH_ORDER_ID = altered(RECORD, (record) => Object.assign(record.observations[1].responseBody, { orderId: 1 }));

const set = (steps, members) => setMembers(PATH, steps, members);
const withActions = (path) => ({ [PATH]: { ...RECORD, actionsArtifact: publicArtifact(path, ACTIONS) } });
const withOrderId = (json) => ({ [PATH]: pretty(WITH_ORDER_ID).replace('"orderId": 1', `"orderId": ${json}`) });

export const RECORD_CASES = {
  'record/unwitnessed-quote': {
    change: [
      SEALED,
      set(['observations', 0], { responseBody: { total: 0 } }),
      set(['findings', 0], { quotedEvidence: [quoted('"total": 0', 'response-body')] }),
    ],
    remedy: set(['findings', 0], { quotedEvidence: [quoted('"total":0', 'response-body')] }),
  },
  'record/unscored': { change: [SEALED, set(['judgeResults', 0], { score: null })], remedy: SEALED },
  'record/value-domain': { change: withOrderId('9007199254740993'), remedy: withOrderId('"9007199254740993"') },
  'record/encoding': { change: { [PATH]: Buffer.from(`\ufeff${pretty(RECORD)}`, 'utf16le') }, remedy: SEALED },
  'record/lineage': {
    base: SEALED,
    change: { [PATH]: revisionOf(RECORD, { revisionCount: 3 }) },
    remedy: set([], { revisionCount: 1 }),
  },
  'record/digest-mismatch': {
    base: { ...withActions('actions.jsonl'), 'actions.jsonl': ACTIONS },
    change: { 'actions.jsonl': `${ACTIONS}{"step":2}\n` },
    remedy: { 'actions.jsonl': ACTIONS },
  },
  'record/unresolved': {
    change: { ...withActions('runs/7/actions.jsonl'), 'runs/7/actions.jsonl': ACTIONS, '.gitignore': 'runs/\n' },
    remedy: { '.gitignore': null },
  },
  'record/disposition': {
    change: [SEALED, set(['oracleDispositions', 0], { disposition: 'held' })],
    remedy: set(['oracleDispositions', 0], { disposition: 'violated' }),
  },
  'record/incomplete': { change: [SEALED, set(['evidenceDisclosure'], { reportedIncomplete: true })], remedy: SEALED },
  'record/verdict-changed': {
    base: SEALED,
    change: set([], { evaluatorRecommendation: 'PASS' }),
    also: ['record/resealed'],
    remedy: set([], { runId: 'cart-8' }),
  },
  'record/resealed': {
    base: SEALED,
    change: set(['findings', 0], { severity: 'low' }),
    remedy: set([], { parentDigest: digestOf(RECORD), revisionCount: 1 }),
  },
};
