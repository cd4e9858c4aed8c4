import type { Position } from './json.js';
import type { Diagnostic, DocumentReport, Level, RuleReport, Unchecked } from './report.js';

export interface Rule {
  level: Level;
  /** The settings cannot lower its level or turn it off. */
  fixed?: true;
  /** One sentence: when it is raised. */
  summary: string;
  /** What to call one, and several, in a title: `['citation stale', 'citations stale']`. */
  headline: readonly [one: string, many: string];
  section?: RuleReport['section'];
  reason: string;
  example: string;
  /** Names the command or the edit that resolves it. */
  remedy: string;
}

export type RuleTable = Readonly<Record<string, Rule>>;

/** The optional members of a diagnostic, which a format fills in. */
export type DiagnosticDetails = Omit<
  Diagnostic,
  'rule' | 'level' | 'origin' | 'blocking' | 'message' | 'path' | 'pointer' | 'line' | 'column' | 'fingerprint'
>;

/** Something wrong that a format finds. The check adds its level, line and origin to make a diagnostic. */
export interface Problem extends DiagnosticDetails {
  rule: string;
  /** What was found, what was expected, and the command or edit that resolves it. Users' text goes through `quote`. */
  message: string;
  pointer: string;
  /** Point at the member's name and not at its value. */
  onName?: true;
  /** For text that is not valid JSON, where no pointer can be resolved. */
  position?: Position;
  /** Replaces the level of the rule and of the settings. If the rule is `off`, only `error` is still reported. */
  level?: Level;
  /** Without it, a base problem matches only by its rule, message and pointer, ignoring array indexes. */
  fault?: Fault;
  /** Set when the format has itself checked whether the base has this problem, which saves verifying the base. */
  inherited?: boolean;
  /** Makes an error from `verify` refuse the whole document, as one from `parse` does. */
  refuses?: true;
}

/** Identifies a problem by what it is about, so that it matches between base and head whatever its line or rule. */
export interface Fault {
  item: string;
  /** Which part of the item, such as one anchor, citation or case. */
  part: string;
  /** How bad it is; the default is 1. A fault is inherited only if it was at least as bad at the base. */
  gravity?: number;
}

export interface Verification {
  problems: Problem[];
  unchecked: Unchecked[];
  /** Sentences for the summary. */
  notes?: string[];
  /** Copied to the document's entry in the report. */
  provenance?: Pick<DocumentReport, 'generated_by' | 'source' | 'findings'>;
}
