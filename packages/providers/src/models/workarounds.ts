import type { ChatCompletionUserMessageParam } from 'openai/resources/chat/completions';
import type { EchoedMessage } from './echoes.ts';
import { presetNameOf } from './presets.ts';
import type { ModelRequest } from './request.ts';
import type { ModelServer } from './server.ts';

/** A change to a request, for a server that refuses it as it is. */
interface Workaround {
  /** Matches the refusal. The API has no way to ask what a model can do. */
  refusal: RegExp;
  isFor(request: ModelRequest): boolean;
  apply(request: ModelRequest): ModelRequest;
  /** The refusal is of this request alone, and says nothing of the model. */
  isOneOff?: true;
}

const withoutFormat = (type: string, refusal: RegExp): Workaround => ({
  refusal,
  isFor: ({ response_format }) => response_format?.type === type,
  // The format is in the prompt too.
  apply: (request) => ({ ...request, response_format: undefined }),
});

const without = (field: keyof ModelRequest, refusal: RegExp): Workaround => ({
  refusal,
  isFor: (request) => request[field] !== undefined,
  apply: (request) => ({ ...request, [field]: undefined }),
});

type UserContent = ChatCompletionUserMessageParam['content'];

const prefixed = (text: string, content: UserContent): UserContent =>
  Array.isArray(content) ? [{ type: 'text', text }, ...content] : `${text}\n\n${content}`;

const WORKAROUNDS: Workaround[] = [
  withoutFormat('json_schema', /response_format|text\.format|json_schema/),
  withoutFormat('json_object', /response_format|text\.format|json_object/),
  {
    // Through Chat Completions, OpenAI's newer models call tools only with reasoning off.
    refusal: /^(?=.*reasoning_effort)(?=.*tools)/is,
    isFor: ({ tools }) => tools !== undefined,
    apply: (request) => ({ ...request, reasoning_effort: 'none' }),
  },
  without(
    'reasoning_effort',
    /reasoning[._ ](effort|value|is mandatory)|support thinking|think(ing)?[_ ](value|level|mode)/i,
  ),
  without('temperature', /temperature/i),
  without('include', /encrypted content is not supported/i),
  {
    refusal: /use '?max_completion_tokens/i,
    isFor: ({ max_tokens }) => max_tokens !== undefined,
    apply: ({ max_tokens, ...request }) => ({ ...request, max_completion_tokens: max_tokens }),
  },
  {
    // Reasoning opens only for the organisation that it was encrypted for, and a key may change while a run waits.
    refusal: /encrypted content .*could not be|provided without its required/i,
    isFor: ({ messages }) => messages.some((each) => (each as EchoedMessage).items),
    apply: (request) => ({ ...request, messages: request.messages.map((each) => ({ ...each, items: undefined })) }),
    isOneOff: true,
  },
  {
    // With tools on offer, DeepSeek wants the field on each earlier turn, also on a greeting that no model wrote.
    refusal: /reasoning_content/,
    isFor: ({ messages }) => messages.some(({ role }) => role === 'assistant'),
    apply: (request) => ({
      ...request,
      messages: request.messages.map((each) => (each.role === 'assistant' ? { reasoning_content: '', ...each } : each)),
    }),
  },
  {
    // Gemma 2's template.
    refusal: /system role not supported/i,
    isFor: ({ messages }) => messages[0]?.role === 'system',
    apply: ({ messages: [system, first, ...rest], ...request }) => ({
      ...request,
      messages: [{ role: 'user', content: prefixed(`${system?.content}`, first?.content as UserContent) }, ...rest],
    }),
  },
  without('stream_options', /stream_options/),
];

/** By server, model and settings, for the life of the process. A model may take one value and refuse another. */
const known = new Map<string, Set<Workaround>>();

export function forgetWorkarounds(): void {
  known.clear();
}

/** One call's request, with the workarounds that its model is known to need and those that it turns out to. */
export class AdaptedRequest {
  readonly #original: ModelRequest;
  readonly #key: string;
  readonly #used: Set<Workaround>;
  readonly #lessons: Workaround[] = [];

  constructor(server: ModelServer, request: ModelRequest) {
    this.#original = request;
    this.#key = [
      server.baseUrl,
      presetNameOf(server),
      request.model,
      request.temperature,
      request.reasoning_effort,
    ].join(' ');
    this.#used = new Set([...(known.get(this.#key) ?? [])].filter((each) => each.isFor(request)));
  }

  get body(): ModelRequest {
    return [...this.#used].reduce((request, each) => each.apply(request), this.#original);
  }

  /** Gives false if there is nothing more to try. */
  adaptTo(refusal: string): boolean {
    const next = WORKAROUNDS.find(
      (each) => !this.#used.has(each) && each.isFor(this.#original) && each.refusal.test(refusal),
    );
    if (!next) return false;
    this.#used.add(next);
    // A fault in one schema says nothing of the model.
    if (!next.isOneOff && !/invalid schema/i.test(refusal)) this.#lessons.push(next);
    return true;
  }

  /** Call this once the server has taken the request. */
  remember(): void {
    if (this.#lessons.length > 0) known.set(this.#key, new Set([...(known.get(this.#key) ?? []), ...this.#lessons]));
  }
}
