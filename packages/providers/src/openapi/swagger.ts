import type { Json, JsonObject } from '@signalbox/conditions';
import { type ApiDocument, listIn, objectIn, textIn } from './document.ts';

const STYLES: Record<string, string> = { ssv: 'spaceDelimited', pipes: 'pipeDelimited', tsv: 'tabDelimited' };

export function swaggerServers({ schemes, host, basePath }: JsonObject): Json[] {
  const named = listIn(schemes)
    .map(textIn)
    .filter((scheme) => /^https?$/.test(scheme))
    .sort()
    .reverse();
  if (!host) return [{ url: textIn(basePath) || '/' }];
  return (named.length > 0 ? named : ['https']).map((scheme) => ({
    url: `${scheme}://${textIn(host)}${textIn(basePath)}`,
  }));
}

/** A Swagger 2 operation, whose parameters are resolved, as OpenAPI 3 would write it. */
export function fromSwagger(document: ApiDocument, operation: JsonObject, parameters: JsonObject[]): JsonObject {
  const typesOf = (key: 'consumes' | 'produces'): string[] => {
    const types = listIn(operation[key] ?? document.root[key]).map(textIn);
    return types.length > 0 ? types : ['application/json'];
  };
  const contentOf = (key: 'consumes' | 'produces', schema: Json): JsonObject =>
    Object.fromEntries(typesOf(key).map((type) => [type, { schema }]));
  const body = parameters.find((one) => one.in === 'body');
  const fields = parameters.filter((one) => one.in === 'formData');
  const responses = Object.entries(objectIn(operation.responses)).filter(([status]) => /^(2|default)/.test(status));
  return {
    ...operation,
    parameters: parameters
      .filter((one) => one !== body && !fields.includes(one))
      .map((one) => ({ ...one, ...styleOf(one), schema: one })),
    requestBody: body
      ? { ...body, content: contentOf('consumes', body.schema ?? {}) }
      : fields.length > 0 && formOf(fields, typesOf('consumes')),
    responses: Object.fromEntries(
      responses.map(([status, given]) => {
        const { schema, ...response } = objectIn(document.target(textIn(objectIn(given).$ref)) ?? given);
        return [status, schema ? { ...response, content: contentOf('produces', schema) } : response];
      }),
    ),
  };
}

function styleOf({ collectionFormat }: JsonObject): JsonObject {
  const style = STYLES[textIn(collectionFormat)];
  return { explode: collectionFormat === 'multi', ...(style && { style }) };
}

function formOf(fields: JsonObject[], consumes: string[]): JsonObject {
  const FORM = 'application/x-www-form-urlencoded';
  const isInParts =
    fields.some(({ type }) => type === 'file') ||
    (consumes.includes('multipart/form-data') && !consumes.includes(FORM));
  const byName = (value: (field: JsonObject) => Json): JsonObject =>
    Object.fromEntries(fields.map((field) => [textIn(field.name), value(field)]));
  const required = fields.filter((field) => field.required === true).map(({ name }) => textIn(name));
  const schema = { type: 'object', properties: byName((field) => field), required };
  return {
    required: required.length > 0,
    content: { [isInParts ? 'multipart/form-data' : FORM]: { schema, encoding: byName(styleOf) } },
  };
}
