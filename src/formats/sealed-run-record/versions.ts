export const VERSIONS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export type Container = 'record' | 'observation' | 'callInputs' | 'quote';

/** Members that are required from one version to another, and not allowed in the rest. */
interface Lifetime {
  container: Container;
  members: readonly string[];
  first: number;
  last?: number;
}

export const LIFETIMES: readonly Lifetime[] = [
  { container: 'record', members: ['invalidReason'], first: 1, last: 5 },
  { container: 'record', members: ['mode'], first: 2 },
  { container: 'observation', members: ['sequence'], first: 3 },
  { container: 'observation', members: ['principal', 'artifacts'], first: 4 },
  { container: 'callInputs', members: ['argument', 'option', 'environment', 'stdin'], first: 4 },
  { container: 'quote', members: ['artifactId'], first: 4 },
  { container: 'callInputs', members: ['arguments'], first: 5 },
  { container: 'observation', members: ['interfaceId'], first: 7 },
  { container: 'callInputs', members: ['bodyEncoding'], first: 8 },
];
