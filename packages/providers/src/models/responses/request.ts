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

/** OpenAI refuses reasoning without the items that it led to, so a turn goes back as it was given, or with no reasoning. */
function turnOf({ content, tool_calls = [], items = [] }: EchoedMessage): ResponseInputItem[] {
  const text = typeof content === 'string' ? content : '';
  const calls = tool_calls.flatMap((call): ResponseFunctionToolCall[] =>
    call.type === 'function' ? [{ type: 'function_call', call_id: call.id, ...call.function }] : [],
  );
  const said: ResponseInputItem[] = text ? [{ role: 'assistant', content: text }] : [];
  const count = (type: string): number => items.filter((item) => item.type === type).length;
  // A hand-off that was asked for beside tools is not among the calls.
  const isWhole = count('function_call') === calls.length && count('message') <= said.length;
  if (!isWhole || items.at(-1)?.type === 'reasoning') return [...said, ...calls];
  const given = items.map((item) => {
    if (item.type === 'function_call') return { ...item, ...calls.shift() };
    if (item.type !== 'message') return item;
    return {
      ...item,
      role: 'assistant',
      status: 'completed',
      content: [{ type: 'output_text', text, annotations: [] }],
    };
  });
  return [...(count('message') === 0 ? said : []), ...(given as ResponseInputItem[])];
}
