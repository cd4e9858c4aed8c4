// A ledger as the problems that a check reports.

import { groupBy } from '../../collections/groups.js';
import { once } from '../../collections/memo.js';
import { whenAll } from '../../collections/promises.js';
import { type Cause, isIntact, type Place, type Status } from '../../model/citation.js';
import type { Problem, Verification } from '../../model/problem.js';
import type { Cited, Decision, Diagnostic } from '../../model/report.js';
import type { VerifyContext } from '../../model/side.js';
import { shellWord } from '../../text/phrases.js';
import { isSameFile } from '../follow-path.js';
import type { BaseEntry, Entry, Ledger } from '../ledger/entry.js';
import type { Review } from '../reviews/review.schema.js';
import { changeOf, citedOf, gravityOf, isInDoubt, placeNow } from '../status.js';
import {
  AT,
  adviseOnDoubt,
  adviseOnNotice,
  describeAmbiguous,
  describeChange,
  describeReaffirmed,
  describeResting,
  LOST_BY_SQUASH,
  type Resting,
  sentences,
  type Ways,
  whoAndWhy,
} from '../words/entry.js';
import { adviseOnNotSearched, describeCaveat, describeNotSearched } from '../words/fate.js';
import { describeUnreadable } from '../words/file.js';
import { editLines, IN_REPORT, isSuspect, placeShown, type Since, sinceBase, sinceCited } from './edits.js';
import { safeEdit } from './secrets.js';

export type About = Omit<Problem, 'rule' | 'message'>;

/** What only a format can say of its citations. */
export interface Voice {
  /** The members that every problem with this citation has, and the name of what rests on it. */
  subjectOf(entry: Entry): { about: About; resting: Resting };
  /** Nothing of its code may be quoted, as for a finding about a secret. */
  isSecret?(entry: Entry): boolean;
  /** What `drop` takes to remove the citation, for a format that has that command. */
  dropArgument?(entry: Entry): string;
  /** An id as a command takes it. */
  argument(id: string): string;
  /** For a citation that was wrong when it was written. It is called in the document's order, one at a time. */
  explain(entry: Entry, about: About): Promise<Verification>;
}

type Context = Pick<VerifyContext<unknown>, 'side' | 'change'>;

const MAX_EDITS = 1000;
const NOTHING: Verification = { problems: [], unchecked: [] };

export function decisionOf({ by, model, note, reason, until }: Review): Decision {
  return Object.fromEntries(Object.entries({ by, model, note, reason, until }).filter(([, value]) => value));
}

export class Reporter {
  /** A report lists no more diagnostics of a document, and those of the change come first. */
  readonly #editsLeft = { introduced: MAX_EDITS, inherited: MAX_EDITS };
  readonly #withId = once(() => groupBy(this.ledger.entries, ({ citation }) => citation.id));

  constructor(
    private readonly ledger: Ledger,
    private readonly voice: Voice,
    private readonly context: Context,
  ) {}

