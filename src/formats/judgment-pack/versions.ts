// The versions that are read, and how they differ.
import { unsupportedVersion } from '../../json/shape.js';
import type { Problem } from '../../model/problem.js';
import { listed, quote } from '../../text/phrases.js';

/** Each list is oldest first. */
export const SPEC_VERSIONS = ['0.2.0-draft', '0.3.0', '0.5.0', '0.6.0'] as const;
export const MATRIX_VERSIONS = ['1', '2', '3'] as const;
export const CONFIG_VERSIONS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;

export type SpecVersion = (typeof SPEC_VERSIONS)[number];

/** The versions of the specification that have each of these. */
export const VERSIONS_WITH = {
  profiles: ['0.3.0', '0.5.0', '0.6.0'],
  routes: ['0.3.0', '0.5.0', '0.6.0'],
  /** Half of a surrogate pair makes a pack or its facts malformed. */
  wellFormedText: ['0.3.0', '0.5.0', '0.6.0'],
  valueSets: ['0.5.0', '0.6.0'],
  annotations: ['0.5.0', '0.6.0'],
  /** A required extension may have its value under any member named `extensions`, even inside an operand. */
  extensionsInData: ['0.3.0'],
} satisfies Record<string, SpecVersion[]>;

export type Feature = keyof typeof VERSIONS_WITH;

export const hasFeature = (version: unknown, feature: Feature): boolean =>
  VERSIONS_WITH[feature].some((one) => one === version);

/** The `matrixVersion` that brought each of these members of a row. */
export const ROW_MEMBERS_SINCE = { expectedHandoffTarget: '2', cites: '3' } as const;

export const ANNOTATIONS = 'org.judgmentpack.annotations';

/** By their numbers: `0.10.0` and `0.7.0-draft` are newer than `0.6.0`, and `0.6.0-draft` is not. */
export function isNewer(version: string, known: readonly string[]): boolean {
  const numbers = /^\d+(?:\.\d+)*/.exec(version)?.[0].split('.') ?? [];
  const newest = known.at(-1)?.split('.') ?? [];
  const steps = newest.map((number, at) => Number(numbers[at] ?? 0) - Number(number));
  return (steps.find((step) => step !== 0) ?? 0) > 0;
}

/** Null unless the root's `member` is text that names none of the `known` versions. */
export function unknownVersion(
  member: string,
  found: unknown,
  known: readonly string[],
  remedy?: string,
): Problem | null {
  if (typeof found !== 'string' || known.includes(found)) return null;
  const advice = isNewer(found, known)
    ? 'That version is newer than this release knows. Upgrade Evidence Check.'
    : (remedy ?? `Set "${member}" to the one that it was written for.`);
  return unsupportedVersion(`/${member}`, quote(found), listed(known.map((one) => `"${one}"`)), advice);
}
