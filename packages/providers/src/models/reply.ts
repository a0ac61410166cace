import type { Usage } from '@signalbox/engine';
import type { ChatCompletionChunk } from 'openai/resources/chat/completions';
import { CALL_LIMITS } from '../limits.ts';
import { CallProblem } from '../problem.ts';
import { PassingProblem } from './errors.ts';

export interface FunctionCall {
  id: string;
  name: string;
  arguments: string;
}

/** A model's reply, put together from the chunks of its stream. */
export class Reply {
  text = '';
  usage: Usage | undefined;
  readonly calls: FunctionCall[] = [];
  readonly #callsByIndex = new Map<number, FunctionCall>();
  #refusal = '';
  #finishReason: string | undefined;
  #size = 0;

  /** Returns the text that the chunk adds. */
  add({ choices, usage, model }: ChatCompletionChunk): string {
    if (usage)
      this.usage = { model, inputTokens: usage.prompt_tokens ?? 0, outputTokens: usage.completion_tokens ?? 0 };
    const choice = choices?.[0];
    this.#finishReason = choice?.finish_reason ?? this.#finishReason;
    this.#refusal += this.#counted(choice?.delta?.refusal);
    for (const piece of choice?.delta?.tool_calls ?? []) this.#addToCall(piece);
    const text = this.#counted(choice?.delta?.content);
    this.text += text;
    return text;
  }

  /** Half a reply must never pass for a whole one. */
  requireWhole(): void {
    if (this.#refusal) throw new CallProblem(`The model refused: ${this.#refusal}`);
    if (this.#finishReason === 'content_filter') {
      throw new CallProblem("The model server's content filter withheld the reply. Reword the instructions or input.");
    }
    if (this.#finishReason === 'length') {
      throw new CallProblem("The reply was cut off at the model's length limit. Ask for less, or use another model.");
    }
    if (!this.#finishReason) throw new PassingProblem("The model's reply broke off before its end. Try again.");
  }

  #addToCall(piece: ChatCompletionChunk.Choice.Delta.ToolCall): void {
    let call = this.#callsByIndex.get(piece.index);
    // Some servers give every call the same index, and tell them apart by id alone.
    if (!call || (piece.id && call.id && piece.id !== call.id)) {
      call = { id: '', name: '', arguments: '' };
      this.calls.push(call);
      this.#callsByIndex.set(piece.index, call);
    }
    call.id ||= this.#counted(piece.id);
    call.name ||= this.#counted(piece.function?.name);
    call.arguments += this.#counted(piece.function?.arguments);
  }

  #counted(text: string | null | undefined): string {
    this.#size += text?.length ?? 0;
    if (this.#size <= CALL_LIMITS.modelReplyCharacters) return text ?? '';
    const limit = CALL_LIMITS.modelReplyCharacters.toLocaleString('en');
    throw new CallProblem(`The model's reply is longer than the limit of ${limit} characters.`);
  }
}
