import { randomUUID } from 'node:crypto';
import { type JsonObject, kindOf } from '@signalbox/conditions';
import { totalCost } from '@signalbox/engine';
import type { PriceOf, RecordedTool, World } from '@signalbox/engine/evaluations';
import { KNOWLEDGE_TOOL, parseModelName, type Variables } from '@signalbox/graph';
import { answerCall, idempotencyKeyOf, type Providers } from '@signalbox/providers/answer';
import { modelServersIn, providersFromEnvironment } from '@signalbox/providers/environment';
import { MemoryFiles } from '@signalbox/providers/files/memory-files';
import type { Meter } from '@signalbox/providers/models/meter';
import { DEFAULT_MODEL, MAIN_PROVIDER } from '@signalbox/providers/models/server';
import { CallProblem } from '@signalbox/providers/problem';
import type { Tool } from '@signalbox/providers/tools/tool';
import type { GivenPrice } from './eval-options.ts';
import { runCode } from './run-code.ts';

const JSON_TYPES = {
  text: 'string',
  list: 'array',
  null: 'string',
  number: 'number',
  boolean: 'boolean',
  object: 'object',
};

export function pricesFrom(given: GivenPrice[]): PriceOf {
  const inFull = (name: string | undefined): string => {
    const { provider = MAIN_PROVIDER, model } = parseModelName(name);
    const server = modelServersIn(process.env).find((each) => each.name === provider);
    return `${provider}::${model || server?.defaultModel || DEFAULT_MODEL}`;
  };
  return (name) => given.findLast(({ model }) => inFull(model) === inFull(name));
}

/** Gives each row a world of its own, with the models and tools that the environment names. */
export function worldsFrom(priceOf: PriceOf, recorded: RecordedTool[], env?: Variables): () => World {
  const providers = withStandInTools(providersFromEnvironment(process.env), recorded);
  const meter: Meter = async ({ provider, model }) => {
    const price = await priceOf(`${provider}::${model}`);
    return async ({ inputTokens, outputTokens, isEstimate }) =>
      price && !isEstimate ? totalCost([(inputTokens * price.input + outputTokens * price.output) / 1e6]) : null;
  };
  return () => {
    const [runId, files] = [randomUUID(), new MemoryFiles()];
    return {
      ask: (call) => answerCall(call, providers, { meter, files, idempotencyKey: idempotencyKeyOf(runId, call) }),
      runCode,
      now: Date.now,
      env,
    };
  };
}

/** Nothing for a tool that only a server has. */
export function findOwnTool(name: string): Promise<Tool | undefined> {
  return providersFromEnvironment(process.env)
    .findTool(name)
    .catch((error: unknown) => (error instanceof CallProblem ? undefined : Promise.reject(error)));
}

/** An agent must be offered its tools to ask for them. Of a server's, only the name and recorded arguments are known. */
function withStandInTools(providers: Providers, recorded: RecordedTool[]): Providers {
  const standIn = (name: string, usual: JsonObject = {}): Tool => {
    const calls = [usual, ...recorded.filter(({ tool }) => tool === name).map(({ args = {} }) => args)];
    const args = calls.flatMap((each) => Object.entries(each));
    const properties = args.map(([key, value]) => {
      const type = JSON_TYPES[kindOf(value)];
      return [key, type === 'array' ? { type, items: {} } : { type }];
    });
    return {
      ...{ name, title: name, description: name },
      inputSchema: { type: 'object', properties: Object.fromEntries(properties) },
      isSafeToRepeat: () => false,
      call: () => Promise.reject(new CallProblem(`The tool "${name}" is not connected on the command line.`)),
    };
  };
  return {
    ...providers,
    findTool: async (name) => (await findOwnTool(name)) ?? standIn(name),
    knowledgeTool: async () => standIn(KNOWLEDGE_TOOL, { query: '' }),
  };
}
