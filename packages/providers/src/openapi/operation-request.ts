import { isObject, type Json, type JsonObject, KIND_WORDS, kindOf, textOf } from '@signalbox/conditions';
import { isFileRef, isFileValue } from '@signalbox/graph';
import { noSuchFile } from '../files/run-files.ts';
import { CallProblem } from '../problem.ts';
import { listIn, objectIn, textIn } from './document.ts';
import type { Operation, Parameter, RequestBody } from './operation.ts';
import { asPairs, inPlace } from './styles.ts';

const AS_JSON = { style: 'json', explode: false };

/** An operation's arguments as those of the HTTP tool. */
export function requestOf(operation: Operation, baseUrl: string, args: JsonObject): JsonObject {
  checkArguments(operation, args);
  const given = (where: Parameter['in']): (Parameter & { value: Json })[] =>
    operation.parameters.flatMap((one) => {
      const value = Object.hasOwn(args, one.argument) ? args[one.argument] : undefined;
      return one.in === where && !isBlank(value) ? [{ ...one, value }] : [];
    });
  const pairs = (where: Parameter['in']): string[] => given(where).flatMap((one) => asPairs(one.name, one.value, one));
  // Some documents tell two operations on one path apart by a fragment or a query.
  const [path = '', ownQuery] = operation.path.replace(/#.*/, '').split('?');
  const [base = '', baseQuery] = (operation.server ?? baseUrl).split('?');
  const query = [baseQuery, ownQuery && filled(ownQuery, given('path')), ...pairs('query')].filter(Boolean).join('&');
  const sent =
    operation.body && bodyOf(operation.body, objectIn(objectIn(operation.inputSchema.properties).body), args.body);
  const headers = [
    ...given('header').map((one) => [one.name, inPlace(one.name, one.value, one, String)]),
    ['Cookie', pairs('cookie').join('; ')],
    ['Accept', operation.accept],
    ['Content-Type', sent === undefined ? undefined : operation.body?.type],
  ];
  return {
    method: operation.method,
    url: `${base.replace(/\/$/, '')}/${filled(path, given('path')).replace(/^\//, '')}${query && `?${query}`}`,
    headers: Object.fromEntries(headers.filter(([, value]) => value)),
    ...(sent !== undefined && { body: sent }),
  };
}

/** An optional placeholder with no value gives empty text, which stands for nothing here. */
function isBlank(value: Json | undefined): value is undefined | null | '' {
  return value === undefined || value === null || value === '';
}

/** A misspelt filter that was dropped would give, or change, more than was meant. */
function checkArguments({ inputSchema }: Operation, args: JsonObject): void {
  const known = Object.keys(objectIn(inputSchema.properties));
  const faults = [
    ...Object.keys(args)
      .filter((name) => !known.includes(name))
      .map((name) => `${name}: it takes no such argument${known.length > 0 ? `, only ${known.join(', ')}` : ''}`),
    ...listIn(inputSchema.required)
      .map(textIn)
      .filter((name) => !Object.hasOwn(args, name) || isBlank(args[name]))
      .map((name) => `${name}: it needs a value`),
  ];
  if (faults.length > 0) throw new CallProblem(`The arguments don't fit the tool. ${faults.join('; ')}.`);
}

function filled(template: string, parameters: (Parameter & { value: Json })[]): string {
  const segments = template.split('/').map((segment) => {
    const written = segment.replace(/\{([^{}]+)\}/g, (_, name: string) => {
      const parameter = parameters.find((one) => one.name === name);
      return parameter ? inPlace(name, parameter.value, parameter) : '';
    });
    // No escape makes these safe: URL parsers read %2e as a dot.
    if (written === segment || !/^\.{0,2}$/.test(written)) return written;
    throw new CallProblem(`"${written}" as ${segment} would change the path of the URL, so the request was not sent.`);
  });
  return segments.join('/');
}

function bodyOf({ as, styles = {} }: RequestBody, schema: JsonObject, value: Json | undefined): Json | undefined {
  if (isBlank(value)) return undefined;
  if (as === 'file') return fileIn('body', value);
  if (as === 'text') return textOf(value);
  // Text that spells out JSON had its values put in unescaped, so it is never sent as if it were data.
  const needsData = as !== 'json' || schema.type === 'object' || schema.type === 'array';
  if (needsData && (as === 'json' ? typeof value !== 'object' : !isObject(value))) {
    const wanted = schema.type === 'array' ? 'a list' : 'an object';
    throw new CallProblem(`The body must be ${wanted}, but is ${KIND_WORDS[kindOf(value)]}.`);
  }
  if (as === 'json') return JSON.stringify(value);
  const fields = Object.entries(objectIn(value)).filter(([, field]) => field !== null);
  if (as === 'parts') return Object.fromEntries(fields.flatMap(([name, field]) => partOf(name, field, schema)));
  const pairs = fields.flatMap(([name, field]) => {
    if (isFileRef(field)) throw new CallProblem(`"${name}" is a file, which this operation's form can't carry.`);
    // Slack and others declare text, and mean JSON.
    const isText = objectIn(objectIn(schema.properties)[name]).type === 'string';
    if (isText && [field].flat().some(isObject)) return asPairs(name, field, AS_JSON);
    const usual = isObject(field) ? AS_JSON : { style: 'form', explode: true };
    return asPairs(name, field, (Object.hasOwn(styles, name) && styles[name]) || usual);
  });
  return pairs.join('&');
}

function partOf(name: string, field: Json, body: JsonObject): [string, Json][] {
  const schema = objectIn(objectIn(body.properties)[name]);
  if (schema.format !== 'file' && objectIn(schema.items).format !== 'file') return [[name, field]];
  return field === '' ? [] : [[name, [field].flat().map((file) => fileIn(name, file))]];
}

function fileIn(name: string, value: Json): Json {
  if (isFileRef(value)) return value;
  throw isFileValue(value) ? noSuchFile(value) : new CallProblem(`${name} must be a file, such as {{input.document}}.`);
}
