// How messages and reports name a finding.
import { idNamer } from '../../citations/views/id-names.js';
import { decisionOf } from '../../citations/views/problems.js';
import { sentences, whoAndWhy } from '../../citations/words/entry.js';
import type { Side } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import type { FindingSummary } from '../../model/report.js';
import { withLines } from '../../text/paths.js';
import { quote, shellWord } from '../../text/phrases.js';
import { citing, writtenTarget } from './citations.js';
import type { Dismissal } from './dismissals.js';
import { type FindingsDoc, writtenFile } from './document.js';
import type { Finding, TaxonomyRule } from './findings.schema.js';
import { firstCited, type Located } from './located.js';
import { headingOf } from './sarif/heading.js';
import { isAboutSecrets } from './sarif/secrets.js';
import { rulesById, taxonomyOf } from './taxonomy.js';

export class Wording {
  /** `side` is null where no other file may be read. */
  static async of(doc: FindingsDoc, side: Side | null): Promise<Wording> {
    const [taxonomy, argument] = await Promise.all([
      taxonomyOf(doc, side),
      side ? idNamer(doc.path, citing, side) : shellWord,
    ]);
    return new Wording(doc, rulesById(taxonomy), argument);
  }

  private constructor(
    readonly doc: FindingsDoc,
    readonly rules: ReadonlyMap<string, TaxonomyRule>,
    /** A finding's id as `accept` and `dismiss` take it. */
    readonly argument: (id: string) => string,
  ) {}

  title(finding: Finding): string {
    return headingOf(finding, this.rules.get(finding.rule_id)?.title);
  }

  /** Broader than for an import: to take a finding for one by mistake only costs it its edit. */
  isAboutSecrets(finding: Finding): boolean {
    const { rule_id: id, scanner, rationale } = finding;
    const names = [this.title(finding), rationale];
    return (
      /passw|credential|\[redacted\]/i.test([id, ...names].join()) ||
      isAboutSecrets({ id, scanner: scanner ?? '', names }, rationale)
    );
  }

  /** `The HIGH finding "Input is evaluated"`. */
  name(finding: Finding): string {
    return `The ${finding.severity} finding ${quote(this.title(finding))}`;
  }

  /** `predicate` follows the finding's name. */
  say(finding: Finding, predicate: string): Pick<Problem, 'message' | 'detail'> {
    return { message: `${this.name(finding)} ${predicate}`, detail: `It ${predicate}` };
  }

  summary(one: Pick<Located, 'finding' | 'statuses'>): FindingSummary {
    const { severity, rationale } = one.finding;
    const place = placeName(one);
    return { severity, title: this.title(one.finding), rationale, ...(place !== '' && { place }) };
  }

  /** The members that every problem about this finding has. */
  about(one: Pick<Located, 'finding' | 'statuses'>): Pick<Problem, 'identity' | 'finding' | 'cited'> {
    const cited = firstCited(one);
    return { identity: one.finding.finding_id, finding: this.summary(one), ...(cited && { cited }) };
  }

  refreshCommand(): string {
    return `\`evidence-check refresh ${shellWord(this.doc.path)}\``;
  }

  dismissCommand({ finding_id }: Finding): string {
    return `\`evidence-check dismiss ${this.argument(finding_id)} --reason false-positive --note TEXT\` (or \`--reason accepted-risk\`)`;
  }

  /** For a dismissal that takes effect in this change. With `isOld`, the base has the review, but it did not apply. */
  dismissed(one: Located, { value }: Dismissal, pointer: string, isOld = false): Problem {
    const { finding } = one;
    const decision = decisionOf(value);
    const reason = value.reason === 'false-positive' ? 'a false positive' : 'an accepted risk';
    const again = `This change brings back what an earlier dismissal was about, so that applies again. To have the finding count, run \`evidence-check dismiss ${this.argument(finding.finding_id)} --undo\`.`;
    return {
      ...this.about(one),
      rule: 'findings/dismissed',
      message: sentences(
        `${this.name(finding)} is dismissed as ${reason}${value.until ? ` until ${value.until}` : ''}.`,
        whoAndWhy(decision),
        isOld ? again : 'Check that you agree.',
      ),
      detail: isOld ? again : 'This change dismisses it.',
      pointer,
      decision,
      fault: { item: finding.finding_id, part: 'dismissed' },
      inherited: false,
    };
  }
}

/** Where its first anchor is now, or else where the document says it is. Empty when it has no anchor. */
export function placeName(one: Pick<Located, 'finding' | 'statuses'>): string {
  const [cited, [first]] = [firstCited(one), one.finding.anchors];
  if (cited) return withLines(cited.path, { start: cited.start_line, end: cited.end_line });
  if (!first) return '';
  return first.kind === 'code' ? writtenTarget(first) : writtenFile(first);
}
