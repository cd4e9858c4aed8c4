import type { CitedFile } from './cited-file.js';

export interface SearchLimits {
  /** Comparisons for following one excerpt. */
  comparisonsPerExcerpt: number;
  /** Bytes that searches by hash may digest in one file, and in all the files of one document. */
  bytesPerFile: number;
  bytesPerDocument: number;
}

const LIMITS: SearchLimits = { comparisonsPerExcerpt: 50_000, bytesPerFile: 2e9, bytesPerDocument: 1e10 };

/** The comparisons that one excerpt has left. */
export class Allowance {
  constructor(private left: number) {}

  /** Once true, whatever a search found is incomplete. */
  get spent(): boolean {
    return this.left < 0;
  }

  take(comparisons: number): boolean {
    this.left -= comparisons;
    return !this.spent;
  }

  /** Gives up before work that could not be finished. */
  covers(comparisons: number): boolean {
    return comparisons <= this.left || this.take(comparisons);
  }
}

/** Counts work, never time. Make one for each document and side, so that no document changes another's result. */
export class SearchBudget {
  private readonly limits: SearchLimits;
  private readonly hashedInFile = new Map<CitedFile, number>();
  private hashed = 0;

  constructor(limits: Partial<SearchLimits> = {}) {
    this.limits = { ...LIMITS, ...limits };
  }

  /** Excerpts share nothing, so the order in which their files arrive cannot decide which ones are searched. */
  allowance(): Allowance {
    return new Allowance(this.limits.comparisonsPerExcerpt);
  }

  /** Takes all of it, or none when too little is left. */
  takeHashing(file: CitedFile, bytes: number): boolean {
    const inFile = (this.hashedInFile.get(file) ?? 0) + bytes;
    if (inFile > this.limits.bytesPerFile || this.hashed + bytes > this.limits.bytesPerDocument) return false;
    this.hashedInFile.set(file, inFile);
    this.hashed += bytes;
    return true;
  }
}
