import { isObject, type Json, type JsonObject, parseJsonOrThrow } from '@signalbox/conditions';
import type { CatalogueTool } from '@signalbox/contracts/tools';
import type { Flow } from '@signalbox/graph';
import { argumentOf } from '../../api/argument-schema.ts';

/** A request that is being typed. */
export interface Sample {
  request: JsonObject;
  argumentsText: string;
  /** Why that text can't be read. The request then holds the last arguments that could. */
  fault?: string;
}

const MOST_LEVELS = 4;

export function sampleOf(given: JsonObject = {}): Sample {
  const request = { tool: '', server: '', agent: { slug: '', name: '' }, args: {}, ...given };
  return { request, argumentsText: JSON.stringify(request.args, null, 2) };
}

export function firstSampleOf(policy: Flow): Sample {
  return sampleOf(policy.tests?.[0]?.input);
}

export function withArguments({ request }: Sample, argumentsText: string): Sample {
  try {
    const args = parseJsonOrThrow(argumentsText.trim() || '{}');
    if (isObject(args)) return { request: { ...request, args }, argumentsText };
    return { request, argumentsText, fault: 'The arguments must be an object, such as {"amount": 10}' };
  } catch (error) {
    return { request, argumentsText, fault: (error as SyntaxError).message };
  }
}

/** A call of the tool by the same agent, with a value for every argument in its schema. */
export function sampleFor({ name, server, inputSchema }: CatalogueTool, { request }: Sample): Sample {
  const args = exampleOf(inputSchema, inputSchema, MOST_LEVELS);
  return sampleOf({
    ...request,
    tool: server?.tool ?? name,
    server: server?.slug ?? '',
    args: isObject(args) ? args : {},
  });
}

const BLANKS = new Map<string | undefined, Json>([
  ['number', 0],
  ['integer', 0],
  ['boolean', false],
  ['array', []],
  ['object', {}],
]);

function exampleOf(part: unknown, root: unknown, levels: number): Json {
  const { type, choices, default: usual, properties } = argumentOf(part, root);
  if (properties.length === 0 || levels === 0) return usual ?? choices?.[0] ?? BLANKS.get(type) ?? '';
  return Object.fromEntries(properties.map(([name, member]) => [name, exampleOf(member, root, levels - 1)]));
}
