export const IS_WINDOWS = process.platform === 'win32';

/** Windows ends a process at any signal, without running its handlers. */
export const HAS_SIGNALS = !IS_WINDOWS;

/** Those of the paths that a file can have on this system. */
export const possiblePaths = (paths) => paths.filter((path) => !(IS_WINDOWS && /[<>:"|?*\\\p{Cc}]/u.test(path)));
