import { remember } from '../collections/memo.js';
import type { CitedFile } from './cited-file.js';

interface SearchLimits {
  /** Comparisons that the search for each excerpt may always make. */
  comparisonsPerExcerpt: number;
  /** Further ones that the excerpts of a file share, for each character of its two versions. */
  comparisonsPerCharacter: number;
  /** Bytes that searches by hash may digest in one file, and in all the files of one document. */
  bytesPerFile: number;
  bytesPerDocument: number;
}

const LIMITS: SearchLimits = {
  comparisonsPerExcerpt: 1000,
  comparisonsPerCharacter: 8,
  bytesPerFile: 2e9,
  bytesPerDocument: 1e10,
};

/** The comparisons that the excerpts of one file may still share. */
export interface Reserve {
  left: number;
}

/** What the search for one excerpt may compare: its own share, then its file's reserve. */
export class Allowance {
  /** Once true, whatever the search found is incomplete. */
  spent = false;

  constructor(
    private own: number,
    readonly reserve: Reserve,
  ) {}

  /** Whether that many are left. Asking first keeps a search that cannot finish from using up the reserve. */
  covers(comparisons: number): boolean {
    this.spent ||= comparisons > this.own + this.reserve.left;
    return !this.spent;
  }

  take(comparisons: number): boolean {
    if (!this.covers(comparisons)) return false;
    const owned = Math.min(comparisons, this.own);
    this.own -= owned;
    this.reserve.left -= comparisons - owned;
    return true;
  }
}

/** Counts work, never time. Make one for each document and side, so that no document changes another's result. */
export class SearchBudget {
  private readonly limits: SearchLimits;
  private readonly hashedInFile = new Map<CitedFile, number>();
  private readonly reserves = new Map<object, Reserve>();
  private hashed = 0;

  constructor(limits: Partial<SearchLimits> = {}) {
    this.limits = { ...LIMITS, ...limits };
  }

  /**
   * For one excerpt's search. Searches with the same `searched`, such as a file, share a reserve.
   * Different files share nothing, so results do not depend on which file is read first.
   */
  allowance(searched: object, characters: number): Allowance {
    const { comparisonsPerExcerpt, comparisonsPerCharacter } = this.limits;
    const reserve = remember(this.reserves, searched, () => ({ left: characters * comparisonsPerCharacter }));
    return new Allowance(comparisonsPerExcerpt, reserve);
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
