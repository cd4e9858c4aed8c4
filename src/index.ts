// The bundle's entry. `launcher` is the URL of the file in `dist/` that was started.

export async function startCli(launcher: string): Promise<void> {
  await (await import('./cli/main.js')).main(launcher);
}

export async function startAction(): Promise<void> {
  await (await import('./action/main.js')).main();
}
