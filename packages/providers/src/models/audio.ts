import { type OpenAI, toFile } from 'openai';
import { z } from 'zod';
import { CALL_LIMITS } from '../limits.ts';
import { replyTooLarge } from '../network/faults.ts';
import { CallProblem, MODELS_PAGE } from '../problem.ts';
import { problemOf, timeoutError } from './errors.ts';
import { type BilledTokens, estimatedTokens, type Meter } from './meter.ts';
import { clientOf, patienceOf, type Target } from './server.ts';
import { type Recording, secondsOf, wavOf } from './wav.ts';

interface AudioOptions {
  signal: AbortSignal;
  meter?: Meter;
}

export interface Sound {
  type: string;
  bytes: Buffer;
}

/** Somebody is waiting, and could type instead. */
const LONGEST_WAIT_SECONDS = 60;

/** For budgets, where the provider counts no tokens. The manual tells admins how to price by these. */
const TOKENS_PER_MINUTE_HEARD = 1000;
const TOKENS_PER_CHARACTER_SPOKEN = 2;

const transcriptionSchema = z.object({ text: z.string() });
const countSchema = z.object({
  usage: z.object({ input_tokens: z.number().positive(), output_tokens: z.number().min(0) }),
});

/** The words in a recording. It throws a `CallProblem`. */
export async function transcribe(target: Target, recording: Recording, options: AudioOptions): Promise<string> {
  const { model } = target;
  const file = await toFile(wavOf(recording), 'recording.wav', { type: 'audio/wav' });
  const estimate = {
    ...estimatedTokens(0, Math.ceil(secondsOf(recording) * 20)),
    inputTokens: Math.ceil((secondsOf(recording) / 60) * TOKENS_PER_MINUTE_HEARD),
  };
  return requestAudio(target, options, estimate, async (client, signal, accepted) => {
    // The SDK builds Node's own FormData, which no other `fetch` can send.
    const { audio } = client.withOptions({ fetch, fetchOptions: {} });
    const response = await audio.transcriptions
      .create({ model, file, response_format: 'json' }, { signal })
      .asResponse();
    accepted(estimate);
    const reply = await new Response(await bytesOf(response)).json().catch(() => undefined);
    const usage = countSchema.safeParse(reply).data?.usage;
    if (usage) accepted({ inputTokens: usage.input_tokens, outputTokens: usage.output_tokens });
    const text = transcriptionSchema.safeParse(reply).data?.text;
    if (text !== undefined) return text.trim();
    throw new CallProblem(`"${model}" did not answer with text. Check that it is a transcription model.`, MODELS_PAGE);
  });
}

/** A text of up to 4,096 characters, read aloud. It throws a `CallProblem`. */
export function speak(target: Target & { voice: string }, input: string, options: AudioOptions): Promise<Sound> {
  const { model, voice } = target;
  const { length } = input;
  const estimate = { inputTokens: length, outputTokens: length * TOKENS_PER_CHARACTER_SPOKEN, isEstimate: true };
  return requestAudio(target, options, estimate, async (client, signal, accepted) => {
    const response = await client.audio.speech.create({ model, voice, input, response_format: 'mp3' }, { signal });
    accepted(estimate);
    const bytes = await bytesOf(response);
    const stated = response.headers.get('content-type') ?? '';
    if (bytes.length === 0 || /^text\/|json/i.test(stated))
      throw new CallProblem(`"${model}" did not answer with sound. Check that it is a speech model.`, MODELS_PAGE);
    return { type: /^audio\/[\w.+-]+/i.exec(stated)?.[0] ?? 'audio/mpeg', bytes };
  });
}

/** A request is charged unless the server refused it or was never reached. `send` tells what it is known to have used. */
async function requestAudio<Result>(
  { server, model }: Target,
  { signal, meter }: AudioOptions,
  estimate: BilledTokens,
  send: (client: OpenAI, signal: AbortSignal, accepted: (tokens: BilledTokens) => void) => Promise<Result>,
): Promise<Result> {
  const charge = await meter?.({ provider: server.name, model });
  // The SDK's own timeout ends with the headers.
  const late = AbortSignal.timeout(Math.min(patienceOf(server), LONGEST_WAIT_SECONDS) * 1000);
  let used: BilledTokens | undefined;
  try {
    return await send(clientOf(server), AbortSignal.any([signal, late]), (tokens) => {
      used = tokens;
    });
  } catch (thrown) {
    const problem = late.aborted ? timeoutError() : problemOf(thrown, server);
    if (late.aborted || signal.aborted) used ??= estimate;
    throw problem;
  } finally {
    if (used) await charge?.(used);
  }
}

async function bytesOf({ body }: Response): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > CALL_LIMITS.audioReplyBytes) throw replyTooLarge(CALL_LIMITS.audioReplyBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
