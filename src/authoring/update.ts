// `prompt update`.
import { allPaths } from '../check/discover.js';
import type { DocumentSide } from '../check/side.js';
import { CannotRun } from '../model/errors.js';
import { printable } from '../text/lines.js';
import { listed } from '../text/phrases.js';
import { expectFormat, formatsWith, toolOf, usableDocument } from './tools.js';

/** For the given packages, or else for all. What is out of date counts, whichever change made it so. */
export async function updatePrompts(given: readonly string[], side: DocumentSide, now: Date): Promise<string> {
  const formats = formatsWith('updatePrompt');
  const readings = await Promise.all((given.length > 0 ? given : await allPaths(side)).map((path) => side.read(path)));
  const chosen = readings.filter(({ format }) => given.length > 0 || (format && formats.includes(format)));
  if (chosen.length === 0)
    throw new CannotRun('There is no package to update. `evidence-check prompt package` asks for a first one.');
  const prompts = chosen.map(async (reading) => {
    expectFormat(reading, formats, 'prompt update');
    return (await toolOf(reading.format, 'updatePrompt'))(usableDocument(reading), { side, change: null, now });
  });
  const paths = listed(chosen.map(({ path }) => path));
  return (
    (await Promise.all(prompts)).filter(Boolean).join('\n') ||
    printable([`Nothing is out of date in ${paths}. Change nothing.`])
  );
}
