/** Counts from 0 and excludes `end`. */
export interface Range {
  start: number;
  end: number;
}

export const lengthOf = (range: Range): number => range.end - range.start;

export const contains = (outer: Range, inner: Range): boolean => outer.start <= inner.start && inner.end <= outer.end;
