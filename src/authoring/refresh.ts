import type { Reading } from '../check/reading.js';
import { findingsFormat } from '../formats/findings/index.js';
import { encode } from '../json/decode.js';
import { CannotRun } from '../model/errors.js';
import type { ParsedJson } from '../model/json.js';
import { quote } from '../text/phrases.js';
import { readDraft } from './findings/draft.js';
import { refreshFindings } from './findings/refresh.js';
import { editJson } from './json-edits.js';
import type { Orders, Repair } from './repair.js';
import { expectFormat, type Scene } from './scene.js';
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
  repair(orders: Orders): Promise<Repair>;
}

/** Works out the new bytes of each file, and writes none. */
export async function refresh(paths: readonly string[], orders: Orders, scene: Scene): Promise<Refreshed[]> {
  const readings = await Promise.all(paths.map((path) => scene.side.read(path)));
  const documents = readings.map((reading) => pendingOf(reading, scene));
  checkOrders(orders, documents);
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

function pendingOf(reading: Reading, scene: Scene): Pending {
  expectFormat(reading, [findingsFormat], 'refresh');
  const { path } = reading;
  const json = reading.source.json as ParsedJson;
  const file = { path, root: scene.side.rootOf(path), json };
  const draft = readDraft(file, scene.side);
  return {
    path,
    json,
    findingIds: [...draft.writtenIds.values()],
    evidenceKeys: [],
    repair: (orders) => refreshFindings(file, draft, orders, scene),
  };
}

function checkOrders({ accept, resolve }: Orders, documents: readonly Pending[]): void {
  const findingIds = new Set(documents.flatMap((document) => document.findingIds));
  const evidenceKeys = new Set(documents.flatMap((document) => document.evidenceKeys));
  const paths = documents.map((document) => document.path);
  for (const id of resolve) {
    if (accept.has(id)) throw new CannotRun(`${quote(id)} is given to both --accept and --resolve. Keep one.`);
    if (findingIds.has(id)) continue;
    if (!evidenceKeys.has(id)) throw unknownName('finding', id, findingIds, paths);
    throw new CannotRun(
      `${quote(id)} is an evidence key, and --resolve takes a finding's id. Give it to --accept, or remove its row and what rests on it.`,
    );
  }
  for (const id of accept) {
    if (findingIds.has(id) || evidenceKeys.has(id)) continue;
    throw unknownName('finding or evidence key', id, [...findingIds, ...evidenceKeys], paths);
  }
}
