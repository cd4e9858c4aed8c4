/** Documented in characters, enforced in UTF-8 bytes. */
export const MAX_CHECK_SUMMARY_BYTES = 65_535;
export const MAX_COMMENT_BYTES = 65_535;
export const MAX_ANNOTATION_MESSAGE_BYTES = 64_000;
/** GitHub says 255 characters, but not how it counts them. Counting bytes is safe either way. */
export const MAX_TITLE_BYTES = 255;
export const MAX_ANNOTATIONS_PER_REQUEST = 50;
export const MAX_ROWS_PER_PAGE = 100;

const ELLIPSIS = '…';

/** Shortens text to fit, without splitting a character, and marks the cut. */
export function fitBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(maxBytes - Buffer.byteLength(ELLIPSIS));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ELLIPSIS;
}
