// The ledger: what the engine knows of each citation of a document. It is plain data, with no sentences.
import type { Citation, CitingDocument, Status, Target } from '../../model/citation.js';
import type { Stored } from '../reviews/files.js';
import type { Review } from '../reviews/review.schema.js';
import type { Pin } from './pin.js';
import type { Records } from './records.js';

/** Where the text that a citation means can be read. */
export interface Source {
  /** Null for the work tree. */
  commit: string | null;
  place: Target;
  /** When no commit has the exact text: what had become of it by this one, as after a formatter and a squash. */
  drift?: Status;
}

/** A citation on one side of a change. */
export interface Standing {
  citation: Citation;
  /** Null when history says which text it means. */
  pin: Pin | null;
  /** The review that the pin comes from. */
  review: Stored<Review> | null;
  /** Null when no commit has the text. */
  source: Source | null;
  /** What became of the text since it was cited. */
  status: Status;
  /** It may mean text that is older than the history at hand. */
  isCutOff: boolean;
}

/** A citation of the base. */
export interface BaseEntry extends Standing {
  /** What the change did to the text that the base has, or to its replacement. Null when the base has neither, or the change cannot reach it. */
  step: Status | null;
  /** Its status at the head, if the change had left the document, its lock and its reviews alone. */
  atHead: Status;
}

/** What a change answers for. */
export interface Blame {
  /** The status is the change's doing, and not the base's. */
  isIntroduced: boolean;
  /** The step from base to head, when that itself puts the citation in doubt. It is what the change is warned of. */
  doubt: Status | null;
  /** It would be in doubt, and the change vouches for the new code. */
  isReaffirmed: boolean;
}

export interface Entry extends Standing, Blame {
  /** The same citation at the base; null in an audit, and when the change adds it. */
  before: BaseEntry | null;
  /** The change pinned its text and then reformatted or moved it, so that after a squash nothing would find it. */
  isLostBySquash: boolean;
}

export interface Ledger {
  document: CitingDocument;
  records: Records;
  /** In the order of the document's citations. */
  entries: Entry[];
  /** The base's citations that nothing at the head stands for. */
  removed: BaseEntry[];
}
