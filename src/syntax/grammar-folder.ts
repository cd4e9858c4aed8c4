// The parser and its grammars are files beside the bundle. Only the entry point knows where that is.

let bundleFolder: string | undefined;

export const GRAMMARS = 'grammars';

export function useGrammarsOf(bundle: string): void {
  bundleFolder = bundle;
}

export function grammarFile(name: string): string {
  if (bundleFolder === undefined) throw new Error('Call useGrammarsOf before parsing.');
  return `${bundleFolder}/${GRAMMARS}/${name}`;
}
