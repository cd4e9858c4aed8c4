import type { Terminal } from './command.js';
import { runCli } from './run.js';

const CLEAR_LINE = '\r\u001b[K';

export async function main(launcher: string): Promise<void> {
  const { stdout, env } = process;
  // EPIPE only means that the reader stopped early, as `head` does.
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    process.stderr.write(`evidence-check: cannot write the result: ${error.message}\n`);
    process.exit(2);
  });
  const terminal: Terminal = {
    // Asked for late, so that a folder that is gone gets a message and no stack trace.
    get cwd() {
      return process.cwd();
    },
    env,
    launcher,
    now: new Date(),
    colour: stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb',
    columns: stdout.isTTY ? stdout.columns || 80 : null,
    input: async () => Buffer.concat(await process.stdin.toArray()),
    print: (text) => stdout.write(text),
    warn: (text) => process.stderr.write(text),
    progress(line) {
      const { stderr } = process;
      if (stderr.isTTY) stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    },
  };
  process.exitCode = await runCli(process.argv.slice(2), terminal);
}
