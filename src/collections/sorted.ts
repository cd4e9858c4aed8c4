/** Binary search for the first index where `reached` is true, or `length` if none. Once true, it must stay true. */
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
