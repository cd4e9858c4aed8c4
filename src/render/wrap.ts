import stringWidth from 'string-width';

/** Scripts that are written without spaces, so that a line may break after any character. */
const UNSPACED = '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}';

/**
 * An unbreakable piece and the spaces before it: a command in backticks, one such character, or a word with any number
 * before it.
 */
const PIECE = new RegExp(
  ` *(?:\`[^\`]{1,60}\`[^ ]*|[${UNSPACED}][\\p{M}\\p{Cf}]*|(?:\\d[\\d,]{0,12} )?[^ ${UNSPACED}]+)`,
  'gu',
);

const MIN_WIDTH = 20;

/** Breaks a line of plain text between words. A longer word, such as a path or a hash, stays whole to be copied. */
export function wrap(text: string, width: number): string[] {
  const room = Math.max(width, MIN_WIDTH);
  const pieces = (text.match(PIECE) ?? []).flatMap((piece) =>
    stringWidth(piece.trimStart()) > room ? piece.split(/(?<! )(?= )/) : [piece],
  );
  const lines: string[] = [];
  let line = '';
  let used = 0;
  for (const piece of pieces) {
    if (line !== '' && used + stringWidth(piece) > room) {
      lines.push(line);
      [line, used] = ['', 0];
    }
    const added = line === '' ? piece.trimStart() : piece;
    line += added;
    used += stringWidth(added);
  }
  return [...lines, line];
}
