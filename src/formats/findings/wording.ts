// How messages and reports name a finding.
import { idNamer } from '../../citations/views/id-names.js';
import { decisionOf } from '../../citations/views/problems.js';
import { sentences, whoAndWhy } from '../../citations/words/entry.js';
import type { Problem } from '../../model/problem.js';
import type { Cited, FindingSummary } from '../../model/report.js';
import type { Side } from '../../model/side.js';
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

const MAX_FORMER_NOTE = 400;

type Named = Pick<Located, 'finding' | 'statuses'> & { file?: string };

/** Where a finding is annotated. */
export const citedBy = (one: Named): Cited | null =>
  one.file ? { path: one.file, start_line: 1, end_line: 1 } : firstCited(one);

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

  summary(one: Named): FindingSummary {
    const { severity, rationale } = one.finding;
    return { severity, title: this.title(one.finding), rationale, place: placeName(one) || undefined };
  }

  /** The members that every problem about this finding has. */
  about(one: Named): Pick<Problem, 'identity' | 'finding' | 'cited'> {
    const cited = citedBy(one);
    return { identity: one.finding.finding_id, finding: this.summary(one), ...(cited && { cited }) };
  }

  refreshCommand(): string {
    return `\`evidence-check refresh ${shellWord(this.doc.path)}\``;
  }

  dismissCommand({ finding_id }: Finding): string {
    return `\`evidence-check dismiss ${this.argument(finding_id)} --reason false-positive --note TEXT\` (or \`--reason accepted-risk\`)`;
  }

  /** For a dismissal that takes effect in this change. `earlier` is the one that the base has, in force or not. */
  dismissed(one: Located, dismissal: Dismissal, earlier: Dismissal | undefined): Problem {
    const { value } = dismissal;
    const { finding } = one;
    const decision = decisionOf(value);
    const reason = value.reason === 'false-positive' ? 'a false positive' : 'an accepted risk';
    const undo = `\`evidence-check dismiss ${this.argument(finding.finding_id)} --undo\``;
    const what = earlier?.bytes.equals(dismissal.bytes)
      ? `This change brings back what an earlier dismissal was about, so that applies again. To have the finding count, run ${undo}.`
      : sentences('This change dismisses it.', formerTerms(dismissal, earlier));
    return {
      ...this.about(one),
      rule: 'findings/dismissed',
      message: sentences(
        `${this.name(finding)} is dismissed as ${reason}${value.until ? ` until ${value.until}` : ''}.`,
        whoAndWhy(decision),
        what,
        'Check that you agree.',
      ),
      detail: what,
      pointer: one.pointer,
      decision,
      fault: { item: finding.finding_id, part: 'dismissed' },
      inherited: false,
    };
  }
}

/** What the reason, the date and the note were, where this change gives others. */
export function formerTerms({ value: now }: Dismissal, earlier: Dismissal | undefined): string {
  const was = earlier?.value;
  if (was?.decision !== now.decision) return '';
  return sentences(
    was.reason !== now.reason && `The reason was ${was.reason?.replace('-', ' ')}.`,
    was.until !== now.until && (was.until ? `Its last day was ${was.until}.` : 'It had no last day.'),
    was.note !== now.note && (was.note ? `The note was: ${quote(was.note, MAX_FORMER_NOTE)}` : 'It had no note.'),
  );
}

/** Where its first anchor is now, or else where the document says it is. Else its file, if it has one. */
export function placeName(one: Named): string {
  const [cited, [first]] = [firstCited(one), one.finding.anchors];
  if (cited) return withLines(cited.path, { start: cited.start_line, end: cited.end_line });
  if (!first) return one.file ?? one.finding.file ?? '';
  return first.kind === 'code' ? writtenTarget(first) : writtenFile(first);
}
