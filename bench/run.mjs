// npm run bench [-- SECTION…]. Exits 1 when a figure is past its limit. EVIDENCE_CHECK_CLI names another build.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const files = readdirSync(new URL('sections', import.meta.url)).sort();
const modules = await Promise.all(files.map((name) => import(`./sections/${name}`)));
const SECTIONS = Object.assign({}, ...modules.map((module) => module.sections));

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = wanted.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of wanted) SECTIONS[name]();
