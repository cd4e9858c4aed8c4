export const SETTINGS_PATH = '.github/evidence-check.json';

export const REVIEWS_FOLDER = '.evidence/reviews';
