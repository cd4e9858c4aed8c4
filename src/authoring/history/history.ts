import { safeChange } from '../../check/sanitise.js';
import { isShallowEdge } from '../../citations/versions.js';
import { CannotRun } from '../../model/errors.js';
import type { ItemChange } from '../../model/format.js';
import type { Change, ChangeKind } from '../../model/report.js';
import type { HistoryItem } from '../../model/tools.js';
import { quote } from '../../text/phrases.js';
import type { AuthoringContext } from '../context.js';
import { usableDocument } from '../tools.js';
import { nameMeant } from '../unknown-name.js';
import { loadVersions } from './lineage.js';
import { changeAt, type ItemInVersion, trailOf } from './trail.js';
import { Comparisons, type DocumentVersion, type Stamp } from './versions.js';

export interface Event extends Stamp {
  /** What the report would list for the item. Null when the event is the document's own. */
  change: Change | null;
  /** That the document was renamed, or that this version of it could not be read. */
  note: string | null;
}

export interface ItemHistory {
  document: string;
  identity: string;
  /** One for each item that has had the identity. */
  lives: { collection: string; name: string; events: Event[] }[];
  notes: string[];
}

export async function history(
  path: string,
  identity: string,
  context: AuthoringContext,
  progress: (line: string) => void,
): Promise<ItemHistory> {
  const versions = await loadVersions(path, context, progress);
  const format = versions.findLast(({ reading }) => reading.format)?.reading.format;
  const usable = versions.filter(({ reading }) => reading.format === format && reading.doc && !reading.refusal);
  if (!format || usable.length === 0) {
    for (const { reading } of versions.slice(-1)) usableDocument(reading);
    throw new CannotRun(`No version of ${quote(path)} is in a known format.`);
  }

  const comparisons = new Comparisons(format, context.now);
  const trails: Map<DocumentVersion, HistoryItem>[] = [];
  const lives: ItemHistory['lives'] = [];
  let isEvidenceKey = false;
  for (const [done, version] of usable.toReversed().entries()) {
    // A rescan may hand out keys anew, so a key means what it does in the newest version that has it.
    if (isEvidenceKey) break;
    progress(`Searching version ${done + 1} of ${usable.length}`);
    for (const item of await comparisons.itemsOf(version)) {
      const restsOnIt = item.evidence?.includes(identity) ?? false;
      isEvidenceKey ||= restsOnIt;
      if (!(restsOnIt || item.identities.includes(identity)) || trails.some((trail) => trail.get(version) === item))
        continue;
      let steps = 0;
      const onStep = (): void => progress(`Comparing version ${++steps} of ${usable.length - 1}`);
      const trail = await trailOf({ version, item }, usable, comparisons, onStep);
      trails.push(trail);
      const events = await eventsOf(trail, versions, new Set(usable), comparisons);
      lives.push({
        collection: item.collection,
        name: events.findLast(({ change }) => change)?.change?.name ?? item.name,
        events,
      });
    }
  }
  if (lives.length === 0) throw await unknownIdentity(path, identity, usable, comparisons);
  const gone = context.side.has(path) ? [] : [`${path} has since been deleted or renamed.`];
  return { document: path, identity, lives, notes: [...gone, ...shallowNotes(versions[0])] };
}

async function eventsOf(
  trail: ReadonlyMap<DocumentVersion, HistoryItem>,
  versions: readonly DocumentVersion[],
  usable: ReadonlySet<DocumentVersion>,
  comparisons: Comparisons,
): Promise<Event[]> {
  const events: Event[] = [];
  let previous: DocumentVersion | null = null;
  let last: ItemInVersion | null = null;
  let absence: ChangeKind | null = null;
  for (const [index, version] of versions.entries()) {
    const { stamp, reading } = version;
    if (!usable.has(version)) {
      const why = reading.refusal ? `is refused (${reading.refusal.rule})` : 'is in another format';
      events.push({ ...stamp, change: null, note: `This version ${why}, so it is passed over.` });
      continue;
    }
    const item = trail.get(version);
    let change: Change | null = null;
    if (item) {
      change = await arrival({ version, item }, previous, last, comparisons);
      [last, absence] = [{ version, item }, null];
    } else if (last && absence !== 'removed') {
      const gone = changeAt(await comparisons.between(last.version, version), 'basePointer', last.item.pointer);
      const kind: ChangeKind = gone?.kind ?? 'removed';
      if (kind !== absence) change = changeOf(kind, last.item, undefined);
      absence = kind;
    }
    const formerPath = versions[index - 1]?.stamp.path ?? stamp.path;
    const note =
      last && formerPath !== stamp.path ? `The document was renamed from ${formerPath} to ${stamp.path}.` : null;
    if (change || note) events.push({ ...stamp, change, note });
    previous = version;
  }
  return events;
}

/** How the item differs from the last version that contains it, under the kind that the step from the previous version has. */
async function arrival(
  { version, item }: ItemInVersion,
  previous: DocumentVersion | null,
  last: ItemInVersion | null,
  comparisons: Comparisons,
): Promise<Change | null> {
  const since = async (base: DocumentVersion | null): Promise<ItemChange | undefined> =>
    changeAt(await comparisons.between(base, version), 'pointer', item.pointer);
  const step = await since(previous);
  if (last?.version === previous) return step ? changeOf(step.kind, item, step) : null;
  return changeOf(step?.kind ?? 'added', item, last ? await since(last.version) : undefined);
}

function changeOf(
  kind: ChangeKind,
  { collection, name, identities }: HistoryItem,
  detail: ItemChange | undefined,
): Change {
  return safeChange({
    ...{ kind, collection, name, identity: identities[0] ?? null },
    ...{ matched_by: detail?.matchedBy ?? null, line: null, base_line: null },
    wording_only: detail?.wordingOnly ?? false,
    ...(detail?.note !== undefined && { note: detail.note }),
    fields: detail?.fields ?? [],
  });
}

function shallowNotes(first: DocumentVersion | undefined): string[] {
  if (!first || !isShallowEdge(first.side.history, first.side.tree)) return [];
  return ['This clone is shallow, so there may be earlier versions. Run `git fetch --unshallow`.'];
}

async function unknownIdentity(
  path: string,
  identity: string,
  versions: readonly DocumentVersion[],
  comparisons: Comparisons,
): Promise<CannotRun> {
  const items = (await Promise.all(versions.toReversed().map((version) => comparisons.itemsOf(version)))).flat();
  const known = new Set(items.flatMap((item) => item.identities));
  const guess =
    items.find(({ name, key }) => name === identity || key === identity)?.identities[0] ??
    nameMeant(identity, new Set([...known, ...items.flatMap(({ evidence = [] }) => evidence)]));
  const [example] = known;
  const remedy = guess
    ? ` Did you mean ${quote(guess)}?`
    : example &&
      ` Give it as a report does, such as ${quote(example)}${items.some(({ evidence }) => evidence?.length) ? ", or give the key of a claim's evidence" : ''}.`;
  return new CannotRun(`No readable version of ${quote(path)} has the identity ${quote(identity)}.${remedy ?? ''}`);
}
