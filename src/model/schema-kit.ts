// Builders for `*.schema.ts` files. Only the build runs them; at run time only their types are used. No schema uses
// anyOf or oneOf, which report a mistake once for every branch.
import { type Static, type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import type { Json } from './json.js';

/** An object with these members and no others. */
export const closed = <P extends TProperties>(members: P, keywords: object = {}) =>
  Type.Object(members, { additionalProperties: false, ...keywords });

/** Exactly one of these values. */
export const choice = <const V extends readonly (string | number)[]>(values: V, keywords: object = {}) =>
  Type.Unsafe<V[number]>({ enum: values, ...keywords });

export const filled = (keywords: object = {}) => Type.String({ minLength: 1, ...keywords });

export const anyJson = () => Type.Unsafe<Json>({});

/** An object whose members have any names and all fit one schema. */
export const dictionary = <S extends TSchema>(member: S, keywords: object = {}) =>
  Type.Unsafe<Record<string, Static<S>>>({ type: 'object', additionalProperties: member, ...keywords });

export function nullable<S extends TSchema>(schema: S) {
  if (Array.isArray(schema.enum)) return Type.Unsafe<Static<S> | null>({ ...schema, enum: [...schema.enum, null] });
  if (schema.type === undefined || 'const' in schema) {
    return Type.Unsafe<Static<S> | null>({ if: { type: 'null' }, else: schema });
  }
  return Type.Unsafe<Static<S> | null>({ ...schema, type: [schema.type, 'null'].flat() });
}

/** A member that may be absent, where null means the same as absent. */
export const optional = <S extends TSchema>(schema: S) => Type.Optional(nullable(schema));

/** Applies `consequence` to values that fit `condition`. */
export const when = (condition: object, consequence: object): object => ({
  if: condition,
  // biome-ignore lint/suspicious/noThenProperty: `then` is the JSON Schema keyword.
  then: consequence,
});

/** Applies `consequence` to objects whose `member` has one of these values. */
export const whenMember = (member: string, values: readonly Json[], consequence: object): object =>
  when({ type: 'object', required: [member], properties: { [member]: { enum: values } } }, consequence);

/** One of several schemas that differ in JSON type, such as a path or an object. */
export const either = <const S extends readonly TSchema[]>(...branches: S) =>
  Type.Unsafe<Static<S[number]>>({
    type: branches.flatMap((branch) => branch.type),
    allOf: branches.map((branch) => when({ type: branch.type }, branch)),
  });

/** One of several objects, told apart by the member `tag`, which is a literal or a `choice` in each. */
export function tagged<const S extends readonly TObject[]>(tag: string, branches: S) {
  const tagsOf = (branch: TObject): Json[] => branch.properties[tag]?.enum ?? [branch.properties[tag]?.const];
  return Type.Unsafe<Static<S[number]>>({
    type: 'object',
    required: [tag],
    properties: { [tag]: { enum: branches.flatMap(tagsOf) } },
    allOf: branches.map((branch) => whenMember(tag, tagsOf(branch), branch)),
  });
}

/** What a `NAME.schema.ts` file exports as `schemas`. */
export interface SchemaExports {
  /** Each becomes a precompiled function of this name in `NAME.generated.cjs`, beside the file. */
  validators?: Record<string, TSchema>;
  /** Each is published as `dist/schemas/<key>.schema.json`. */
  published?: Record<string, TSchema>;
}
