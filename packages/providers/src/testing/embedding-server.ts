import { type HttpAnswer, type LocalServer, startHttpServer } from './http-server.ts';

export interface EmbeddingRequest {
  model: string;
  input: string[];
}

export interface EmbeddingServer extends LocalServer {
  requests: EmbeddingRequest[];
  /** An answer from this takes the place of the embeddings. */
  intercept?(request: EmbeddingRequest): HttpAnswer | undefined | Promise<HttpAnswer | undefined>;
}

/** The model `topics` gives a number for each of these that a text speaks of. Any other model has one more. */
const TOPICS = [/refund|money back|reimburs/i, /breakfast|morning meal/i, /park|\bcars?\b/i, /\bpets?\b|\bdogs?\b/i];

function byTopics(text: string, model: string): number[] {
  return [...TOPICS.map((topic) => (topic.test(text) ? 1 : -0.01)), 0.05, ...(model === 'topics' ? [] : [0.05])];
}

/** An OpenAI-compatible server of embeddings. Its `url` is the base URL. */
export async function startEmbeddingServer(vectorOf = byTopics): Promise<EmbeddingServer> {
  const local = await startHttpServer(async ({ path, body }) => {
    if (path !== '/v1/embeddings') return { status: 404 };
    const request: EmbeddingRequest = JSON.parse(body);
    server.requests.push(request);
    const data = request.input.map((text, index) => ({ index, embedding: vectorOf(text, request.model) }));
    const usage = { prompt_tokens: 10 * data.length };
    // Only the index ties an embedding to its text.
    return (await server.intercept?.(request)) ?? { body: { data: data.reverse(), usage } };
  });
  const server: EmbeddingServer = { ...local, url: `${local.url}/v1`, requests: [] };
  return server;
}
