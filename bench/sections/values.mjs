import { checking, tenfold } from '../rows.mjs';
import { table } from '../scenarios/anchors.mjs';

export const sections = {
  values: () => tenfold('rows of a rewritten table', 10_000, (rows) => checking(table(rows))),
};
