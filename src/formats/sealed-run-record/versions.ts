export const VERSIONS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export type Place = 'record' | 'observation' | 'callInputs' | 'quote';

/** Members that are required from one version to another, and not allowed in the rest. */
interface Lifetime {
  place: Place;
  members: readonly string[];
  first: number;
  last?: number;
}

export const LIFETIMES: readonly Lifetime[] = [
  { place: 'record', members: ['invalidReason'], first: 1, last: 5 },
  { place: 'record', members: ['mode'], first: 2 },
  { place: 'observation', members: ['sequence'], first: 3 },
  { place: 'observation', members: ['principal', 'artifacts'], first: 4 },
  { place: 'callInputs', members: ['argument', 'option', 'environment', 'stdin'], first: 4 },
  { place: 'quote', members: ['artifactId'], first: 4 },
  { place: 'callInputs', members: ['arguments'], first: 5 },
  { place: 'observation', members: ['interfaceId'], first: 7 },
  { place: 'callInputs', members: ['bodyEncoding'], first: 8 },
];
