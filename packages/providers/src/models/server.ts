import OpenAI, { type APIError, type ClientOptions } from 'openai';
import { Agent, fetch } from 'undici';
import { CALL_LIMITS } from '../limits.ts';
import { errorIn, problemOf } from './errors.ts';

export const OPENAI_URL = 'https://api.openai.com/v1';
export const FALLBACK_MODEL = 'gpt-6-luna';

/** Any server that speaks OpenAI's Chat Completions API. */
export interface ModelServer {
  baseUrl: string;
  apiKey?: string;
  /** For calls whose agent and flow name no model. */
  defaultModel?: string;
  timeoutSeconds?: number;
  /** An admin's word that no model here starts its reply with unmarked reasoning. */
  streamChatsAtOnce?: boolean;
}

/** These services set their models' reasoning apart themselves. */
const HOSTS_THAT_MARK_REASONING = [
  'api.openai.com',
  'api.deepseek.com',
  'api.mistral.ai',
  'generativelanguage.googleapis.com',
];

export function streamsChatsAtOnce({ baseUrl, streamChatsAtOnce }: ModelServer): boolean {
  return streamChatsAtOnce || (URL.canParse(baseUrl) && HOSTS_THAT_MARK_REASONING.includes(new URL(baseUrl).host));
}

/** By default `fetch` gives up after 300 s of silence, whatever the server's timeout. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: unknown,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return errorIn(body ?? (text || 'with no message'), status, headers);
  }
}

export function patienceOf(server: ModelServer): number {
  return server.timeoutSeconds ?? CALL_LIMITS.modelSeconds;
}

export function clientOf(server: ModelServer): OpenAI {
  return new Client({
    ...({ fetch, fetchOptions: { dispatcher } } as unknown as ClientOptions),
    baseURL: server.baseUrl,
    // The SDK insists on a key. Local servers need none, so the header is dropped again.
    apiKey: server.apiKey || 'none',
    defaultHeaders: server.apiKey ? {} : { Authorization: null },
    timeout: Math.ceil(patienceOf(server) * 1000),
    // The SDK's own waits can't be cancelled and have no upper bound, and it doesn't retry a broken stream.
    maxRetries: 0,
    logLevel: 'off',
  });
}

export async function listModels(server: ModelServer): Promise<string[]> {
  try {
    const page = await clientOf(server).models.list({ signal: AbortSignal.timeout(10_000) });
    return page.data.map((model) => model.id).sort();
  } catch (thrown) {
    throw problemOf(thrown, server);
  }
}
