// Words that turn a statement round, though no number, negation or name changes.

/** Each line has words of one meaning, and then of its opposite. */
const PAIRS = `allow permit accept admit approve grant authorize authorise / refuse reject deny forbid forbidden block prohibit decline prevent ban bar revoke
before earlier prior precede / after later afterwards follow
above over exceed more greater higher larger bigger longer beyond / below under beneath less fewer lower smaller shorter within
most maximum max highest largest longest / least minimum min lowest smallest shortest
required mandatory compulsory must obligatory / optional voluntary may
enable activate / disable deactivate
include keep kept retain preserve / exclude omit skip drop discard ignore
add create insert keep kept retain / remove delete erase purge
succeed success successful pass / fail failure
true / false
public / private secret confidential
internal inside / external outside
open / close shut
start begin resume continue / stop end finish pause halt abort
first / last
oldest older old / newest newer new latest
ascending / descending
increase raise grow increment / decrease lower reduce shrink decrement
encrypt encode / decrypt decode plaintext
read / write written wrote
send sent outgoing outbound upload export / receive incoming inbound download import
present / absent missing
show shown visible reveal / hide hidden conceal
always / sometimes
all every / some
automatic automatically / manual manually
synchronous / asynchronous
temporary / permanent
local / remote
credit / debit
inclusive / exclusive
same equal identical / different
empty / full
valid / expired
safe / dangerous
weak / strong
fast faster quick / slow slower
online / offline
on / off
up / down`;

const NEGATING = /^(?:un|in|im|il|ir|dis|de|non)(?=.{3})/;

/** Rough, and only has to be equal for `refuse`, `refuses` and `refused`, or `permit` and `permitted`. */
const stemOf = (word: string): string =>
  word
    .replace(/(?<=..)i(?:es|ed)$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(?:ly|ing|(?<!e)ed|e)$/, '')
    .replace(/(?<=..)(.)\1$/, '$1');

const stemsOf = (text: string): string[] => (text.toLowerCase().match(/\p{L}+/gu) ?? []).map(stemOf);

const SIDES = PAIRS.split('\n').map((line) => line.split('/').map(stemsOf));

/** `second` has the opposite of a word of `first`: from the table, or the same word with a prefix such as `un`. */
function contradicts(first: ReadonlySet<string>, second: ReadonlySet<string>): boolean {
  const inTable = SIDES.some(
    ([one, other]) => one?.some((stem) => first.has(stem)) && other?.some((stem) => second.has(stem)),
  );
  return inTable || [...second].some((stem) => NEGATING.test(stem) && first.has(stem.replace(NEGATING, '')));
}

export function hasOpposite(before: string, after: string): boolean {
  if (before === after) return false;
  const [one, other] = [new Set(stemsOf(before)), new Set(stemsOf(after))];
  return contradicts(one, other) || contradicts(other, one);
}
