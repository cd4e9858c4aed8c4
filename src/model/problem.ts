import type { Position } from './json.js';
import type { Cited, Diagnostic, Level, RuleReport } from './report.js';

export interface Rule {
  level: Level;
  /** No setting lowers it. */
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

/** What a format finds. The check adds its level, place and origin, and it becomes a diagnostic. */
export interface Problem
  extends Pick<Diagnostic, 'statements' | 'finding' | 'decision' | 'accept' | 'dismiss' | 'detail'> {
  rule: string;
  /** What was found, what was expected, and the command or edit that resolves it. Users' text goes through `quote`. */
  message: string;
  pointer: string;
  /** Point at the member's name and not at its value. */
  onName?: true;
  /** For text that is not JSON, where a pointer leads nowhere. */
  position?: Position;
  /** Replaces the level of the rule and of the settings. Only `error` outlasts a rule that is `off`. */
  level?: Level;
  /** The item's identity as the report shows it. */
  identity?: string;
  cited?: Cited;
  /** Without it, the base has the same fault only if it has the same rule and message at a like pointer. */
  fault?: Fault;
  /** Set when the format has looked at the base itself. The check then takes its word, and need not verify the base. */
  inherited?: boolean;
  /** An error found while verifying that still refuses the document whole. */
  refuses?: true;
}

/** Names a fault by what it is about, so that it is known on both sides whatever its line or rule. */
export interface Fault {
  item: string;
  /** That anchor, that citation, that case. */
  part: string;
  /** A fault is inherited only from one at least as grave. 1 when absent. */
  gravity?: number;
}
