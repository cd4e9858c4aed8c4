// Precompiles the validators: compiling a schema at start-up would cost several times a whole everyday run.
import { writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import formats from 'ajv-formats';
import { MAX_SHAPE_ERRORS } from '../json/shape.js';
import { loadSchemaFiles, PROJECT } from './schemas.js';

/** Ajv copies all errors so far at each failing `$ref`, which is quadratic, and sets no limit on their number. */
function boundErrors(code: string): string {
  const bounded = code
    .replace(/vErrors\.concat\(/g, 'keepAll(vErrors, ')
    .replace(/vErrors\.push\((err\d+)\)/g, 'keep(vErrors, $1)');
  if (bounded === code) throw new Error('Ajv collects errors in a new way: update boundErrors.');
  return `${bounded}
function keep(errors, error) { if (errors.push(error) >= ${MAX_SHAPE_ERRORS}) throw errors; }
function keepAll(errors, more) { for (const error of more) keep(errors, error); return errors; }
`;
}

for (const { file, validators } of await loadSchemaFiles()) {
  if (!validators) continue;
  if (/"(?:anyOf|oneOf)":/.test(JSON.stringify(validators))) {
    throw new Error(`${file} uses anyOf or oneOf. Use tagged, either, choice or nullable from the schema kit.`);
  }
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    allowUnionTypes: true,
    strictTypes: false,
    strictTuples: false,
    code: { source: true, lines: true },
  });
  formats.default(ajv);
  const names = Object.keys(validators);
  for (const name of names) ajv.addSchema(JSON.parse(JSON.stringify(validators[name])), name);
  const code = standalone.default(ajv, Object.fromEntries(names.map((name) => [name, name])));

  const stem = file.replace(/\.schema\.ts$/, '.generated');
  const shape = relative(dirname(file), join(PROJECT, 'src/json/shape.js')).replaceAll(sep, '/');
  const declarations = names.map((name) => `export const ${name}: import('${shape}').Validator;\n`);
  // CommonJS, because Ajv's ES module output still calls `require`.
  writeFileSync(`${stem}.cjs`, boundErrors(code));
  writeFileSync(`${stem}.d.cts`, declarations.join(''));
}
