import type { Reading } from '../check/reading.js';
import { levelOf } from '../check/rules.js';
import type { EvidencePackage } from '../formats/evidence-package/package.js';
import { findingsFormat } from '../formats/findings/index.js';
import { encode } from '../json/decode.js';
import { CannotRun } from '../model/errors.js';
import type { ParsedJson } from '../model/json.js';
import { quote, shellWord } from '../text/phrases.js';
import { editJson } from './json-edits.js';
import { type Orders, type Repair, refusal } from './repair.js';
import { expectFormat, type Scene, usableDocument } from './scene.js';
import { CITING_FORMATS } from './statement.js';
import { unknownName } from './unknown-name.js';

export interface Refreshed {
  path: string;
  repair: Repair;
  /** Null when the file stays as it is. */
  bytes: { before: Buffer; after: Buffer } | null;
}

/** A document that is read, and not yet judged. */
interface Pending {
  path: string;
  json: ParsedJson;
  findingIds: string[];
  evidenceKeys: string[];
  /** Its keys are not known, so none can be called a slip. */
  isRefused?: true;
  repair(orders: Orders): Promise<Repair>;
}

/** Works out the new bytes of each file, and writes none. */
export async function refresh(paths: readonly string[], orders: Orders, scene: Scene): Promise<Refreshed[]> {
  const readings = await Promise.all(paths.map((path) => scene.side.read(path)));
  const documents = await Promise.all(readings.map((reading) => pendingOf(reading, scene)));
  if (!documents.some((document) => document.isRefused)) checkOrders(orders, documents);
  return Promise.all(
    documents.map(async ({ path, json, repair: repairFor }) => {
      const repair = await repairFor(orders);
      if (repair.edits.length === 0) return { path, repair, bytes: null };
      const { text, encoding } = json;
      const bytes = { before: encode(text, encoding), after: encode(editJson(text, repair.edits), encoding) };
      return { path, repair, bytes };
    }),
  );
}

async function pendingOf(reading: Reading, scene: Scene): Promise<Pending> {
  expectFormat(reading, CITING_FORMATS, 'refresh');
  const { path } = reading;
  const json = reading.source.json as ParsedJson;
  const pending = { path, json, findingIds: [], evidenceKeys: [] };
  if (reading.format === findingsFormat) {
    const { refreshFindings } = await import('./findings/refresh.js');
    const file = { path, root: scene.side.rootOf(path), json };
    const draft = (await import('./findings/draft.js')).readDraft(file, scene.side);
    const findingIds = [...draft.writtenIds.values()];
    return { ...pending, findingIds, repair: (orders) => refreshFindings(file, draft, orders, scene) };
  }
  if (reading.refusal) {
    const errors = reading.problems.filter((problem) => levelOf(problem, scene.side.settings) === 'error');
    return { ...pending, isRefused: true, repair: async () => refusal(path, json.text, errors) };
  }
  const { refreshPackage } = await import('./package/refresh.js');
  const doc = usableDocument<EvidencePackage>(reading);
  const evidenceKeys = [...doc.data.evidenceByKey.keys()];
  return { ...pending, evidenceKeys, repair: (orders) => refreshPackage(doc, orders, scene) };
}

const idsIn = (list: string): string[] => list.match(/[^\s,]+/g) ?? [];

function checkOrders({ accept, resolve }: Orders, documents: readonly Pending[]): void {
  const findingIds = new Set(documents.flatMap((document) => document.findingIds));
  const evidenceKeys = new Set(documents.flatMap((document) => document.evidenceKeys));
  const paths = documents.map((document) => document.path);
  const isKnown = (id: string): boolean => findingIds.has(id) || evidenceKeys.has(id);
  for (const [flag, ids] of Object.entries({ accept, resolve })) {
    const list = [...ids].find((id) => !isKnown(id) && idsIn(id).length > 0 && idsIn(id).every(isKnown));
    if (list === undefined) continue;
    const flags = idsIn(list).map((id) => `--${flag} ${shellWord(id)}`);
    throw new CannotRun(`--${flag} takes one id, not ${quote(list)}. Write ${flags.join(' ')}.`);
  }
  for (const id of resolve) {
    if (accept.has(id)) throw new CannotRun(`${quote(id)} is given to both --accept and --resolve. Keep one.`);
    if (findingIds.has(id)) continue;
    if (!evidenceKeys.has(id)) throw unknownName('finding', id, findingIds, paths);
    throw new CannotRun(
      `${quote(id)} is an evidence key, and --resolve takes a finding's id. Give it to --accept, or remove its row and what rests on it.`,
    );
  }
  for (const id of accept) {
    if (isKnown(id)) continue;
    throw unknownName('finding or evidence key', id, [...findingIds, ...evidenceKeys], paths);
  }
}
