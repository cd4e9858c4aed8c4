import type { Reading } from '../check/reading.js';
import { levelOf } from '../check/rules.js';
import { encode } from '../json/decode.js';
import { editJson } from '../json/edit.js';
import { CannotRun } from '../model/errors.js';
import type { PendingRefresh } from '../model/format.js';
import type { ParsedJson } from '../model/json.js';
import type { FileChange, Orders, Repair } from '../model/repair.js';
import { capped, indented } from '../text/lines.js';
import { counted, quote, shellWord } from '../text/phrases.js';
import type { AuthoringContext } from './context.js';
import { expectFormat, formatsWith, toolOf } from './tools.js';
import { unknownName } from './unknown-name.js';

const MAX_LISTED = 100;

/** Its `files` start with the document itself, when that is edited. */
export type Refreshed = Repair & { path: string };

type Pending = PendingRefresh & { path: string; json: ParsedJson };

/** Works out the new bytes of each file, and writes none. */
export async function refresh(
  paths: readonly string[],
  orders: Orders,
  context: AuthoringContext,
): Promise<Refreshed[]> {
  const readings = await Promise.all(paths.map((path) => context.side.read(path)));
  const documents = await Promise.all(readings.map((reading) => pendingOf(reading, paths, context)));
  if (documents.every(({ ids }) => ids !== null)) checkOrders(orders, documents);
  return Promise.all(
    documents.map(async ({ path, json: { text, encoding }, repair: repairFor }) => {
      const repair = await repairFor(orders);
      const edited = (): FileChange => ({
        path,
        before: encode(text, encoding),
        after: encode(editJson(text, repair.edits), encoding),
      });
      const files = repair.edits.length > 0 ? [edited(), ...repair.files] : repair.files;
      return { ...repair, path, files };
    }),
  );
}

async function pendingOf(reading: Reading, given: readonly string[], context: AuthoringContext): Promise<Pending> {
  expectFormat(reading, formatsWith('refresh'), 'refresh');
  const { side, head, repository } = context;
  const { path, format, doc, problems } = reading;
  const json = reading.source.json as ParsedJson;
  const pending = (await toolOf(format, 'refresh'))(
    { path, root: side.rootOf(path), json, data: doc?.data, problems },
    {
      ...(await context.verifying(path)),
      head,
      isError: (problem) => levelOf(problem, side.settings) === 'error',
      fetchCommit: async (id) => repository?.fetchCommit(id),
      documents: [...given, ...(await side.matchedPaths())],
    },
  );
  return { ...pending, path, json };
}

const idsIn = (list: string): string[] => list.match(/[^\s,]+/g) ?? [];

function checkOrders({ accept, resolve }: Orders, documents: readonly Pending[]): void {
  const acceptable = new Set(documents.flatMap(({ ids }) => ids?.acceptable ?? []));
  const resolvable = new Set(documents.flatMap(({ ids }) => ids?.resolvable ?? []));
  const paths = documents.map((document) => document.path);
  const isKnown = (id: string): boolean => acceptable.has(id);
  for (const [flag, ids] of Object.entries({ accept, resolve })) {
    const list = [...ids].find((id) => !isKnown(id) && idsIn(id).length > 0 && idsIn(id).every(isKnown));
    if (list === undefined) continue;
    const flags = idsIn(list).map((id) => `--${flag} ${shellWord(id)}`);
    throw new CannotRun(`--${flag} takes one id, not ${quote(list)}. Write ${flags.join(' ')}.`);
  }
  for (const id of resolve) {
    if (accept.has(id)) throw new CannotRun(`${quote(id)} is given to both --accept and --resolve. Keep one.`);
    if (resolvable.has(id)) continue;
    if (!isKnown(id)) throw unknownName('finding', id, resolvable, paths);
    throw new CannotRun(
      `${quote(id)} is an evidence key, and --resolve takes a finding's id. Give it to --accept, or remove its row and what rests on it.`,
    );
  }
  const unknown = [...accept].find((id) => !isKnown(id));
  if (unknown !== undefined) throw unknownName('finding or evidence key', unknown, acceptable, paths);
}

export function describeRefreshed({ path, files, changes, remaining, notes }: Refreshed, dryRun: boolean): string[] {
  const made = `${counted(changes.length, 'change')} ${dryRun ? 'would be written' : 'written'}`;
  const unchanged = remaining.length + notes.length === 0 ? 'up to date' : 'not changed';
  const left =
    remaining.length === 0 ? [] : [`${path}: ${counted(remaining.length, 'problem remains', 'problems remain')}`];
  return [
    `${path}: ${files.length > 0 ? made : unchanged}`,
    ...indented(capped(changes, MAX_LISTED)),
    ...left,
    ...indented(capped(remaining, MAX_LISTED)),
    ...indented(capped(notes, MAX_LISTED)),
  ];
}
