// The part of OpenAPI that the server's document uses.

export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

interface Body {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  method: string;
  path: string;
  summary?: string;
  description?: string;
  tags: string[];
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Omit<Operation, 'method' | 'path'>>>;
}

export interface FieldRow {
  name: string;
  type: string;
  required: boolean;
  description?: string;
}

export function operationsOf({ paths }: OpenApi): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
}

export function typeOf(schema: Schema): string {
  const choices = schema.enum?.map((value) => JSON.stringify(value)) ?? (schema.anyOf ?? schema.oneOf)?.map(typeOf);
  if (choices) return [...new Set(choices)].join(' | ');
  return [schema.type ?? 'any'].flat().join(' | ');
}

export function fieldsOfBody(body: Body | undefined): FieldRow[] {
  return fieldsOf(body?.content?.['application/json']?.schema ?? {}, '');
}

/** Nested fields are listed flat, by dotted names. */
function fieldsOf(schema: Schema, path: string): FieldRow[] {
  if (schema.items) return fieldsOf(schema.items, `${path}[]`);
  if (schema.anyOf?.[0]) return fieldsOf(schema.anyOf[0], path);
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    const name = path ? `${path}.${key}` : key;
    const required = schema.required?.includes(key) ?? false;
    return [{ name, type: typeOf(field), required, description: field.description }, ...fieldsOf(field, name)];
  });
}
