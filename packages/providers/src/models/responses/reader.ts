import type { JsonObject } from '@signalbox/conditions';
import type { Response, ResponseOutputItem, ResponseStreamEvent } from 'openai/resources/responses/responses';
import { errorIn } from '../errors.ts';
import type { Reply } from '../reply.ts';

/** Puts the events of one response into a `Reply`. */
export class ResponseReader {
  readonly #reply: Reply;
  /** By place in the output: the messages that say what the model is about to do, and are not its answer. */
  readonly #commentary = new Set<number>();
  #remarks = '';
  #lastMessage: number | undefined;

  constructor(reply: Reply) {
    this.#reply = reply;
  }

  add(event: ResponseStreamEvent): void {
    const reply = this.#reply;
    switch (event.type) {
      case 'response.output_item.added':
        if (event.item.type === 'message' && event.item.phase === 'commentary')
          this.#commentary.add(event.output_index);
        break;
      case 'response.output_text.delta':
        this.#addText(event.output_index, event.delta);
        break;
      case 'response.refusal.delta':
        reply.addDelta({ refusal: event.delta });
        break;
      case 'response.reasoning_summary_text.delta':
      case 'response.reasoning_text.delta':
        reply.addDelta({ reasoning: event.delta });
        break;
      case 'response.function_call_arguments.delta':
        // The call is taken whole when it is done.
        reply.grow(event.delta.length);
        break;
      case 'response.output_item.done':
        this.#addItem(event.item);
        break;
      case 'response.completed':
        this.#end(event.response, 'stop');
        break;
      case 'response.incomplete':
        this.#end(event.response, event.response.incomplete_details?.reason ?? 'incomplete');
        break;
      case 'response.failed':
        this.#end(event.response, 'failed');
        throw errorIn(event.response.error ?? 'with no message');
      case 'error':
        throw errorIn(event);
    }
  }

  #addText(place: number, delta: string): void {
    const startsAnother = this.#lastMessage !== place;
    this.#lastMessage = place;
    if (this.#commentary.has(place)) {
      this.#reply.grow(delta.length);
      this.#remarks += startsAnother && this.#remarks ? `\n\n${delta}` : delta;
    } else this.#reply.addDelta({ content: startsAnother && this.#reply.text ? `\n\n${delta}` : delta });
  }

  #addItem(item: ResponseOutputItem): void {
    if (item.type === 'function_call') {
      const index = this.#reply.calls.length;
      this.#reply.addDelta({ tool_calls: [{ index, id: item.call_id, function: item }] });
    }
    const echo = echoOf(item);
    if (!echo) return;
    this.#reply.grow(JSON.stringify(echo).length);
    this.#reply.echo.items = [...(this.#reply.echo.items ?? []), echo];
  }

  #end({ model, usage }: Response, ending: string): void {
    const reply = this.#reply;
    reply.addDelta(reply.text ? { reasoning: this.#remarks } : { content: this.#remarks });
    reply.noteEnding(ending);
    if (usage) reply.count(model, usage.input_tokens, usage.output_tokens, usage.input_tokens_details?.cached_tokens);
  }
}

function echoOf(item: ResponseOutputItem): JsonObject | undefined {
  if (item.type === 'message') return { type: item.type, id: item.id, ...(item.phase && { phase: item.phase }) };
  if (item.type === 'function_call') return { type: item.type, ...(item.id && { id: item.id }), call_id: item.call_id };
  // Without its content, OpenAI would look for the item among those that it has stored.
  if (item.type !== 'reasoning' || !item.encrypted_content) return undefined;
  const summary = item.summary.map(({ type, text }) => ({ type, text }));
  return { type: item.type, id: item.id, summary, encrypted_content: item.encrypted_content };
}
