import { type Answer, asksModel, type Call, type CallOf, type EventOf, type ModelMessage } from '@signalbox/engine';
import { parseModelName } from '@signalbox/graph';
import { type PresetName, presetNameOf } from '@signalbox/providers/models/presets';
import type { ModelServer } from '@signalbox/providers/models/server';
import type { SpanFacts } from './span.ts';

type Answered = EventOf<'call-answered'>;

export type TracedServer = Pick<ModelServer, 'name' | 'preset' | 'baseUrl' | 'defaultModel'> & { isDefault: boolean };

/** The conventions' own names for the services that they know. */
const WELL_KNOWN: Partial<Record<PresetName, string>> = {
  openai: 'openai',
  azure: 'azure.ai.openai',
  anthropic: 'anthropic',
  gemini: 'gcp.gemini',
};

/** A call in the words of OpenTelemetry's GenAI conventions. With no answer it was cut short. */
export function callFacts(call: Call, answered: Answered | undefined, servers: TracedServer[]): SpanFacts {
  const facts = call.kind === 'tool' ? toolFacts(call, answered?.answer) : modelFacts(call, answered, servers);
  if (!answered) return { ...facts, error: { type: 'unanswered' } };
  const { answer } = answered;
  if (!('error' in answer)) return facts;
  return { ...facts, error: { type: String(answer.status ?? '_OTHER'), message: answer.error } };
}

/** The other kinds of call are all that their step does, so its span tells of them. */
export function hasSpan(call: Call): boolean {
  return call.kind === 'tool' || asksModel(call);
}

function toolFacts({ id, tool, args }: CallOf<'tool'>, answer: Answer | undefined): SpanFacts {
  return {
    name: `execute_tool ${tool}`,
    attributes: { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': tool, 'gen_ai.tool.call.id': id },
    content: {
      'gen_ai.tool.call.arguments': args,
      'gen_ai.tool.call.result': answer && 'result' in answer ? answer.result : undefined,
    },
  };
}

function modelFacts(call: Call, answered: Answered | undefined, servers: TracedServer[]): SpanFacts {
  const { usage, cost, fallback, answer } = answered ?? {};
  const named = parseModelName(fallback?.model ?? ('model' in call ? call.model : undefined));
  // A call that failed has no usage to say whom it asked.
  const provider = usage?.provider ?? named.provider ?? servers.find(({ isDefault }) => isDefault)?.name;
  const server = servers.find(({ name }) => name === provider);
  const model = usage?.requested ?? usage?.model ?? (named.model || server?.defaultModel || undefined);
  const agent = call.kind === 'agent' ? call : undefined;
  return {
    name: model ? `chat ${model}` : 'chat',
    isClient: true,
    attributes: {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': (server && WELL_KNOWN[presetNameOf(server)]) ?? provider ?? 'default',
      'gen_ai.request.model': model,
      'gen_ai.request.temperature': agent?.settings?.temperature,
      'gen_ai.request.max_tokens': agent?.settings?.maxTokens,
      'gen_ai.response.model': usage?.model,
      'gen_ai.usage.input_tokens': usage?.inputTokens,
      'gen_ai.usage.cache_read.input_tokens': usage?.cachedInputTokens,
      'gen_ai.usage.output_tokens': usage?.outputTokens,
      'signalbox.provider': provider,
      'signalbox.call.kind': call.kind,
      'signalbox.cost_usd': cost ?? undefined,
    },
    content: {
      'gen_ai.system_instructions': agent && [textPart(agent.system)],
      'gen_ai.input.messages': agent?.messages.map(inputMessage),
      'gen_ai.output.messages': answer && !('error' in answer) ? [outputMessage(answer)] : undefined,
    },
  };
}

function inputMessage(message: ModelMessage): object {
  const { role } = message;
  if (role === 'tool') {
    return { role, parts: [{ type: 'tool_call_response', id: message.toolUseId, response: message.text }] };
  }
  return { role, parts: partsOf(message) };
}

/** An answer that is neither words nor tool uses, such as a verdict, is given as JSON. */
function outputMessage(answer: Answer): object {
  const said = 'text' in answer || 'toolUses' in answer ? answer : { text: JSON.stringify(answer) };
  return { role: 'assistant', parts: partsOf(said), finish_reason: 'toolUses' in answer ? 'tool_call' : 'stop' };
}

function partsOf({ text, toolUses = [] }: Partial<Omit<ModelMessage & { role: 'assistant' }, 'role'>>): object[] {
  return [
    ...(text ? [textPart(text)] : []),
    ...toolUses.map(({ id, tool, args }) => ({ type: 'tool_call', id, name: tool, arguments: args })),
  ];
}

function textPart(content: string): object {
  return { type: 'text', content };
}
