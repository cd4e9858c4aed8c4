const WIDE =
  '\\u1100-\\u115f\\u2e80-\\ua4cf\\uac00-\\ud7a3\\uf900-\\ufaff\\ufe30-\\ufe6f\\uff00-\\uff60\\u{20000}-\\u{3fffd}\\p{Emoji_Presentation}';
const IS_WIDE = new RegExp(`[${WIDE}]`, 'u');
const IS_ZERO_WIDTH = /[\p{M}\p{Cf}]/u;

/** With the spaces before it: a command in backticks, a wide character (which needs no space), or a word and its count. */
const PIECE = new RegExp(
  ` *(?:\`[^\`]{1,60}\`[^ ]*|[${WIDE}][\\p{M}\\p{Cf}]*|(?:\\d[\\d,]{0,12} )?[^ ${WIDE}]+)`,
  'gu',
);

const NARROWEST = 20;

/** The cells that a terminal gives the text. */
function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    if (character <= '~') width += 1;
    else if (!IS_ZERO_WIDTH.test(character)) width += IS_WIDE.test(character) ? 2 : 1;
  }
  return width;
}

/** Breaks a line of plain text between words. A longer word, such as a path or a hash, stays whole to be copied. */
export function wrap(text: string, width: number | null): string[] {
  if (width === null) return [text];
  const room = Math.max(width, NARROWEST);
  const pieces = (text.match(PIECE) ?? []).flatMap((piece) =>
    widthOf(piece.trimStart()) > room ? piece.split(/(?<! )(?= )/) : [piece],
  );
  const lines: string[] = [];
  let line = '';
  let used = 0;
  for (const piece of pieces) {
    if (line !== '' && used + widthOf(piece) > room) {
      lines.push(line);
      [line, used] = ['', 0];
    }
    const added = line === '' ? piece.trimStart() : piece;
    line += added;
    used += widthOf(added);
  }
  return [...lines, line];
}
