/** Not `=======` alone, which also underlines a heading. */
const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/m;

/** Whether the text has a line that git writes into a file with a merge conflict. */
export const hasConflictMarkers = (text: string): boolean => CONFLICT_MARKER.test(text);
