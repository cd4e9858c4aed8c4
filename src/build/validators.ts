// Precompiles the validators: compiling a schema at start-up would cost several times a whole everyday run.
import { writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import formats from 'ajv-formats';
import { MAX_SHAPE_ERRORS, PLACE_LENGTH_PER_ERROR } from '../json/shape.js';
import { loadSchemaFiles, PROJECT } from './schemas.js';

interface Rewrite {
  find: RegExp;
  replacement: string;
  /** What must not be in the result. If it is, Ajv writes this code in a new way. */
  leftover: RegExp;
}

const REWRITES: readonly Rewrite[] = [
  // Ajv sets no limit on the number of errors, and copies all of them at each failing `$ref`, which is quadratic.
  {
    find: /if\(vErrors === null\)\{\nvErrors = \[(err\d+)\];\n\}\nelse \{\nvErrors\.push\(\1\);\n\}/g,
    replacement: 'vErrors = keep(vErrors, $1);',
    leftover: /vErrors\.push/,
  },
  { find: /vErrors\.concat\(/g, replacement: 'keepAll(vErrors, ', leftover: /vErrors\.concat/ },
  // Nothing reads these members of an error, and compiling them is a large part of an everyday run.
  { find: /,schemaPath:"(?:[^"\\]|\\.)*"(?=,keyword:)/g, replacement: '', leftover: /[,{]schemaPath:/ },
  { find: /(?<=\}),schema:.*?(?=,parentSchema:)/g, replacement: '', leftover: /[,{]schema:/ },
];

const ERROR_HELPERS = `
function keep(errors, error) {
  if (errors === null) return [error];
  errors.surcharge = (errors.surcharge ?? 0) + Math.floor((error.instancePath?.length ?? 0) / ${PLACE_LENGTH_PER_ERROR});
  if (errors.push(error) + errors.surcharge >= ${MAX_SHAPE_ERRORS}) throw errors;
  return errors;
}
function fail(errors, instancePath, keyword, parentSchema, data, params = { [keyword]: parentSchema[keyword] }) {
  return keep(errors, { instancePath, keyword, params, parentSchema, data });
}
function keepAll(errors, more) {
  return more.reduce(keep, errors);
}
`;

function rewritten(code: string): string {
  const result = REWRITES.reduce((text, { find, replacement }) => text.replace(find, replacement), code);
  const missed = REWRITES.find(({ leftover }) => leftover.test(result));
  if (missed)
    throw new Error(`Ajv's output still matches ${missed.leftover}. Update REWRITES for this version of Ajv.`);
  // A rewrite that cut too much would leave an error without the members that messages are made from.
  const count = (text: string): number => text.split(/,(?:keyword|parentSchema):/).length;
  if (count(result) !== count(code)) throw new Error("REWRITES removed members that are read from Ajv's errors.");
  return result.replace(ERROR_OBJECT, asCall) + ERROR_HELPERS;
}

const ERROR_OBJECT =
  /^const (err\d+) = \{instancePath(?::(.*?))?,keyword:("\w+"),params:(\{.*?\}),parentSchema:(.*?),data(?::([^,]*))?\};\nvErrors = keep\(vErrors, \1\);/gm;

/** A call is half as much to compile as an object, and a schema has hundreds of places where it may fail. */
function asCall(...[, , path = 'instancePath', keyword, params, schema, data = 'data']: string[]): string {
  const isInSchema = keyword === '"type"' || keyword === '"pattern"';
  return `vErrors = fail(vErrors, ${path}, ${keyword}, ${schema}, ${data}${isInSchema ? '' : `, ${params}`});`;
}

function withoutDescriptions(schema: object): object {
  const isAnnotation = (name: string, value: unknown): boolean => name === 'description' && typeof value === 'string';
  return JSON.parse(JSON.stringify(schema, (name, value) => (isAnnotation(name, value) ? undefined : value)));
}

for (const { file, validators } of await loadSchemaFiles()) {
  if (!validators) continue;
  if (/"(?:anyOf|oneOf)":/.test(JSON.stringify(validators))) {
    throw new Error(`${file} uses anyOf or oneOf. Use tagged, either, choice or nullable from the schema kit.`);
  }
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    allowUnionTypes: true,
    strictTypes: false,
    strictTuples: false,
    code: { source: true, lines: true },
  });
  formats.default(ajv);
  const names = Object.keys(validators);
  for (const [name, schema] of Object.entries(validators)) ajv.addSchema(withoutDescriptions(schema), name);
  const code = standalone.default(ajv, Object.fromEntries(names.map((name) => [name, name])));

  const stem = file.replace(/\.schema\.ts$/, '.generated');
  const shape = relative(dirname(file), join(PROJECT, 'src/json/shape.js')).replaceAll(sep, '/');
  const declarations = names.map((name) => `export const ${name}: import('${shape}').Validator;\n`);
  // CommonJS, because Ajv's ES module output still calls `require`.
  writeFileSync(`${stem}.cjs`, rewritten(code));
  writeFileSync(`${stem}.d.cts`, declarations.join(''));
}
