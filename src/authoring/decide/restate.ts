// Rewrites the claim that rests on a citation.
import type { JsonEdit } from '../../model/repair.js';
import { listed, quote } from '../../text/phrases.js';
import { headingOf } from '../items.js';
import type { Decided } from './decision.js';
import type { Refusal } from './places.js';
import type { Subject } from './subjects.js';

export interface Restatement {
  edit: JsonEdit;
  before: string;
  after: string;
}

export const claimsOn = ({ tools, doc, id }: Subject) => tools.claimsOn?.(doc, id) ?? [];

export function restate(subject: Subject, statement: string): Restatement | Refusal {
  const claims = claimsOn(subject);
  const [claim, second] = claims;
  const name = quote(subject.id);
  if (!claim)
    return { refused: `No claim rests on ${name}, so there is none to rewrite. Edit ${subject.doc.path} itself.` };
  if (second) {
    const texts = listed(claims.map(({ text }) => quote(text, 200)));
    return {
      refused: `Several claims rest on ${name}: ${texts}. Correct them in ${subject.doc.path}, then run \`evidence-check accept ${subject.name}\`.`,
    };
  }
  const after = statement.trim();
  if (after === '') return { refused: 'The new statement is empty.' };
  return { edit: { pointer: claim.pointer, set: after }, before: claim.text, after };
}

/** Prints the claim's old and new words, in place of its line among the statements. */
export function withRestatement(decided: Decided, { statements }: Subject, { before, after }: Restatement): Decided {
  return {
    ...decided,
    statements: statements.filter(({ title }) => title !== before).map(headingOf),
    details: [`The claim said: ${before}`, `It now says:    ${after}`, ...decided.details],
  };
}
