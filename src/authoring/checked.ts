// A citing document with its ledger and what `check` says of each entry, so that no command disagrees with it.
import type { Reading } from '../check/reading.js';
import type { Entry, Ledger } from '../citations/ledger/entry.js';
import { ledgerOf } from '../citations/ledger/ledger.js';
import type { Doc } from '../model/document.js';
import type { Citing } from '../model/format.js';
import type { Verification } from '../model/problem.js';
import type { VerifyContext } from '../model/side.js';
import type { Settled } from '../model/tools.js';
import type { AuthoringContext } from './context.js';
import { toolsOf, usableDocument } from './tools.js';

export interface CheckedCitation extends Verification {
  entry: Entry;
}

export interface CheckedDocument {
  ledger: Ledger;
  citations: CheckedCitation[];
  /** By the finding's id. */
  settled: ReadonlyMap<string, Settled>;
  verifying: VerifyContext<unknown>;
}

export async function citingOf({ format }: Reading): Promise<Citing<Doc<unknown>>> {
  return (await format?.reader())?.citing as Citing<Doc<unknown>>;
}

/** For a document whose format has items. Throws when it is refused. */
export async function checkDocument(reading: Reading, context: AuthoringContext): Promise<CheckedDocument> {
  const doc = usableDocument(reading);
  const [tools, citing, verifying] = await Promise.all([
    toolsOf(reading.format),
    citingOf(reading),
    context.verifying(doc.path),
  ]);
  const [ledger, said = [], settled = new Map()] = await Promise.all([
    ledgerOf(doc, citing, verifying),
    tools.citationProblems?.(doc, verifying),
    tools.settled?.(doc, verifying),
  ]);
  const citations = ledger.entries.map((entry, index) => ({ entry, ...(said[index] as Verification) }));
  return { ledger, citations, settled, verifying };
}
