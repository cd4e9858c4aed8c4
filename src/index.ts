// The bundle's entry. `launcher` is the path of the file in `dist/` that was started.
import { dirname } from 'node:path';
import { useGrammarsOf } from './syntax/grammar-folder.js';

export function startCli(launcher: string): Promise<void> {
  useGrammarsOf(dirname(launcher));
  return toItsEnd(async () => (await import('./cli/main.js')).main(launcher));
}

export function startAction(launcher: string): Promise<void> {
  useGrammarsOf(dirname(launcher));
  return toItsEnd(async () => (await import('./action/main.js')).main());
}

/** Node exits with 0 when nothing is left that could settle a promise, and that would read as a pass. */
export async function toItsEnd(run: () => Promise<void>): Promise<void> {
  const stalled = (): void => {
    process.exitCode = 2;
    process.stderr.write('evidence-check: The run stopped before it had a result.\n');
  };
  process.once('beforeExit', stalled);
  await run();
  process.off('beforeExit', stalled);
}
