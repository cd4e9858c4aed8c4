/** The first index below `length` where `reached` holds, given that it holds from there on; else `length`. */
export function firstIndex(length: number, reached: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** How many of these ascending numbers are less than `limit`. */
export function countBelow(ascending: ArrayLike<number>, limit: number): number {
  return firstIndex(ascending.length, (index) => (ascending[index] ?? limit) >= limit);
}