  /** What there is to say of each entry, in their order. */
  async each(): Promise<Verification[]> {
    const said: (Verification | Promise<Verification>)[] = [];
    for (const entry of this.ledger.entries) {
      const { state } = entry.status;
      const isMistake = state === 'invalid' || state === 'never-held';
      said.push(isMistake ? await this.voice.explain(entry, this.#about(entry)) : this.#ofFollowed(entry));
    }
    return whenAll(said);
  }

  /** One for each citation that would be in doubt. When a decision is about none in particular, the first stands for its id. */
  reaffirmed(): Promise<Problem[]> {
    const wasInDoubt = ({ before }: Entry): boolean => before !== null && isInDoubt(before.atHead);
    const entries = this.ledger.entries.filter(({ isReaffirmed }) => isReaffirmed);
    const told = [...groupBy(entries, ({ citation }) => citation.id).values()].flatMap((some) =>
      some.some(wasInDoubt) ? some.filter(wasInDoubt) : some.slice(0, 1),
    );
    return Promise.all(told.map((entry) => this.reaffirmation(entry, entry.before)));
  }

  /** `was` is the citation of the base that the entry takes the place of. */
  async reaffirmation(entry: Entry, was: BaseEntry | null): Promise<Problem> {
    const { about, resting } = this.voice.subjectOf(entry);
    const { side, change } = this.context;
    const review = entry.review?.value;
    const decision = review?.decision === 'accept' ? decisionOf(review) : null;
    const isReworded = about.statements?.some(({ before }) => before !== undefined);
    const doubt = was && isInDoubt(was.atHead) ? was.atHead : null;
    const detail = sentences(
      was && doubt && describeChange(was, doubt),
      describeReaffirmed(entry, about.finding ? 'finding' : isReworded ? 'new words' : 'same words'),
    );
    // It is annotated only where this change also edits the code.
    const cited = (doubt && causeOf(doubt)) ?? citedOf(entry.status);
    const isEdited = cited && change && !(await isSameFile(change.base.tree, side.tree, cited.path));
    const check = 'Check that it is true of that code.';
    const since = async () => {
      if (!was || !doubt || !change) return null;
      const isAllInStep = was.step && isInDoubt(was.step) && !isInDoubt(was.status);
      const cited = isAllInStep ? null : await sinceCited(was, doubt, change.base);
      return cited ?? sinceBase(was, was.step ?? doubt, change.base);
    };
    return {
      ...about,
      ...(doubt && (await this.#edit(entry, doubt, 'introduced', since, placeShown(entry.status)))),
      rule: 'citation/reaffirmed',
      message: sentences(describeResting(resting, was ?? entry), detail, decision && whoAndWhy(decision), check),
      detail,
      cited: isEdited ? cited : undefined,
      ...(decision && { decision }),
      inherited: false,
    };
  }

  async #edit(
    entry: Entry,
    status: Status,
    origin: Diagnostic['origin'],
    since: () => Promise<Since | null>,
    place?: Place | null,
  ): Promise<Pick<Problem, 'edit' | 'suspect'>> {
    const { side, change } = this.context;
    const from = this.#editsLeft[origin]-- > 0 && !this.voice.isSecret?.(entry) ? await since() : null;
    const edit = from && (await safeEdit(from, side, change?.base ?? null, place));
    const statements = this.ledger.document.statementsOn(entry.citation);
    return {
      ...(edit?.lines.length && side.settings.show_edits !== false && { edit: editLines(edit, IN_REPORT).join('\n') }),
      ...(isSuspect(status, statements.length > 0 ? edit : null, statements) && { suspect: true }),
    };
  }

  #about(entry: Entry): About {
    return { ...this.voice.subjectOf(entry).about, inherited: !entry.isIntroduced };
  }

  #ofFollowed(entry: Entry): Verification | Promise<Verification> {
    const { status } = entry;
    return isIntact(status) && !status.caveats && !this.#ruleFor(status) ? NOTHING : this.#ofChanged(entry);
  }

  async #ofChanged(entry: Entry): Promise<Verification> {
    const { status, doubt, isIntroduced } = entry;
    const { problems, unchecked } = notChecked(status, () => this.#about(entry));
    const [own, older] = await Promise.all([
      doubt && this.#problem(entry, doubt, true),
      (!doubt || gravityOf(status) > gravityOf(doubt)) && this.#problem(entry, status, isIntroduced),
    ]);
    return { problems: [own || [], older || [], problems].flat(), unchecked };
  }

  #ruleFor(status: Status) {
    const change = changeOf(status);
    return change ? this.ledger.document.rules.changes[change] : undefined;
  }

