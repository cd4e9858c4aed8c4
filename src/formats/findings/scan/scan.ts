// The change's own scan, compared with the base. What the head's documents say cannot make a result an old one.
import { isInDoubt } from '../../../citations/status.js';
import { remember } from '../../../collections/memo.js';
import { isObject } from '../../../model/json.js';
import type { OwnScan, Side } from '../../../model/side.js';
import { inBatches } from '../batches.js';
import { type Predecessor, predecessorsIn } from '../decisions.js';
import { FINDINGS, type FindingsDoc, isOpen } from '../document.js';
import { Gate } from '../gate.js';
import { isCovered } from '../gist.js';
import { type Located, pathOf } from '../located.js';
import { isKnown, isOnChangedCode, isSameProblem, losesDismissal, type Sighting } from '../novelty.js';
import { undoingFileEdits } from '../undone.js';
import { pairResults } from './pair.js';
import { type ReadScan, type Result, readScan } from './read.js';

const scans = new WeakMap<Side, Promise<Scan>>();

export class Scan {
  /** The results that a document of the head has, and that are reported there. */
  readonly recorded = new Set<Result>();
  readonly #undoesFileEdit: ((before: Predecessor) => Promise<boolean>) | null;

  /** Read once, however many documents ask. */
  static of(head: Side, base: Side | null, now: Date): Promise<Scan> {
    return remember(scans, head, async () => {
      const gate = new Gate(head, base, now);
      const read = await readScan(head.proposal.scan as OwnScan, head, base);
      const documents = (await base?.documents(FINDINGS)) ?? [];
      const baselines = new Set(documents.flatMap((doc) => scannersIn(doc, read)));
      return new Scan(read, gate, await predecessors(read, documents, gate), baselines);
    });
  }

  private constructor(
    readonly read: ReadScan,
    readonly gate: Gate,
    /** The finding of the base that each result is. */
    readonly before: ReadonlyMap<Result, Predecessor>,
    /** The scanners whose findings the base has. */
    private readonly baselines: ReadonlySet<string>,
  ) {
    this.#undoesFileEdit = gate.changed && undoingFileEdits(gate.changed.sides);
  }

  async isInEditedFile(result: Located): Promise<boolean> {
    const path = pathOf(result);
    return path !== undefined && !!(await this.gate.changed?.editsFile(path));
  }

  async isNew(sighting: Sighting & { one: Result }): Promise<boolean> {
    const { one, before } = sighting;
    const { gate } = this;
    if (!gate.changed) return true;
    const isInEditedFile = !one.isOfTarget && (await this.isInEditedFile(one));
    if (before && (await isKnown(sighting, gate, isInDoubt))) {
      return isInEditedFile && !before.dismissal && !!(await this.#undoesFileEdit?.(before));
    }
    // A scanner's new rules may raise a severity in any file, and that is no pull request's doing.
    if (before && !one.isOfTarget && isCovered(before, one) && (await losesDismissal(sighting, gate))) return true;
    const hasBaseline = this.baselines.has(one.finding.scanner ?? '');
    return (hasBaseline && isInEditedFile) || isOnChangedCode(sighting, gate);
  }
}

async function predecessors({ results }: ReadScan, documents: readonly FindingsDoc[], { changed }: Gate) {
  if (!changed) return new Map<Result, Predecessor>();
  const findings = (await Promise.all(documents.map((doc) => predecessorsIn(doc, changed.sides)))).flat();
  const open = findings.filter(({ finding }) => isOpen(finding));
  const pairs = pairResults(open, results);
  await inBatches(
    [...pairs],
    async ([one, before]) => (await isSameProblem(before, one, changed)) || pairs.delete(one),
  );
  return pairs;
}

/** A scan that found nothing was imported too, and then only `generated_by` names its scanner. */
function scannersIn({ data, json }: FindingsDoc, { runs }: ReadScan): string[] {
  const { generated_by: author } = isObject(json.value) ? json.value : {};
  const names = isObject(author) && data.rows.length === 0 ? String(author.agent).split(', ') : [];
  const clean = runs.flatMap(({ scanner }) => (names.includes(scanner.name) ? scanner.key : []));
  return clean.concat(data.rows.flatMap(({ finding }) => finding.scanner ?? []));
}
