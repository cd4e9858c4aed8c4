// Words for what is wrong with a citation.

import { unreadableCitation, unverifiableCitation } from '../../../citations/problems.js';
import { groupBy } from '../../../collections/groups.js';
import type { Fault, Problem } from '../../../model/problem.js';
import type { Unchecked } from '../../../model/report.js';
import { withLines } from '../../../text/paths.js';
import { counted, grouped, listed, quote } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import { faultItemOf, identitiesOf, nameOf, ROW_NOUNS } from '../names.js';
import { type AnyRow, type Collection, pointerOf } from '../package.js';
import { acceptAdvice, acceptableKeys, acceptCommand } from './accept-command.js';
import { type Citation, citationIdentity, lastSegment, packagePath } from './citations.js';
import { dependentsByKey } from './dependents.js';
import type { NearPaths } from './near-paths.js';
import type { Scan } from './scan.js';
import { type CitationState, holds } from './states.js';

/** Of each section, so that many claims do not crowd out the entities. */
const MOST_DEPENDENTS_NAMED = 5;

/** A citation that was stale at the base does not excuse a change that makes it an error. */
const ERROR_GRAVITY = 2;

const DEPENDENT_NOUNS: Partial<Record<Collection, string>> = { ...ROW_NOUNS, structure: 'placing of' };

/** Collects the problems of one package's citations, and what could not be checked. */
export class CitationProblems {
  readonly problems: Problem[] = [];
  readonly unchecked: Unchecked[] = [];
  #dependents: Map<string, AnyRow[]> | undefined;

  readonly #suggester = new Suggester();
  readonly #staleKeys: string[];

  /** `states` are all of the package's. `nearPaths` gives those to offer for a mistyped one. */
  constructor(
    private readonly scan: Scan,
    states: readonly CitationState[],
    private readonly nearPaths: NearPaths = () => [],
  ) {
    this.#staleKeys = acceptableKeys(states);
  }

  add(state: CitationState): void {
    const { citation, source, followed } = state;
    if (state.symbolAbsent) this.problems.push(absentSymbol(citation));
    if (citation.symbol !== null && followed !== null && source.snapshot.kind(citation.path) === 'directory') {
      const reason = `The symbol ${quote(citation.symbol)} was not looked for, since ${quote(citation.path)} is a folder.`;
      this.unchecked.push({ pointer: `${pointerOf(citation.row)}/symbol`, reason });
    }
    if (holds(followed)) return;
    if (source.presence.is === 'unreadable') {
      this.notChecked(unreadableCitation(citation.path, source.presence.unreadable, about(citation, ERROR_GRAVITY)));
    } else if (followed === null) {
      this.problems.push({ rule: 'citation/invalid', message: this.invalid(state), ...about(citation, ERROR_GRAVITY) });
    } else if (followed.state === 'unreadable') {
      this.notChecked(unreadableCitation(followed.path, followed.unreadable, about(citation, ERROR_GRAVITY)));
    } else if (followed.state === 'not-searched') {
      this.notChecked(unverifiableCitation(citation.path, followed.reason, about(citation)));
    } else if (followed.state === 'ambiguous') {
      const reason = `the cited lines moved, and it now has ${grouped(followed.copies)} copies of them`;
      this.notChecked(unverifiableCitation(followed.path, reason, about(citation)));
    } else if (
      followed.state === 'stale' &&
      followed.cited !== null &&
      !followed.successor &&
      !followed.whiteSpaceOnly
    ) {
      const found = `The cited lines at ${placeName(citation)} were deleted since the scan.`;
      this.problems.push({ ...this.stale(citation, found, null), cited: followed.cited });
    } else if (followed.state === 'stale' && followed.cited !== null) {
      const [how, correction] = followed.whiteSpaceOnly
        ? [', in white space only', 'Check that it means the same']
        : ['', 'Correct what is no longer true'];
      const found = `The cited code at ${placeName(citation)} has changed since the scan${how}.`;
      this.problems.push({
        ...this.stale(citation, found, correction),
        cited: followed.cited,
        ...(followed.whiteSpaceOnly && { level: 'notice' }),
      });
    } else {
      const found = `The path ${quote(citation.path)} is gone since the scan, and git shows no rename.`;
      this.problems.push(this.stale(citation, found, null));
    }
  }

