import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';

export type ModelRequest = ChatCompletionCreateParamsStreaming;

/** A change to a request, for a server that refuses it as it is. */
interface Workaround {
  /** Matches the refusal. The API has no way to ask what a model can do. */
  refusal: RegExp;
  isFor(request: ModelRequest): boolean;
  apply(request: ModelRequest): ModelRequest;
}

const withoutFormat = (type: string, refusal: RegExp): Workaround => ({
  refusal,
  isFor: ({ response_format }) => response_format?.type === type,
  // The format is in the prompt too.
  apply: (request) => ({ ...request, response_format: undefined }),
});

const WORKAROUNDS: Workaround[] = [
  withoutFormat('json_schema', /response_format|json_schema/),
  withoutFormat('json_object', /response_format|json_object/),
  {
    // OpenAI's newer models call tools only with reasoning off. Older ones refuse the parameter itself.
    refusal: /reasoning_effort/,
    isFor: ({ tools }) => tools !== undefined,
    apply: (request) => ({ ...request, reasoning_effort: 'none' }),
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
      messages: [{ role: 'user', content: `${system?.content}\n\n${first?.content}` }, ...rest],
    }),
  },
  {
    refusal: /stream_options/,
    isFor: () => true,
    apply: (request) => ({ ...request, stream_options: undefined }),
  },
];

/** By base URL and model, for the life of the process. */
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

  constructor(baseUrl: string, request: ModelRequest) {
    this.#original = request;
    this.#key = `${baseUrl} ${request.model}`;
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
    if (!/invalid schema/i.test(refusal)) this.#lessons.push(next);
    return true;
  }

  /** Call this once the server has taken the request. */
  remember(): void {
    if (this.#lessons.length > 0) known.set(this.#key, new Set([...(known.get(this.#key) ?? []), ...this.#lessons]));
  }
}
