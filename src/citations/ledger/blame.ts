// The one rule of blame: a change answers for the step from its base to its head.
import { type Citation, isIntact, type Status, type Target } from '../../model/citation.js';
import { positionKey } from '../place.js';
import { changeOf, gravityOf, isInDoubt, isSound } from '../status.js';
import type { BaseEntry, Blame, Standing } from './entry.js';

/** `isCarried` says that the citation means the same text as at the base. */
export function blame(now: Standing, before: BaseEntry | null, isCarried: boolean): Blame {
  const { status } = now;
  const isReaffirmed = !isCarried && vouchesFor(now, before);
  if (before === null || (isPointedElsewhere(now, before.citation) && !isRenumbered(now, before))) {
    return { isIntroduced: true, doubt: null, isReaffirmed };
  }
  const step = before.step && lessUndone(before.step, before.status, status);
  const isReworked = step !== null && changeOf(step) !== 'moved' && gravityOf(step) === gravityOf(status);
  return {
    isIntroduced: isReworked || gravityOf(status) > gravityOf(before.status),
    doubt: step && isInDoubt(step) ? step : null,
    isReaffirmed,
  };
}

/**
 * The step, less what it only puts back. Null when nothing is left.
 * With `LIMIT = 500` cited and 900 at the base, a change to 1000 is a step, and a change back to 500 is none.
 */
function lessUndone(step: Status, atBase: Status, atHead: Status): Status | null {
  if (gravityOf(step) > gravityOf(atHead)) return null;
  if (!('causes' in step && step.causes) || !isIntact(atBase) || !atBase.causes || !isIntact(atHead)) return step;
  const causes = step.causes.filter(({ name }) => atHead.causes?.some((cause) => cause.name === name));
  return causes.length > 0 ? { ...step, causes } : null;
}

/** A citation that the change gives other lines is the change's own, whatever was wrong with the old ones. */
function isPointedElsewhere({ citation, status }: Standing, old: Citation): boolean {
  if (citation.written === old.written) return false;
  return (
    positionOf(citation.target) !== positionOf(old.target) || (status.state === 'invalid' && status.cause === 'no-path')
  );
}

/** A branch's `refresh` moves an anchor from line 8 to 9, and the target branch edits that code. It means the same text. */
export function isRenumbered({ pin, source }: Standing, before: BaseEntry): boolean {
  return !!pin && !!source && pin.hash === before.pin?.hash && positionKey(pin.place) === positionOf(source.place);
}

const positionOf = (target: Target): string => (target.kind === 'path' ? '' : positionKey(target));

/** By any means: a review, a new revision, a new lock or a rescan. */
function vouchesFor({ citation, status, review }: Standing, before: BaseEntry | null): boolean {
  if (citation.id === null || !isSound(status) || review?.value.decision === 'resolve') return false;
  const isNewAcceptance =
    review?.value.decision === 'accept' && review.value.checksum !== before?.review?.value.checksum;
  return isNewAcceptance || (before !== null && isInDoubt(before.atHead));
}