  private notChecked({ problem, unchecked }: { problem: Problem; unchecked: Unchecked }): void {
    this.problems.push(problem);
    this.unchecked.push(unchecked);
  }

  private invalid({ citation, source: { presence } }: CitationState): string {
    const path = quote(citation.path);
    const { revision, doc } = this.scan;
    const where =
      revision === null ? 'does not exist' : 'does not exist, at source.revision or where the package was written';
    if (presence.is === 'folder')
      return `The path ${path} is a folder, which has no lines. Cite a file inside it, or leave the lines out.`;
    if (presence.is === 'too-short') {
      return `The citation ${placeName(citation)} ${where}: the file has ${counted(presence.lineCount, 'line')}. Correct start_line and end_line.`;
    }
    const root = doc.root === '' ? "the repository's root" : quote(doc.root);
    const nearest = this.#suggester.nearest(citation.path, this.nearPaths(citation.path));
    const meant = nearest && packagePath(doc, nearest);
    const hint = meant ? ` Did you mean ${quote(meant)}?` : '';
    return `The path ${path} ${where}.${hint} Correct it (paths start from ${root}, and letter case counts), or remove the row.`;
  }

  /** `correction` is null when nothing is left at the place to accept. */
  private stale(citation: Citation, found: string, correction: string | null): Problem {
    const { row } = citation;
    const { path } = this.scan.doc;
    let remedy = `Correct the path or remove the row, then run \`${acceptCommand(path, [])}\`.`;
    if (row.collection === 'evidence') {
      const edit = correction ?? "Remove the row and what rests on it. Or write today's path and lines into it";
      remedy = `${edit}, commit the code, and run ${acceptAdvice(path, row.value.key, this.#staleKeys)}`;
    }
    return { rule: 'citation/stale', message: `${found} ${this.restingOn(citation)}${remedy}`, ...about(citation) };
  }

  private restingOn({ row }: Citation): string {
    const { data } = this.scan.doc;
    this.#dependents ??= dependentsByKey(data);
    const rows = row.collection === 'evidence' ? (this.#dependents.get(row.value.key) ?? []) : [row];
    if (rows.length === 0) return '';
    const names = [...groupBy(rows, ({ collection }) => collection).values()].flatMap((section) =>
      section
        .slice(0, MOST_DEPENDENTS_NAMED)
        .map((resting) => `the ${DEPENDENT_NOUNS[resting.collection]} ${quote(nameOf(data, resting), 100)}`),
    );
    if (rows.length > names.length) names.push(counted(rows.length - names.length, 'more row'));
    // The verb comes last, since a quoted claim has a full stop of its own.
    return `T${listed(names, 'and', names.length).slice(1)} ${rows.length === 1 ? 'rests' : 'rest'} on it. `;
  }
}

function about(citation: Citation, gravity?: number): { pointer: string; identity?: string; fault: Fault } {
  const { row } = citation;
  if (row.collection === 'evidence') {
    return { pointer: pointerOf(row), fault: { item: citationIdentity(citation), part: 'place', gravity } };
  }
  return {
    pointer: `${pointerOf(row)}/repository_path`,
    identity: identitiesOf(row)[0],
    fault: { item: faultItemOf(row), part: `place\0${row.path}`, gravity },
  };
}

function absentSymbol(citation: Citation): Problem {
  const symbol = citation.symbol ?? '';
  const word = lastSegment(symbol) ?? symbol;
  const sought = word === symbol ? `The symbol ${quote(symbol)}` : `${quote(word)}, of the symbol ${quote(symbol)},`;
  return {
    rule: 'citation/symbol-absent',
    message: `${sought} is nowhere in ${quote(citation.path)}. Correct the symbol or the path.`,
    pointer: `${pointerOf(citation.row)}/symbol`,
    fault: { item: citationIdentity(citation), part: 'symbol' },
  };
}

function placeName({ path, span }: Citation): string {
  return quote(withLines(path, span), 200);
}
