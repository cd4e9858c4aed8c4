/** A path as part of a URI. Parentheses and the like are encoded too, since they would end a Markdown link. */
export function encodePath(path: string): string {
  return encodeURIComponent(path.toWellFormed())
    .replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll('%2F', '/');
}
