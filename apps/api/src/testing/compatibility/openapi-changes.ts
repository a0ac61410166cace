import { breakingChanges, type Schema } from './breaking-changes.ts';

interface Body {
  required?: boolean;
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
}

export function breakingChangesOfApi(before: OpenApi, after: OpenApi): string[] {
  const operations = operationsOf(after);
  return [...operationsOf(before)].flatMap(([name, old]) => {
    const now = operations.get(name);
    if (!now) return [`${name} is gone`];
    return [
      ...breakingChanges(requestOf(old), requestOf(now), 'takes', `${name}: request`),
      ...breakingChanges(answersOf(old), answersOf(now), 'gives', `${name}: answer`),
    ];
  });
}

/** A caller never sees what a path's parameters are named. */
function operationsOf({ paths }: OpenApi): Map<string, Operation> {
  return new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]): [string, Operation] => [
        `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`,
        operation,
      ]),
    ),
  );
}

function requestOf({ security = [], parameters = [], requestBody }: Operation): Schema {
  const keys = security.flatMap(Object.keys);
  const parts = [
    { name: 'key', required: keys.length > 0, schema: keys.length > 0 ? { enum: keys } : {} },
    { name: 'body', required: requestBody?.required, schema: schemaOf(requestBody) },
    ...parameters.filter((parameter) => parameter.in !== 'path'),
  ];
  return {
    properties: Object.fromEntries(parts.map(({ name, schema }) => [name, schema])),
    required: parts.filter(({ required }) => required).map(({ name }) => name),
  };
}

function answersOf({ responses }: Operation): Schema {
  return {
    properties: Object.fromEntries(Object.entries(responses).map(([status, body]) => [status, schemaOf(body)])),
  };
}

function schemaOf(body: Body | undefined): Schema {
  return body?.content?.['application/json']?.schema ?? {};
}
