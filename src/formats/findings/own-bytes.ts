// Checks that findings documents and taxonomies share.
import { repeatsAmong } from '../../collections/groups.js';
import { unsupportedVersion } from '../../json/shape.js';
import { findInStrings } from '../../json/strings.js';
import { isObject, type Json } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { findCredential } from '../../text/credentials.js';
import { quote } from '../../text/phrases.js';

/** Ids, hashes and this origin are long words that recur in every finding, and none has a credential's shape. */
const OWN_WORD = /^(?:F-[0-9a-f]{16}|sha256:[0-9a-f]{64}|DETERMINISTIC_CHECKER)$/;

export function credentialProblems(value: Json): Problem[] {
  return findInStrings(value, (text) => (OWN_WORD.test(text) ? null : findCredential(text))).map(
    ({ found, ...place }) => ({
      rule: 'findings/credential',
      message: `This text has the shape of ${found}. Describe the secret without its value, and revoke it if it is real.`,
      ...place,
    }),
  );
}

/** Null unless the document declares another version of this family, such as `evidence-check.findings`. */
export function otherVersion(value: Json, family: string): Problem | null {
  const declared = isObject(value) ? value.schema : null;
  const supported = `${family}/1`;
  if (typeof declared !== 'string' || !declared.startsWith(`${family}/`) || declared === supported) return null;
  const remedy = 'Write it in that version, or upgrade Evidence Check.';
  return unsupportedVersion('/schema', quote(declared), `"${supported}"`, remedy);
}

/** `reference/duplicate` for each row of the list at `pointer` that repeats the `member` of an earlier one. */
export function repeatProblems(names: readonly string[], pointer: string, member: string, noun: string): Problem[] {
  return repeatsAmong(names, (name) => name).map(({ key, index, first }) => {
    const message = `The ${noun} ${quote(key)} is already declared at ${pointer}/${first}. Give this one another ${member}, or remove it.`;
    return { rule: 'reference/duplicate', message, pointer: `${pointer}/${index}/${member}` };
  });
}
