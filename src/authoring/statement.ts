// What `show` and `impact` know of a document, whatever its format.
import type { Reading } from '../check/reading.js';
import { evidencePackage } from '../formats/evidence-package/index.js';
import { findingsFormat } from '../formats/findings/index.js';
import type { Format } from '../model/format.js';
import { type Scene, usableDocument } from './scene.js';

/** The formats whose statements cite code. */
export const CITING_FORMATS: readonly Format[] = [evidencePackage, findingsFormat];

/** A finding, a claim, an entity or any other row that can cite. */
export interface Statement {
  /** Such as `finding`, `claim` or `entity`. */
  kind: string;
  /** A finding's id, or a row's key. */
  id: string | null;
  /** What it says, or its name. */
  title: string;
  details: Record<string, string>;
  /** The ids, keys and identities under which `show` finds it. */
  names: string[];
  /** `show` prints it when no id is given. */
  isListed: boolean;
  citations: CitedPlace[];
}

export interface CitedPlace {
  /** The evidence key, where it has one. */
  key: string | null;
  /** `holds`, `moved`, `stale` or another word from the rules. */
  state: string;
  /** Where it is now, or what replaced it; as written when it is nowhere. Null when it names no file. */
  path: string | null;
  /** Null for a whole file or folder, and where no lines are left. */
  start_line: number | null;
  end_line: number | null;
  note: string | null;
  /** What the work tree has there. */
  read(): Promise<string | null>;
}

/** For a document in one of the `CITING_FORMATS`. Throws when it is refused. */
export async function statementsOf(reading: Reading, scene: Scene): Promise<Statement[]> {
  return reading.format === findingsFormat
    ? (await import('./findings/statements.js')).findingStatements(usableDocument(reading), scene)
    : (await import('./package/statements.js')).packageStatements(usableDocument(reading), scene);
}

export function headingOf({ kind, id, title }: Pick<Statement, 'kind' | 'id' | 'title'>): string {
  return `${kind}${id === null ? '' : ` ${id}`}: ${title}`;
}

/** `src/pay.py:10-12 (limit): holds`. */
export function describeCitation({ key, state, path, start_line, end_line }: Omit<CitedPlace, 'read'>): string {
  const lines = start_line === null ? '' : `:${start_line}${end_line === start_line ? '' : `-${end_line}`}`;
  return `${path === '' ? '.' : (path ?? 'no file')}${lines}${key === null ? '' : ` (${key})`}: ${state}`;
}
