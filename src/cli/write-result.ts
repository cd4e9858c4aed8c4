import { resolve } from 'node:path';
import type { Report } from '../model/report.js';
import type { FailOn } from '../model/settings.schema.js';
import { type RunInputs, refuseToOverwriteInput } from '../output/protect-inputs.js';
import { jsonParts } from '../text/json-parts.js';
import type { Arguments, Terminal } from './command.js';
import { writeOutput } from './files.js';

export function failOnOf(args: Arguments): FailOn | undefined {
  return args.value('fail-on') as FailOn | undefined;
}

/** Writes the report as `--format` and `--output` ask, and gives the exit code. */
export async function writeResult(
  report: Report,
  inputs: RunInputs,
  args: Arguments,
  terminal: Terminal,
): Promise<0 | 1> {
  const output = args.value('output') === '-' ? undefined : args.value('output');
  if (output) {
    const named = [...args.operands, ...args.values('scan')].map((operand) => resolve(terminal.cwd, operand));
    const target = { option: '--output', path: output, file: resolve(terminal.cwd, output) };
    await refuseToOverwriteInput(target, { ...inputs, named, documents: report.documents });
  }
  const parts = await partsOf(report, args.value('format'), output ? { colour: false, columns: null } : terminal);
  if (output) await writeOutput(output, parts, terminal.cwd);
  else {
    for (const part of parts) {
      terminal.print(part);
      // A stream holds on to what it has written until the next tick.
      await new Promise((next) => process.nextTick(next));
    }
  }
  return report.conclusion === 'success' ? 0 : 1;
}

type Screen = Pick<Terminal, 'colour' | 'columns'>;

async function partsOf(report: Report, format = 'text', screen: Screen): Promise<Iterable<string>> {
  if (format === 'json') return jsonParts(report);
  const text = await render(report, format, screen);
  return [text.endsWith('\n') ? text : `${text}\n`];
}

async function render(report: Report, format: string, screen: Screen): Promise<string> {
  if (format === 'sarif') return (await import('../render/sarif.js')).renderSarif(report);
  if (format === 'markdown') return (await import('../render/markdown.js')).renderMarkdown(report, { graph: true });
  const { renderText } = await import('../render/text.js');
  const { colour, columns } = screen;
  if (columns === null) return renderText(report, { colour });
  // Only a terminal needs the tables of character widths, which are slow to load.
  const { wrap } = await import('../render/wrap.js');
  return renderText(report, { colour, wrap: (text, margin) => wrap(text, columns - margin) });
}
