import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { JsonObject } from '@signalbox/conditions';
import { listen, type Recording, send } from './http-server.ts';

interface Item {
  type?: string;
  id?: string;
  role?: string;
  call_id?: string;
  encrypted_content?: string;
  content?: string | { type: string }[];
}

export interface ResponsesRequest {
  model: string;
  input: Item[];
  tools?: JsonObject[];
  include?: string[];
  text?: { format: { type: string; name?: string } };
  temperature?: number;
  max_output_tokens?: number;
  reasoning?: { effort: string };
}

export interface ResponsesReply {
  commentary?: string;
  text?: string;
  refusal?: string;
  calls?: { name: string; args?: JsonObject }[];
  /** The last event, in place of `response.completed`. With `null` there is none. */
  last?: { type: string; response?: object } | null;
}

const PARAMETERS = [
  'model',
  'input',
  'tools',
  'include',
  'text',
  'temperature',
  'max_output_tokens',
  'reasoning',
  'stream',
  'store',
];
const reasons = ({ model }: ResponsesRequest): boolean => !model.includes('4.1');
/** Only the key that got it opens it. */
const sealed = (id: string | undefined, key: string): string => Buffer.from(`${id} ${key}`).toString('base64');

/** OpenAI's Responses API with nothing stored. Every model reasons, but one with `4.1` in its name. */
export async function startResponsesServer(
  respond: (request: ResponsesRequest) => ResponsesReply,
): Promise<Recording<ResponsesRequest> & { refusals: string[] }> {
  const requests: ResponsesRequest[] = [];
  const refusals: string[] = [];
  const server = await listen(async (incoming, response) => {
    if (incoming.url !== '/v1/responses') return send(response, { status: 404 });
    const request = (await json(incoming)) as ResponsesRequest;
    const key = incoming.headers.authorization ?? '';
    requests.push(request);
    const message =
      faultOfParameters(request) ??
      request.input.map((_, place) => faultOfItem(request.input, place, key)).find(Boolean);
    if (!message) return stream(response, request, respond(request), `${requests.length}`, key);
    refusals.push(message);
    send(response, {
      status: 400,
      body: { error: { message, type: 'invalid_request_error', param: null, code: null } },
    });
  });
  return { ...server, url: `${server.url}/v1`, requests, refusals };
}

function faultOfParameters(request: ResponsesRequest): string | undefined {
  const { tools = [], input, include, text, temperature, reasoning, max_output_tokens = 16 } = request;
  const unknown = Object.keys(request).find((name) => !PARAMETERS.includes(name));
  if (unknown) return `Unknown parameter: '${unknown}'.`;
  if (tools.some(({ name }) => !name)) return "Missing required parameter: 'tools[0].name'.";
  if (text?.format.type === 'json_schema' && !text.format.name)
    return "Missing required parameter: 'text.format.name'.";
  if (text?.format.type === 'json_object' && !/json/i.test(JSON.stringify(input))) {
    return "Response input messages must contain the word 'json' in some form to use 'text.format' of type 'json_object'.";
  }
  if (max_output_tokens < 16) return "Invalid 'max_output_tokens': integer below minimum value.";
  if (reasons(request)) {
    const isRefused = temperature !== undefined && reasoning?.effort !== 'none';
    return isRefused ? "Unsupported parameter: 'temperature' is not supported with this model." : undefined;
  }
  if (include) return 'Encrypted content is not supported with this model.';
  return reasoning && "Unsupported parameter: 'reasoning.effort' is not supported with this model.";
}

function faultOfItem(input: Item[], place: number, key: string): string | undefined {
  const { type, id, role, call_id, encrypted_content, content, ...rest } = input[place] as Item;
  const has = (wanted: string): boolean => input.some((item) => item.type === wanted && item.call_id === call_id);
  const turn = id?.split('_')[1];
  const unknown = ['tool_calls', 'reasoning_content', 'extra_content', 'from', 'items'].find((name) => name in rest);
  if (unknown) return `Unknown parameter: 'input[${place}].${unknown}'.`;
  if (type === 'function_call' && !has('function_call_output'))
    return `No tool output found for function call ${call_id}.`;
  if (type === 'function_call_output' && !has('function_call'))
    return `No tool call found for function call output with call_id ${call_id}.`;
  if (type === 'reasoning') {
    if (!encrypted_content)
      return `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false.`;
    if (encrypted_content !== sealed(id, key)) return `The encrypted content for item ${id} could not be verified.`;
    if (!input[place + 1]?.id?.endsWith(`_${turn}_1`))
      return `Item '${id}' of type 'reasoning' was provided without its required following item.`;
  }
  const prefix = role === 'assistant' ? 'output_' : 'input_';
  const misfit = Array.isArray(content) && content.find((part) => !part.type.startsWith(prefix));
  return misfit ? `Invalid value: '${misfit.type}'.` : undefined;
}

function stream(
  response: ServerResponse,
  request: ResponsesRequest,
  reply: ResponsesReply,
  turn: string,
  key: string,
): void {
  const emit = (event: { type: string } & Record<string, unknown>): void =>
    void response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  let output_index = 0;
  const add = (prefix: string, item: object, kind: string, deltas: string[], whole: (id: string) => object): void => {
    const id = `${prefix}_${turn}_${output_index}`;
    emit({ type: 'response.output_item.added', output_index, item: { id, ...item } });
    for (const delta of deltas) emit({ type: `response.${kind}.delta`, output_index, item_id: id, delta });
    emit({ type: 'response.output_item.done', output_index: output_index++, item: { id, ...item, ...whole(id) } });
  };
  const say = (text: string, phase: string): void =>
    add('msg', { type: 'message', role: 'assistant', phase }, 'output_text', text.match(/\S+\s*/g) ?? [], () => ({
      content: [{ type: 'output_text', text }],
    }));

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  emit({ type: 'response.created', response: { status: 'in_progress' } });
  if (reasons(request))
    add('rs', { type: 'reasoning', summary: [] }, '', [], (id) => ({ encrypted_content: sealed(id, key) }));
  if (reply.commentary) say(reply.commentary, 'commentary');
  if (reply.text) say(reply.text, 'final_answer');
  if (reply.refusal) add('msg', { type: 'message', role: 'assistant' }, 'refusal', [reply.refusal], () => ({}));
  for (const { name, args = {} } of reply.calls ?? []) {
    const written = JSON.stringify(args);
    const call = { type: 'function_call', name, call_id: `call_${turn}_${output_index}`, arguments: '' };
    add('fc', call, 'function_call_arguments', [written.slice(0, 1), written.slice(1)], () => ({ arguments: written }));
  }
  const { last = { type: 'response.completed' } } = reply;
  const usage = { input_tokens: 100, input_tokens_details: { cached_tokens: 64 }, output_tokens: 20 };
  if (last) emit({ ...last, response: { model: `${request.model}-2026-01-01`, usage, ...last.response } });
  response.end();
}
