import { z } from 'zod';
import { CallProblem, MODELS_PAGE } from '../problem.ts';
import { problemOf } from './errors.ts';
import { estimatedTokens, type Meter } from './meter.ts';
import { clientOf, patienceOf, type Target } from './server.ts';

/** A text this short is not refused for its length. */
const SHORT_TEXT = 100;

/** Gemini leaves out an index of 0. */
const replySchema = z.object({
  data: z.array(z.object({ index: z.number().optional(), embedding: z.array(z.number()).min(1) })),
});

const countSchema = z.object({ usage: z.object({ prompt_tokens: z.number().positive() }) });

/** Whether the server refused what it was sent, and might take something else. */
export function isRefusedInput(problem: CallProblem): boolean {
  return [400, 413, 422].includes(problem.reply.status ?? 0);
}

/**
 * A vector for each text, in order. Servers limit a request's texts and each text's length, and don't say to what, so
 * what is refused is sent in halves. It throws a `CallProblem`, unless the signal has aborted.
 */
export async function embed(target: Target, texts: string[], signal?: AbortSignal, meter?: Meter): Promise<number[][]> {
  try {
    return await requestVectors(target, texts, signal, meter);
  } catch (thrown) {
    signal?.throwIfAborted();
    const problem = problemOf(thrown, target.server);
    if (!isRefusedInput(problem)) throw problem;
    if (texts.length > 1) {
      const [first, second] = halvesOf(texts);
      return [...(await embed(target, first, signal, meter)), ...(await embed(target, second, signal, meter))];
    }
    const letters = [...(texts[0] ?? '')];
    if (letters.length <= SHORT_TEXT) throw problem;
    const halves = halvesOf(letters).map((half) => half.join(''));
    const [first = [], second = []] = await embed(target, halves, signal, meter);
    return [first.map((value, at) => (value + (second[at] ?? 0)) / 2)];
  }
}

async function requestVectors(
  { server, model }: Target,
  input: string[],
  signal?: AbortSignal,
  meter?: Meter,
): Promise<number[][]> {
  const charge = await meter?.({ provider: server.name, model });
  // The SDK's own timeout ends with the headers, and its `embeddings.create` asks for base64, which not all servers send.
  const late = AbortSignal.timeout(patienceOf(server) * 1000);
  const reply = await clientOf(server).post('/embeddings', {
    body: { model, input },
    signal: signal ? AbortSignal.any([signal, late]) : late,
  });
  const inputTokens = countSchema.safeParse(reply).data?.usage.prompt_tokens;
  await charge?.(inputTokens ? { inputTokens, outputTokens: 0 } : estimatedTokens(input.join('').length));
  const { data = [] } = replySchema.safeParse(reply).data ?? {};
  if (data.length !== input.length) {
    throw new CallProblem(
      `"${model}" did not answer with an embedding for each text. Check that it is an embedding model.`,
      MODELS_PAGE,
    );
  }
  return data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
}

function halvesOf<Item>(items: Item[]): [Item[], Item[]] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}