  async #problem(entry: Entry, status: Status, isIntroduced: boolean): Promise<Problem | null> {
    const named = this.#ruleFor(status);
    if (!named) return null;
    const { about, resting } = this.voice.subjectOf(entry);
    const { isLostBySquash } = entry;
    const what = sentences(describeChange(entry, status), isLostBySquash && LOST_BY_SQUASH);
    const { advice, isInDetail, ...more } = isInDoubt(status)
      ? await this.#ofDoubt(entry, status, about, isIntroduced)
      : this.#ofNotice(entry, status);
    const cited = causeOf(status) ?? citedOf(status);
    const isSet = this.context.side.settings.rules?.[named.rule] !== undefined;
    const level = isLostBySquash ? 'warning' : !isSet && named.level;
    return {
      ...about,
      ...more,
      ...(isIntact(status) && status.causes && { causes: placesOf(status.causes) }),
      ...(cited && { cited }),
      rule: named.rule,
      ...(level && { level }),
      message: sentences(describeResting(resting, entry), what, advice),
      detail: sentences(what, isInDetail && advice),
      inherited: !isIntroduced,
    };
  }

  /** The summary makes its own advice from the commands, so `detail` has it only where there is no command. */
  async #ofDoubt(entry: Entry, status: Status, about: About, isIntroduced: boolean) {
    const { side, change } = this.context;
    const ways = this.#waysOut(entry, about);
    const since = () =>
      status === entry.doubt && entry.before && change
        ? sinceBase(entry.before, status, change.base)
        : sinceCited(entry, status, side);
    const edit = await this.#edit(entry, status, isIntroduced ? 'introduced' : 'inherited', since);
    return { ...ways, ...edit, advice: adviseOnDoubt(ways), isInDetail: !ways.accept && !ways.drop };
  }

  #ofNotice(entry: Entry, status: Status) {
    const accept = this.#acceptArguments(entry.citation.id ?? '');
    const advice = adviseOnNotice(entry, status, accept, shellWord(this.ledger.document.path));
    return { advice, isInDetail: status.state === 'ambiguous' || entry.isLostBySquash };
  }

  #waysOut(entry: Entry, { finding }: About): Ways {
    const { id } = entry.citation;
    const drop = placeNow(entry.status) ? undefined : this.voice.dropArgument?.(entry);
    if (id === null) return drop ? { drop } : {};
    return {
      accept: this.#acceptArguments(id),
      ...(drop && { drop }),
      ...(finding && { resolve: this.voice.argument(id) }),
    };
  }

  /** One review covers all that an id cites, so the command has to place each that is lost. */
  #acceptArguments(id: string): string {
    const lost = (this.#withId().get(id) ?? []).filter(
      ({ status }) => status.state !== 'never-held' && !placeNow(status),
    );
    return this.voice.argument(id) + AT.repeat(lost.length);
  }
}

/** The annotation goes on the line that the author edited. */
const causeOf = (status: Status) => (isIntact(status) ? status.causes?.[0]?.cited : undefined);

const placesOf = (causes: readonly Cause[]): Cited[] => [
  ...new Map(causes.map(({ cited }) => [JSON.stringify(cited), cited])).values(),
];

/** What a status leaves unchecked, and the problem if nothing at all could be checked. */
export function notChecked(status: Status, aboutOf: () => About): Verification {
  if (status.state === 'stale' || (isIntact(status) && !status.caveats)) return NOTHING;
  const about = aboutOf();
  const only = (reason: string): Verification => ({ problems: [], unchecked: [{ pointer: about.pointer, reason }] });
  if (status.state === 'unreadable') {
    const message = describeUnreadable(status.path, status.unreadable, 'cited file');
    return { ...only(message), problems: [{ ...about, rule: 'citation/unreadable', message }] };
  }
  if (status.state === 'not-searched') {
    const reason = describeNotSearched(status);
    const message = `${reason} ${adviseOnNotSearched(status)}`;
    return { ...only(reason), problems: [{ ...about, rule: 'citation/unverifiable', message }] };
  }
  if (status.state === 'ambiguous') return only(describeAmbiguous(status));
  return isIntact(status) && status.caveats ? only(status.caveats.map(describeCaveat).join(' ')) : NOTHING;
}
