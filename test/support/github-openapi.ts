// What GitHub would reject: its OpenAPI description, and the limits that it states only in prose.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';

// Importing the package would load the descriptions of every Enterprise Server release too.
const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
const description = JSON.parse(readFileSync(file, 'utf8'));
const ajv = addFormats(new Ajv({ strict: false, validateSchema: false }));
const operations = new Map();

/** With references followed and objects closed: GitHub would ignore a misspelt member, and a test should not. */
function strict(node, closing = true) {
  if (Array.isArray(node)) return node.map((item) => strict(item, closing));
  if (typeof node !== 'object' || node === null) return node;
  if (node.$ref) {
    const [, , section, name] = node.$ref.split('/');
    return strict(description.components[section][name], closing);
  }
  const members = Object.entries(node).map(([key, value]) => [key, strict(value, closing && !key.endsWith('Of'))]);
  return { ...(closing && node.type === 'object' && { additionalProperties: false }), ...Object.fromEntries(members) };
}

function operationOf(route) {
  if (!operations.has(route)) {
    const [method, path] = route.split(' ');
    const { parameters = [], requestBody } = description.paths[path][method.toLowerCase()];
    operations.set(route, {
      query: strict(parameters).flatMap((parameter) => (parameter.in === 'query' ? [parameter.name] : [])),
      validate: ajv.compile(strict(requestBody?.content['application/json'].schema ?? { type: 'object' })),
    });
  }
  return operations.get(route);
}

const bytes = (text = '') => Buffer.byteLength(text);

function annotationFault({ start_line, end_line, start_column, end_column, title = '', message, path }) {
  if (path === '' || message === '') return 'an annotation needs a path and a message';
  if (start_line < 1 || end_line < start_line) return 'an annotation has impossible lines';
  if (start_line !== end_line && (start_column ?? end_column) !== undefined) return 'columns need a single line';
  if (title.length > 255) return 'an annotation title is over 255 characters';
  return bytes(message) > 64_000 ? 'an annotation message is over 64 KB' : null;
}

function limitFault({ output, body }) {
  if (body?.length > 65_536) return 'body is over 65536 characters';
  if (output === undefined) return null;
  if (!output.title) return 'output needs a title';
  if (Math.max(bytes(output.summary), bytes(output.text)) > 65_535) return 'summary or text is over 65535 bytes';
  return output.annotations?.map(annotationFault).find(Boolean) ?? null;
}

/** Why a request for a route such as `GET /app` is invalid; null when it is valid. */
export function requestFault(route, query, body) {
  const { query: known, validate } = operationOf(route);
  const unknown = [...query.keys()].find((name) => !known.includes(name));
  if (unknown) return `unknown parameter ${unknown}`;
  return validate(body) ? limitFault(body) : ajv.errorsText(validate.errors, { dataVar: 'body' });
}
