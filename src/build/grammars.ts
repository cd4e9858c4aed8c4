// Puts the parser and its grammars beside a bundle.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { GRAMMARS } from '../syntax/grammar-folder.js';
import { LANGUAGES } from '../syntax/languages/index.js';
import { compacted } from './compact.js';
import { PROJECT } from './schemas.js';

const folderOf = (name: string): string => join(PROJECT, 'node_modules', name);
const PARSER = folderOf('web-tree-sitter');
const COLLECTION = '@vscode/tree-sitter-wasm';
/** The grammars that the collection lacks. Only their WebAssembly is used, and not their native code. */
const PACKAGES = new Map([
  ['json', 'tree-sitter-json'],
  ...['hcl', 'kotlin', 'toml', 'yaml'].map((name) => [name, `@tree-sitter-grammars/tree-sitter-${name}`] as const),
]);
const QUALITY = { smallest: 9, quickest: 0 };

export async function addGrammars(bundle: string, compression: keyof typeof QUALITY): Promise<void> {
  const folder = join(bundle, GRAMMARS);
  mkdirSync(folder);
  // ncc would write this machine's paths into the parser's loader, so that stays a file of its own.
  writeFileSync(
    join(folder, 'web-tree-sitter.cjs'),
    compacted(readFileSync(join(PARSER, 'web-tree-sitter.cjs'), 'utf8')),
  );
  const grammars = LANGUAGES.map(({ grammar }) =>
    join(folderOf(PACKAGES.get(grammar) ?? `${COLLECTION}/wasm`), `tree-sitter-${grammar}.wasm`),
  );
  const params = { [constants.BROTLI_PARAM_QUALITY]: QUALITY[compression], [constants.BROTLI_PARAM_LGWIN]: 23 };
  const compress = async (file: string): Promise<void> => {
    const packed = await promisify(brotliCompress)(readFileSync(file), { params });
    writeFileSync(join(folder, `${basename(file)}.br`), packed);
  };
  await Promise.all([join(PARSER, 'web-tree-sitter.wasm'), ...grammars].map(compress));
  const licence = (name: string): string => `${name}\n\n${readFileSync(join(folderOf(name), 'LICENSE'), 'utf8')}`;
  // The collection does not carry the notices of the grammars in it.
  const notices = readFileSync(join(PROJECT, 'src/build/grammar-notices.txt'), 'utf8');
  const licences = [licence('web-tree-sitter'), licence(COLLECTION), notices, ...[...PACKAGES.values()].map(licence)];
  writeFileSync(join(folder, 'licenses.txt'), licences.join('\n\n').replaceAll('\r\n', '\n'));
}
