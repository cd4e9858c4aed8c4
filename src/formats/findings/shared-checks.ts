// Checks that findings documents and taxonomies share.
import { repeatsAmong } from '../../collections/groups.js';
import { findInStrings } from '../../json/strings.js';
import type { Json } from '../../model/json.js';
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

/** `reference/duplicate` for each row of the list at `pointer` that repeats the `member` of an earlier one. */
export function repeatProblems(names: readonly string[], pointer: string, member: string, noun: string): Problem[] {
  return repeatsAmong(names, (name) => name).map(({ key, index, first }) => {
    const message = `The ${noun} ${quote(key)} is already declared at ${pointer}/${first}. Give this one another ${member}, or remove it.`;
    return { rule: 'reference/duplicate', message, pointer: `${pointer}/${index}/${member}` };
  });
}
