import { resolve } from 'node:path';
import type { Report } from '../model/report.js';
import type { FailOn } from '../model/settings.schema.js';
import { type RunInputs, refuseToOverwriteInput } from '../output/protect-inputs.js';
import { plainJson } from '../text/plain.js';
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
  const rendered = await render(report, args.value('format'), output ? { colour: false, columns: null } : terminal);
  const text = rendered.endsWith('\n') ? rendered : `${rendered}\n`;
  if (output) writeOutput(output, text, terminal.cwd);
  else terminal.print(text);
  return report.conclusion === 'success' ? 0 : 1;
}

async function render(report: Report, format = 'text', screen: Pick<Terminal, 'colour' | 'columns'>): Promise<string> {
  if (format === 'json') return plainJson(report);
  if (format === 'sarif') return (await import('../render/sarif.js')).renderSarif(report);
  if (format === 'markdown') return (await import('../render/markdown.js')).renderMarkdown(report, { graph: true });
  const { renderText } = await import('../render/text.js');
  const { colour, columns } = screen;
  if (columns === null) return renderText(report, { colour });
  // Only a terminal needs the tables of character widths, which are slow to load.
  const { wrap } = await import('../render/wrap.js');
  return renderText(report, { colour, wrap: (text, margin) => wrap(text, columns - margin) });
}
