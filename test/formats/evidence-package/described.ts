import { LIBRARY_CODE, library, PACKAGE_PATH } from '../../support/packages.js';
import { altered, repository } from '../../support/repository.js';

export const SETTINGS_PATH = '.github/evidence-check.json';
export const LOANS = LIBRARY_CODE['src/loans.py'];
export const EDITED_LOANS = LOANS.replace('loans_6 =', 'lifted =');

/** The package file of a scan at this revision. */
export const scanned = (revision, edit = () => {}) => ({ [PACKAGE_PATH]: altered(library(revision), edit) });

/** The library's code, then a commit that adds its package. */
export function described(edit?, code = {}) {
  const repo = repository({ ...LIBRARY_CODE, ...code });
  repo.commit(scanned(repo.first, edit));
  return repo;
}

/** Sorted lines such as `introduced warning citation/stale`. */
export const verdicts = (result) =>
  result.diagnostics.map(({ origin, level, rule }) => `${origin} ${level} ${rule}`).sort();
