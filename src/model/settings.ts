export const SETTINGS_PATH = '.github/evidence-check.json';

export const REVIEWS_FOLDER = '.evidence/reviews';

/** A package's lock is the file beside it with `.lock` added to its name. */
export const isLock = (path: string): boolean => /\.json\.lock$/i.test(path);
