// What GitHub would reject: requests that break its OpenAPI description, or the limits that it documents.
// The description is read in the form of @octokit/openapi-types, which is 5 MB where the JSON package is 400.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';

const require = createRequire(import.meta.url);
const ts = require('typescript');
const description = readFileSync(require.resolve('@octokit/openapi-types/types.d.ts'), 'utf8');
const ajv = new Ajv({ strict: false });
const operations = new Map();

/** The type at a path such as `operations`, `checks/create`. Only that part is parsed: the whole file takes seconds. */
function typeAt(section, ...names) {
  let start = description.indexOf(`export interface ${section} {`);
  for (const [depth, name] of names.entries()) {
    const key = `\n${'  '.repeat(depth + 1)}${/^\w+$/.test(name) ? name : `"${name}"`}:`;
    start = description.indexOf(key, start) + key.length;
    if (start < key.length) throw new Error(`GitHub's description has no ${names.join(' ')}.`);
  }
  const end = description.indexOf(`\n${'  '.repeat(names.length)}};`, start);
  return ts.createSourceFile('part.ts', `type Part = ${description.slice(start, end)} };`, ts.ScriptTarget.Latest)
    .statements[0].type;
}

/** Follows a reference such as `components["schemas"]["app-permissions"]`. */
function referred(type, ...names) {
  if (!ts.isIndexedAccessTypeNode(type)) return typeAt(type.typeName.text, ...names);
  return referred(type.objectType, type.indexType.literal.text, ...names);
}

const memberOf = (type, ...names) =>
  names.reduce((outer, name) => outer?.members.find((member) => member.name?.text === name)?.type, type);

const PRIMITIVES = {
  [ts.SyntaxKind.StringKeyword]: 'string',
  [ts.SyntaxKind.NumberKeyword]: 'number',
  [ts.SyntaxKind.BooleanKeyword]: 'boolean',
};

/** Objects are closed: GitHub would ignore a misspelt member, and a test should not. */
function schemaOf(type) {
  if (type.kind in PRIMITIVES) return { type: PRIMITIVES[type.kind] };
  if (ts.isLiteralTypeNode(type)) return { const: type.literal.text ?? null };
  if (ts.isUnionTypeNode(type)) return { anyOf: type.types.map(schemaOf) };
  if (ts.isArrayTypeNode(type)) return { type: 'array', items: schemaOf(type.elementType) };
  if (ts.isIndexedAccessTypeNode(type)) return schemaOf(referred(type));
  // The other parts say only which members go together, and admit any member.
  if (ts.isIntersectionTypeNode(type)) return schemaOf(type.types[0]);
  if (!ts.isTypeLiteralNode(type)) throw new Error(`No schema is known for a ${ts.SyntaxKind[type.kind]}.`);
  const members = type.members.filter(ts.isPropertySignature);
  return {
    type: 'object',
    properties: Object.fromEntries(members.map((member) => [member.name.text, schemaOf(member.type)])),
    required: members.filter((member) => !member.questionToken).map((member) => member.name.text),
    additionalProperties: false,
  };
}

function operationOf(route) {
  if (!operations.has(route)) {
    const [method, path] = route.split(' ');
    const operation = referred(memberOf(typeAt('paths', path), method.toLowerCase()));
    const body = memberOf(operation, 'requestBody', 'content', 'application/json');
    operations.set(route, {
      query: memberOf(operation, 'parameters', 'query')?.members.map((member) => member.name.text) ?? [],
      validate: ajv.compile(body ? schemaOf(body) : { type: 'object', maxProperties: 0 }),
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

const fitsButton = ({ label, description, identifier }) =>
  label.length <= 20 && description.length <= 40 && identifier.length <= 20;

/** Types cannot state lengths, so these are written out. */
function limitFault({ output, body, actions = [], description = '' }) {
  if (description.length > 140) return 'description is over 140 characters';
  if (body?.length > 65_536) return 'body is over 65536 characters';
  if (actions.length > 3 || !actions.every(fitsButton)) return 'actions are too many or too long';
  if (output === undefined) return null;
  if (!output.title) return 'output needs a title';
  if (Math.max(bytes(output.summary), bytes(output.text)) > 65_535) return 'summary or text is over 65535 bytes';
  if (output.annotations?.length > 50) return 'there are over 50 annotations';
  return output.annotations?.map(annotationFault).find(Boolean) ?? null;
}

/** Why a request for a route such as `GET /app` is invalid; null when it is valid. */
export function requestFault(route, query, body) {
  const { query: known, validate } = operationOf(route);
  const unknown = [...query.keys()].find((name) => !known.includes(name));
  if (unknown) return `unknown parameter ${unknown}`;
  return validate(body) ? limitFault(body) : ajv.errorsText(validate.errors, { dataVar: 'body' });
}
