import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { JsonObject } from '@signalbox/conditions';
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import { listen, type Recording, send } from './http-server.ts';

type Body = ChatCompletionCreateParamsStreaming;

export interface ModelRequest {
  kind: 'agent' | 'judge' | 'choice' | 'extract';
  model: string;
  system: string;
  /** The latest message, and who sent it. For a judge, choice or extract it is the material, as JSON. */
  last: string;
  lastRole: string;
  /** On offer: `payments_check` for the tool `payments.check`, `transfer_to_<step>`, `report_done` and so on. */
  functions: string[];
  /** A judge's. */
  questions: string[];
  headers: IncomingHttpHeaders;
  body: Body;
}

interface Streamed {
  /** Sent as they are, before the text. */
  deltas?: object[];
  text?: string;
  /** Arguments given as text are sent as they are. */
  calls?: { name: string; args?: JsonObject | string }[];
  refusal?: string;
  /** `cut` drops the connection after the text, `stall` goes silent, `unfinished` ends with no finish reason. Any other is the finish reason. */
  ending?: string;
  promptTokens?: number;
}

export type ModelReply =
  | string
  | Streamed
  | { answers: boolean[] }
  | { choice: string | null }
  | { values: JsonObject }
  | {
      status: number;
      message?: string;
      code?: string;
      type?: string;
      headers?: Record<string, string>;
      body?: unknown;
    };

export const TEST_MODELS = ['main-model', 'small-model'];

/** An OpenAI-compatible server. Its `url` is the base URL. */
export async function startModelServer(
  respond: (request: ModelRequest) => ModelReply | Promise<ModelReply>,
): Promise<Recording<ModelRequest>> {
  const requests: ModelRequest[] = [];
  const server = await listen(async (incoming, response) => {
    if (incoming.url === '/v1/models') {
      return send(response, { body: { object: 'list', data: TEST_MODELS.map((id) => ({ id, object: 'model' })) } });
    }
    if (incoming.url !== '/v1/chat/completions') return send(response, { status: 404 });
    const request = requestOf((await json(incoming)) as Body, incoming.headers);
    requests.push(request);
    const reply = await respond(request);
    if (typeof reply === 'string' || !('status' in reply)) return stream(response, request, streamedOf(reply));
    const { status, headers, message = 'Scripted failure', code = null, type = 'error', body } = reply;
    send(response, { status, headers, body: body ?? { error: { message, type, param: null, code } } });
  });
  return { ...server, url: `${server.url}/v1`, requests };
}

function requestOf(body: Body, headers: IncomingHttpHeaders): ModelRequest {
  const format = body.response_format;
  const kind = format?.type === 'json_schema' ? (format.json_schema.name as ModelRequest['kind']) : 'agent';
  const last = String(body.messages.at(-1)?.content);
  const questions: { question: string }[] = kind === 'judge' ? JSON.parse(last).questions : [];
  return {
    kind,
    model: body.model,
    system: String(body.messages[0]?.content),
    last,
    lastRole: body.messages.at(-1)?.role ?? '',
    functions: (body.tools ?? []).flatMap((tool) => (tool.type === 'function' ? [tool.function.name] : [])),
    questions: questions.map(({ question }) => question),
    headers,
    body,
  };
}

function streamedOf(reply: Exclude<ModelReply, { status: number }>): Streamed {
  if (typeof reply === 'string') return { text: reply };
  const why = 'The test server says so.';
  if ('answers' in reply) {
    return { text: JSON.stringify(Object.fromEntries(reply.answers.map((yes, at) => [`q${at + 1}`, { why, yes }]))) };
  }
  if ('choice' in reply) return { text: JSON.stringify({ why, choice: reply.choice }) };
  return 'values' in reply ? { text: JSON.stringify(reply.values) } : reply;
}

function stream(response: ServerResponse, request: ModelRequest, reply: Streamed): void {
  const { deltas = [], text = '', calls = [], refusal, ending, promptTokens = 10 } = reply;
  const chunk = (rest: object): void => {
    const data = { id: 'chatcmpl-test', object: 'chat.completion.chunk', created: 0, model: request.model, ...rest };
    response.write(`data: ${JSON.stringify(data)}\n\n`);
  };
  const delta = (delta: object, finish_reason: string | null = null): void =>
    chunk({ choices: [{ index: 0, delta, finish_reason }] });
  const words = text.match(/\s*\S+\s*/g) ?? [];

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  delta({ role: 'assistant', content: '', refusal });
  for (const each of deltas) delta(each);
  for (const content of words) delta({ content });
  for (const [index, { name, args = {} }] of calls.entries()) {
    const id = `call_${request.body.messages.length}_${index}`;
    const written = typeof args === 'string' ? args : JSON.stringify(args);
    delta({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: written.slice(0, 3) } }] });
    delta({ tool_calls: [{ index, function: { arguments: written.slice(3) } }] });
  }
  if (ending === 'stall') return;
  if (ending === 'cut') return void response.write('\n', () => response.destroy());
  if (ending === 'unfinished') return void response.end();
  delta({}, ending ?? (calls.length > 0 ? 'tool_calls' : 'stop'));
  chunk({ choices: [], usage: { prompt_tokens: promptTokens, completion_tokens: words.length + calls.length } });
  response.end('data: [DONE]\n\n');
}
