import type {
  ChatCompletionContentPart,
  ChatCompletionMessageParam,
  ChatCompletionTool,
} from 'openai/resources/chat/completions';
import type {
  FunctionTool,
  ResponseCreateParamsStreaming,
  ResponseFormatTextConfig,
  ResponseFunctionToolCall,
  ResponseInputContent,
  ResponseInputItem,
} from 'openai/resources/responses/responses';
import { CallProblem } from '../../problem.ts';
import type { EchoedMessage } from '../echoes.ts';
import type { ModelRequest } from '../request.ts';

/** The API refuses a lower `max_output_tokens`. */
const FEWEST_TOKENS = 16;

/** The request as the Responses API takes it. OpenAI stores nothing, so each request holds the whole exchange. */
export function responsesRequestOf(request: ModelRequest): ResponseCreateParamsStreaming {
  const { model, messages, tools, response_format, temperature, max_tokens, reasoning_effort, include } = request;
  return {
    model,
    // JSON mode looks for the word "JSON" in the input, and not in `instructions`.
    input: messages.flatMap(itemsOf),
    stream: true,
    store: false,
    include,
    temperature,
    ...(tools && { tools: tools.flatMap(functionOf) }),
    ...(response_format && { text: { format: formatOf(response_format) } }),
    ...(max_tokens && { max_output_tokens: Math.max(max_tokens, FEWEST_TOKENS) }),
    ...(reasoning_effort && { reasoning: { effort: reasoning_effort } }),
  };
}

/** Here functions are strict unless told otherwise, which would make every optional argument a required one. */
function functionOf(tool: ChatCompletionTool): FunctionTool[] {
  if (tool.type !== 'function') return [];
  const { name, description, parameters = null } = tool.function;
  return [{ type: 'function', name, description, parameters, strict: false }];
}

function formatOf(format: NonNullable<ModelRequest['response_format']>): ResponseFormatTextConfig {
  return format.type === 'json_schema' ? { type: 'json_schema', schema: {}, ...format.json_schema } : format;
}

function itemsOf(message: ChatCompletionMessageParam): ResponseInputItem[] {
  if (message.role === 'assistant') return turnOf(message);
  const { content } = message;
  const parts = typeof content === 'string' ? content : (content ?? []).map(partOf);
  if (message.role === 'tool') return [{ type: 'function_call_output', call_id: message.tool_call_id, output: parts }];
  return [{ role: message.role === 'user' ? 'user' : 'system', content: parts }];
}

function partOf(part: ChatCompletionContentPart): ResponseInputContent {
  if (part.type === 'text') return { type: 'input_text', text: part.text };
  if (part.type === 'image_url') return { type: 'input_image', image_url: part.image_url.url, detail: 'auto' };
  if (part.type === 'file') return { type: 'input_file', ...part.file };
  throw new CallProblem("OpenAI's Responses API takes no audio. Use another provider's model.");
}

/** The model's own items go back in their order, but for calls that were not made, which would have no output. */
function turnOf({ content, tool_calls = [], items = [] }: EchoedMessage): ResponseInputItem[] {
  const calls = new Map<string, ResponseFunctionToolCall>();
  for (const call of tool_calls) {
    if (call.type === 'function') calls.set(call.id, { type: 'function_call', call_id: call.id, ...call.function });
  }
  const text = typeof content === 'string' ? content : '';
  const firstMessage = items.find(({ type }) => type === 'message');
  const turn: object[] = text && !firstMessage ? [{ role: 'assistant', content: text }] : [];
  // Reasoning is refused without the item that it led to.
  let reasoning: object[] = [];
  for (const item of items) {
    if (item.type === 'reasoning') {
      reasoning.push(item);
      continue;
    }
    const call = calls.get(String(item.call_id));
    if (call) turn.push(...reasoning, { ...item, ...call });
    else if (item === firstMessage && text) {
      const said = [{ type: 'output_text', text, annotations: [] }];
      turn.push(...reasoning, { ...item, role: 'assistant', status: 'completed', content: said });
    }
    calls.delete(String(item.call_id));
    reasoning = [];
  }
  return [...(turn as ResponseInputItem[]), ...calls.values()];
}
