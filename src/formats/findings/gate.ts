// Which newly detected findings block, and which dismissals count.
import { readReviews } from '../../citations/reviews/files.js';
import { once } from '../../collections/memo.js';
import type { Side } from '../../model/side.js';
import { ChangedCode } from './changed-code.js';
import type { Dismissal } from './dismissals.js';
import { rankOf } from './document.js';
import type { Finding } from './findings.schema.js';

const DEFAULT_THRESHOLD = 'HIGH';

export const AWAITS_APPROVAL =
  'Its dismissal comes from a fork, so it counts once someone with write permission has approved this commit.';

export class Gate {
  /** Null in an audit. */
  readonly changed: ChangedCode | null;

  constructor(
    private readonly head: Side,
    private readonly base: Side | null,
    readonly now: Date,
  ) {
    this.changed = base && new ChangedCode({ base, head });
  }

  isSevere({ severity }: Finding): boolean {
    const threshold = this.head.settings.fail_on_severity ?? DEFAULT_THRESHOLD;
    return threshold !== 'never' && rankOf(severity) >= rankOf(threshold);
  }

  /** A threshold that the settings give covers every new finding, and a dropped one too. */
  blocksAnywhere(finding: Finding): boolean {
    return this.head.settings.fail_on_severity != null && this.isSevere(finding);
  }

  /** For a newly detected finding. The default gives way to a level that the settings give the rule. */
  async blocks(finding: Finding, isOnChangedCode: () => Promise<boolean>): Promise<boolean> {
    if (this.blocksAnywhere(finding)) return true;
    return this.isSevere(finding) && !this.head.settings.rules?.['findings/detected'] && isOnChangedCode();
  }

  readonly #reviewsAtBase = once(async () => {
    const { reviews = [] } = this.base ? await readReviews(this.base) : {};
    return new Map(reviews.map((review) => [review.path, review]));
  });

  /** The base's version of a review's file. */
  async atBase({ path }: Dismissal): Promise<Dismissal | undefined> {
    return (await this.#reviewsAtBase()).get(path);
  }

  /** The change neither adds nor edits it. */
  async isOld(review: Dismissal): Promise<boolean> {
    return (await this.atBase(review))?.bytes.equals(review.bytes) === true;
  }

  /** GitHub is asked only when the answer matters, so ask this last. */
  async awaitsApproval(dismissal: Dismissal): Promise<boolean> {
    const { isApproved } = this.head.proposal;
    return isApproved !== undefined && !(await this.isOld(dismissal)) && !(await isApproved());
  }
}
