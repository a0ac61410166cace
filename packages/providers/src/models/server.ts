import { qualifiedModelName } from '@signalbox/graph';
import OpenAI, { type APIError, type ClientOptions } from 'openai';
import { Agent, fetch } from 'undici';
import { CALL_LIMITS } from '../limits.ts';
import { errorIn } from './errors.ts';
import { type PresetName, presetNameOf } from './presets.ts';

export const OPENAI_URL = 'https://api.openai.com/v1';
export const DEFAULT_MODEL = 'gpt-6-luna';
/** The name of the provider that `OPENAI_BASE_URL` and `OPENAI_API_KEY` make. */
export const MAIN_PROVIDER = 'main';

/** A provider: OpenAI, or any server that speaks its Chat Completions API. */
export interface ModelServer {
  name: string;
  /** Without this, the address tells which service it is. */
  preset?: PresetName;
  baseUrl: string;
  apiKey?: string;
  /** For calls whose agent and flow name no model. */
  defaultModel?: string;
  timeoutSeconds?: number;
  /** An admin's word that no model here starts its reply with unmarked reasoning. */
  streamChatsAtOnce?: boolean;
}

/** One model of one provider. */
export interface Target {
  server: ModelServer;
  model: string;
  isFallback?: boolean;
}

export function nameOf({ server, model }: Target): string {
  return qualifiedModelName({ provider: server.name, model });
}

/** These services set their models' reasoning apart themselves. */
const HOSTS_THAT_MARK_REASONING = [
  'api.openai.com',
  'api.anthropic.com',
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

/** Azure's portal shows the address of a resource, without the path of its API. */
function apiUrlOf(server: ModelServer): string {
  const { baseUrl } = server;
  const isResource = presetNameOf(server) === 'azure' && new URL(baseUrl).pathname === '/';
  return isResource ? new URL('/openai/v1', baseUrl).href : baseUrl;
}

/** The SDK adds these from its own environment variables, which are meant for the main provider alone. */
function withoutSdkHeaders(): Record<string, null> {
  const custom = process.env.OPENAI_CUSTOM_HEADERS?.match(/^[^:\n]+(?=:)/gm) ?? [];
  return Object.fromEntries(['OpenAI-Organization', 'OpenAI-Project', ...custom].map((name) => [name.trim(), null]));
}

export function clientOf(server: ModelServer): OpenAI {
  return new Client({
    ...({ fetch, fetchOptions: { dispatcher } } as unknown as ClientOptions),
    baseURL: apiUrlOf(server),
    // The SDK insists on a key. Local servers need none, so the header is dropped again.
    apiKey: server.apiKey || 'none',
    defaultHeaders: {
      ...(server.name !== MAIN_PROVIDER && { ...withoutSdkHeaders(), Authorization: `Bearer ${server.apiKey}` }),
      ...(!server.apiKey && { Authorization: null }),
    },
    timeout: Math.ceil(patienceOf(server) * 1000),
    // The SDK's own waits can't be cancelled and have no upper bound, and it doesn't retry a broken stream.
    maxRetries: 0,
    logLevel: 'off',
  });
}
