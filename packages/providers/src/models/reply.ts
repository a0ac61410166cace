import type { JsonObject } from '@signalbox/conditions';
import type { ModelUsage } from '@signalbox/engine';
import type { ChatCompletionChunk } from 'openai/resources/chat/completions';
import { CALL_LIMITS } from '../limits.ts';
import { CallProblem, excerptOf, RetryableError } from '../problem.ts';
import type { ReplyEcho } from './echoes.ts';
import { DeclinedError } from './errors.ts';
import { type CallPiece, type FunctionCall, FunctionCalls } from './function-calls.ts';
import { ReasoningSplitter } from './reasoning-tags.ts';

/** Mistral sends content as a list of these. */
interface Block {
  type: string;
  text?: string;
  thinking?: string | Block[];
}

/** OpenAI's delta, with what other servers add to it. */
interface Delta {
  content?: string | Block[] | null;
  refusal?: string | null;
  tool_calls?: CallPiece[] | null;
  /** DeepSeek and llama.cpp. */
  reasoning_content?: string | null;
  /** Groq, Ollama, OpenRouter and vLLM. */
  reasoning?: string | null;
  /** OpenRouter's signed reasoning. */
  reasoning_details?: JsonObject[] | null;
}

const WHOLE_ENDINGS = ['stop', 'tool_calls', 'function_call', 'eos', 'eos_token', 'stop_sequence', 'end_turn'];
const LENGTH_ENDINGS = ['length', 'model_length', 'max_tokens', 'max_output_tokens'];

/** A model's reply, put together from the chunks of its stream. */
export class Reply {
  usage: ModelUsage | undefined;
  /** The server's own name for its build. */
  fingerprint: string | undefined;
  /** Of all that the model has written. */
  size = 0;
  /** It was cancelled or timed out, and the model may have worked on. */
  wasAbandoned = false;
  /** What the server wants back with this reply's calls. Groq refuses its own `reasoning`, so that is left out. */
  readonly echo: ReplyEcho = {};
  readonly #content = new ReasoningSplitter();
  readonly #calls = new FunctionCalls();
  #refusal = '';
  #ending: string | undefined;

  /** The answer, without the reasoning. */
  get text(): string {
    return this.#content.answer;
  }

  get reasoning(): string {
    return this.#content.reasoning.trim();
  }

  /** The reasoning has been told apart, so the text so far is certain to be the answer. */
  get hasReasoned(): boolean {
    return this.#content.hasReasoned;
  }

  get calls(): FunctionCall[] {
    return this.#calls.list;
  }

  get hasEcho(): boolean {
    return Object.keys(this.echo).length > 0 || this.calls.some(({ extraContent }) => extraContent);
  }

  takeUnread(): string {
    return this.#content.takeUnread();
  }

  add({ choices, usage, model, system_fingerprint }: ChatCompletionChunk): void {
    if (usage) {
      const { prompt_tokens: input = 0, completion_tokens: output = 0, total_tokens: total = 0 } = usage;
      // Gemini counts reasoning in the total only, and bills it as output.
      this.count(model, input, Math.max(output, total - input), usage.prompt_tokens_details?.cached_tokens);
    }
    this.fingerprint ??= system_fingerprint;
    const choice = choices?.[0];
    if (choice?.finish_reason) this.noteEnding(choice.finish_reason);
    this.addDelta((choice?.delta ?? {}) as Delta);
  }

  count(model: string, input: number | null, output: number | null, cachedInputTokens?: number): void {
    this.usage = {
      model,
      inputTokens: input ?? 0,
      outputTokens: output ?? 0,
      ...(cachedInputTokens && { cachedInputTokens }),
    };
  }

  /** A proxy may add a good ending of its own after the model's bad one. */
  noteEnding(ending: string): void {
    if (!this.#ending || WHOLE_ENDINGS.includes(this.#ending)) this.#ending = ending.toLowerCase();
  }

  addDelta(delta: Delta): void {
    this.#addReasoning(delta);
    this.#refusal += this.#counted(delta.refusal);
    for (const piece of delta.tool_calls ?? []) this.grow(this.#calls.add(piece));
    for (const block of blocksOf(delta.content)) {
      if (block.type === 'text' || block.type === 'output_text') this.#content.add(this.#counted(block.text));
      else this.#content.addReasoning(this.#counted(reasoningIn(block)));
    }
  }

  /** Half a reply must never pass for a whole one, so an ending that isn't known to be good is a bad one. */
  end(): void {
    this.#content.end();
    const ending = this.#ending;
    if (this.#refusal) throw new DeclinedError(`The model refused: ${this.#refusal}`);
    if (!ending) throw new RetryableError("The model's reply broke off before its end. Try again.");
    if (ending.startsWith('content_filter')) {
      throw new DeclinedError(
        "The model server's content filter withheld the reply. Reword the instructions or input.",
      );
    }
    if (LENGTH_ENDINGS.includes(ending)) {
      throw new DeclinedError(
        'The reply was cut off at the length limit, which counts reasoning too. Raise the limit, ask for less, or use another model.',
      );
    }
    if (!WHOLE_ENDINGS.includes(ending)) {
      throw new RetryableError(`The model server broke off its reply ("${excerptOf(ending, 100)}"). Try again.`);
    }
  }

  #addReasoning({ reasoning_content, reasoning, reasoning_details }: Delta): void {
    const { echo } = this;
    // A server that has both fields fills them alike.
    this.#content.addReasoning(this.#counted(reasoning_content || reasoning));
    if (typeof reasoning_content === 'string') {
      echo.reasoning_content = (echo.reasoning_content ?? '') + reasoning_content;
    }
    for (const detail of reasoning_details ?? []) {
      echo.reasoning_details ??= [];
      this.grow(addDetail(echo.reasoning_details, detail));
    }
  }

  #counted(text: string | null | undefined): string {
    if (typeof text !== 'string') return '';
    this.grow(text.length);
    return text;
  }

  /** Counts what the model has written. */
  grow(characters: number): void {
    this.size += characters;
    if (this.size <= CALL_LIMITS.modelReplyCharacters) return;
    const limit = CALL_LIMITS.modelReplyCharacters.toLocaleString('en');
    throw new CallProblem(`The model's reply is longer than the limit of ${limit} characters.`);
  }
}

function blocksOf(content: string | Block[] | null | undefined): Block[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
}

function reasoningIn({ thinking, text }: Block): string {
  return blocksOf(thinking ?? text)
    .map((block) => block.text ?? '')
    .join('');
}

/** A signature is for a whole text, so a text's pieces are joined. Gives how many characters that added. */
function addDetail(details: JsonObject[], detail: JsonObject): number {
  const last = details.at(-1);
  if (detail.type !== 'reasoning.text' || last?.type !== detail.type || last.index !== detail.index) {
    details.push(detail);
    return JSON.stringify(detail).length;
  }
  const text = String(detail.text ?? '');
  last.text = String(last.text ?? '') + text;
  if (detail.signature) last.signature = detail.signature;
  return text.length;
}
