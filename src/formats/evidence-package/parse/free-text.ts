import type { Step } from '../../../json/pointer.js';
import { findInStrings } from '../../../json/strings.js';
import type { JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { findCredential } from '../../../text/credentials.js';
import { memberFault } from './member-fault.js';
import { findSourceText } from './source-text.js';

/** Shorter text cannot be a credential or code, so most keys and types are skipped. */
const MIN_SUSPECT_LENGTH = 8;

/** Keys, paths, symbols and types are not prose, and may look like code. */
const PROSE = new Set(
  'name title description purpose note summary statement question why_it_matters condition authentication authorization timeout retry idempotency protocol format'.split(
    ' ',
  ),
);
const LIMITATION = /^\/limitations\/\d+$/;

type Suspect = { credential: string } | { source: string; step: Step };

/** Text in an unknown member, which `shapeProblems` already reports, is not also reported as code. */
export function checkFreeText(document: JsonObject, shapeProblems: readonly Problem[]): Problem[] {
  const unknownMembers = new Set(shapeProblems.filter((problem) => problem.onName).map((problem) => problem.pointer));
  return findInStrings(document, suspectIn).flatMap(({ pointer, onName, found }): Problem[] => {
    if ('credential' in found) {
      const message = `This text has the shape of ${found.credential}, and a package may hold no credential. Revoke it if it is real, then name the setting and leave its value out.`;
      return [{ rule: 'package/credential', message, pointer, onName }];
    }
    const noun = typeof found.step === 'string' ? found.step : LIMITATION.test(pointer) && 'limitation';
    if (!noun || isWithin(unknownMembers, pointer)) return [];
    const message = `This ${noun} reads like ${found.source}; expected plain sentences. Say what the code does, and cite its lines in an evidence row.`;
    return [{ rule: 'package/source-text', message, pointer, fault: memberFault(document, pointer, 'source') }];
  });
}

function suspectIn(text: string, step: Step): Suspect | null {
  if (text.length < MIN_SUSPECT_LENGTH) return null;
  const credential = findCredential(text);
  if (credential !== null) return { credential };
  const source = typeof step === 'number' || PROSE.has(step) ? findSourceText(text) : null;
  return source === null ? null : { source, step };
}

function isWithin(pointers: ReadonlySet<string>, pointer: string): boolean {
  for (let end = pointer.length; end > 0; end = pointer.lastIndexOf('/', end - 1)) {
    if (pointers.has(pointer.slice(0, end))) return true;
  }
  return false;
}
