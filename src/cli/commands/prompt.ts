import { doubtsOf } from '../../authoring/review/doubts.js';
import { INSTRUCTION, NOTHING_IN_DOUBT, reviewPrompt } from '../../authoring/review/prompt.js';
import { expectFormat, formatsWith, toolOf } from '../../authoring/tools.js';
import { nameMeant } from '../../authoring/unknown-name.js';
import { updatePrompts } from '../../authoring/update.js';
import { openSide } from '../../check/audit.js';
import { CannotRun } from '../../model/errors.js';
import { printable } from '../../text/lines.js';
import { tidyPath } from '../../text/paths.js';
import { listed, quote } from '../../text/phrases.js';
import { openForIds, printResult, withDocuments } from '../authoring.js';
import type { RunCommand } from '../command.js';
import { isAFolder } from '../files.js';
import { inWorkspace, pathOfOperand } from '../workspace.js';

const KINDS = new Map(
  formatsWith('prompt').flatMap((format) =>
    format.prompt ? [[format.prompt.name, { ...format.prompt, format }]] : [],
  ),
);

const NAMES = [...KINDS.keys(), 'update', 'review'];

export const run: RunCommand = async (args, terminal) => {
  const [name] = args.operands;
  if (name === 'review') return printReview(args, terminal);
  if (args.has('format')) throw new CannotRun('Only `prompt review` takes --format.');
  return name === 'update' ? printUpdate(args, terminal) : printAssignment(args, terminal);
};

const printReview: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace) => {
    if (args.operands.length > 1)
      throw new CannotRun('`prompt review` takes no file: it covers all that this change was warned of.');
    const { doubts, notes } = await doubtsOf((await openForIds([], workspace, terminal)).context);
    const items = doubts.map(({ item }) => item);
    const instruction = items.length > 0 ? INSTRUCTION : NOTHING_IN_DOUBT;
    terminal.warn(printable(notes));
    return printResult({ instruction, items }, () => reviewPrompt(items), args, terminal);
  });

/** For the package that is named, or else for each. */
const printUpdate: RunCommand = (args, terminal) =>
  withDocuments(args.operands.slice(1), terminal, async (given, { side, now }): Promise<0> => {
    terminal.print(await updatePrompts(given, side, now));
    return 0;
  });

function unknownKind(name: string): CannotRun {
  const guess = [...KINDS.values()].find(({ format }) => format.name === name)?.name ?? nameMeant(name, NAMES);
  const hint = guess ? `Did you mean "${guess}"?` : 'A file comes after that word.';
  return new CannotRun(`\`prompt\` takes ${listed(NAMES, 'or')}, not ${quote(name)}. ${hint}`);
}

/** Asks for a whole document. */
const printAssignment: RunCommand = (args, terminal) =>
  inWorkspace(terminal, async (workspace): Promise<0> => {
    const [name = '', file] = args.operands;
    const kind = KINDS.get(name);
    if (!kind) throw unknownKind(name);
    const { side } = await openSide(workspace);
    const readings = await Promise.all((await side.matchedPaths()).map((path) => side.read(path)));
    const existing = readings.filter(({ format }) => format === kind.format).map(({ path }) => path);
    const jobs = kind.takesScanJobs ? (side.settings.scan_jobs ?? null) : null;
    const jobPaths = (jobs ?? []).map((job) => tidyPath(job.path));
    const path =
      file === undefined
        ? (jobPaths.findLast((one) => existing.includes(one)) ?? jobPaths.at(-1) ?? existing[0] ?? kind.usualPath)
        : pathOfOperand(file, workspace);
    if (path === null) throw new CannotRun(`${quote(file ?? '')} is outside the repository. Name a file inside it.`);
    if (side.tree.kind(path) === 'directory') throw isAFolder(path);
    const reading = side.has(path) ? await side.read(path) : null;
    if (reading?.format) expectFormat(reading, [kind.format], `prompt ${name}`);
    const isFound = await side.isFound(path);
    if (reading && !reading.format && !isFound && !jobPaths.includes(path)) {
      throw new CannotRun(
        `${quote(path)} is not an evidence document, and the agent would overwrite it. Name the file to write, such as ${kind.usualPath}.`,
      );
    }

    const commit = (await workspace.repository?.headCommit())?.commit ?? null;
    const others = existing.filter((one) => one !== path);
    const assignment = { path, root: side.rootOf(path), commit, others, scanJobs: jobs, now: terminal.now };
    const prompt = await toolOf(kind.format, 'prompt');
    terminal.print(prompt(assignment, reading?.format === kind.format ? reading.doc : null));
    const warnings = [
      reading?.refusal &&
        `${path} is refused (${reading.refusal.rule}), so the instruction may lack identities that it holds.`,
      !isFound &&
        `No pattern matches ${path}, so \`check\` would not find it. Name another file after \`${name}\`, or set "files" in the settings.`,
    ];
    terminal.warn(printable(warnings.flatMap((warning) => warning || [])));
    return 0;
  });
