// The change's own scan, compared with the base. What the head's documents say cannot make a result an old one.
import { once, remember } from '../../../collections/memo.js';
import { isObject } from '../../../model/json.js';
import type { OwnScan, Side } from '../../../model/side.js';
import { inBatches } from '../batches.js';
import { baseCandidates, type Candidate } from '../candidates.js';
import type { Sighting } from '../detected.js';
import { type Dismissal, hasSameTerms } from '../dismissals.js';
import { FINDINGS, type FindingsDoc, isOpen } from '../document.js';
import { Gate } from '../gate.js';
import { covers, gistOf } from '../gist.js';
import type { Lapse } from '../lapses.js';
import { evidenceIsSound, firstCited } from '../located.js';
import { isSameProblem, losesDismissal, mayHaveBeenFixed, wasBelowGate } from '../novelty.js';
import { pairResults } from './pair.js';
import { type ReadScan, type Result, readScan } from './read.js';
import { undoingIn } from './undone.js';

const scans = new WeakMap<Side, Promise<Scan>>();

export class Scan {
  /** The results that a document of the head has, and that are reported there. */
  readonly recorded = new Set<Result>();

  /** Read once, however many documents ask. */
  static of(head: Side, base: Side | null): Promise<Scan> {
    return remember(scans, head, async () => {
      const gate = new Gate(head, base);
      const read = await readScan(head.proposal.scan as OwnScan, head, base);
      const documents = (await base?.documents(FINDINGS)) ?? [];
      const before = base ? await predecessors(read, documents, { base, head }, gate) : new Map();
      const baselines = new Set(documents.flatMap((doc) => scannersIn(doc, read)));
      return new Scan(read, gate, before, baselines, base && undoingIn({ base, head }));
    });
  }

  private constructor(
    readonly read: ReadScan,
    readonly gate: Gate,
    /** The finding of the base that each result is. */
    readonly before: ReadonlyMap<Result, Candidate>,
    /** The scanners whose findings the base has. */
    private readonly baselines: ReadonlySet<string>,
    private readonly undoesFix: ((before: Candidate) => Promise<boolean>) | null,
  ) {}

  async isInEditedFile(result: Result): Promise<boolean> {
    const path = result.file ?? firstCited(result)?.path;
    return path !== undefined && !!(await this.gate.changed?.editsFile(path));
  }

  /** `dismissal` and `lapse` are those of the head's finding, if it has one. */
  sightingOf(result: Result, now: Date, dismissal?: Dismissal, lapse?: Lapse): Sighting {
    const { gate } = this;
    const before = this.before.get(result);
    const current = { one: result, gist: gistOf(result.finding) };
    const isOnChangedCode = once(async () => !!(await gate.changed?.includes(result)));
    const isNew = async (): Promise<boolean> => {
      if (!gate.changed) return true;
      if (before && losesDismissal(before, current, dismissal, now)) {
        // A scanner's new rules may raise a severity in any file, and that is no pull request's doing.
        const isAsDismissed = covers(gistOf(before.finding, before.doc.data), current.gist);
        return (isAsDismissed && !result.isOfTarget) || (await this.isInEditedFile(result)) || isOnChangedCode();
      }
      if (before && !before.resolution && !wasBelowGate(before, current, gate)) {
        if ((mayHaveBeenFixed(before, true) || before.spent) && (await isOnChangedCode())) return true;
        const mayReturn = !before.dismissal && !result.isOfTarget && (await this.isInEditedFile(result));
        return mayReturn && !!(await this.undoesFix?.(before));
      }
      const hasBaseline = this.baselines.has(result.finding.scanner ?? '');
      return (hasBaseline && !result.isOfTarget && (await this.isInEditedFile(result))) || isOnChangedCode();
    };
    const earlier = before?.dismissal;
    const isDismissedAsBefore = !!dismissal && !!before && evidenceIsSound(before) && hasSameTerms(dismissal, earlier);
    return { one: result, dismissal, isDismissedAsBefore, earlier, lapse, isNew, isOnChangedCode };
  }
}

async function predecessors(
  { results }: ReadScan,
  documents: readonly FindingsDoc[],
  sides: { base: Side; head: Side },
  { changed }: Gate,
): Promise<Map<Result, Candidate>> {
  const findings = (await Promise.all(documents.map((doc) => baseCandidates(doc, sides)))).flat();
  const pairs = pairResults(
    findings.filter(({ finding }) => isOpen(finding)),
    results,
  );
  await inBatches([...pairs], async ([one, before]) => {
    if (changed && !(await isSameProblem(before, { one, gist: gistOf(one.finding) }, sides, changed)))
      pairs.delete(one);
  });
  return pairs;
}

/** A scan that found nothing was imported too, and then only `generated_by` names its scanner. */
function scannersIn({ data, json }: FindingsDoc, { runs }: ReadScan): string[] {
  const { generated_by: author } = isObject(json.value) ? json.value : {};
  const names = isObject(author) && data.rows.length === 0 ? String(author.agent).split(', ') : [];
  const clean = runs.flatMap(({ scanner }) => (names.includes(scanner.name) ? scanner.key : []));
  return clean.concat(data.rows.flatMap(({ finding }) => finding.scanner ?? []));
}
