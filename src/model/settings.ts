export const SETTINGS_PATH = '.github/evidence-check.json';
