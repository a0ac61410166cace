import type { PublicChatPage } from '@signalbox/contracts/chat';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { hasEnded } from '@signalbox/contracts/runs';
import {
  askForSpeechSchema,
  SAMPLES_PER_SECOND,
  type SpeechModels,
  spokenPartSchema,
  transcriptionSchema,
} from '@signalbox/contracts/speech';
import { speak, transcribe } from '@signalbox/providers/models/audio';
import type { ModelServer } from '@signalbox/providers/models/server';
import { BYTES_PER_SAMPLE, type Recording, secondsOf } from '@signalbox/providers/models/wav';
import { CallProblem } from '@signalbox/providers/problem';
import type { FastifyRequest } from 'fastify';
import type { PublicChat } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { leaveBodiesUnread, readRawBody } from '../../platform/webhooks/raw-body.ts';
import { meterFor } from '../costs/meter.ts';
import { findModelServer } from '../models/providers.ts';
import { readSpeechModels } from '../models/speech-models.ts';
import { readLines } from './chat-store.ts';
import type { ChatDeps } from './deps.ts';
import { countMessage } from './public-limit.ts';
import { spokenParts } from './spoken-text.ts';
import { findChat, findPage, PAGE, chatParams as params } from './visitor-chats.ts';

const { recordingSeconds, spokenCharacters, publicMessagesPerMinute } = SERVER_LIMITS;
const config = { access: 'anyone', rateLimit: { max: publicMessagesPerMinute } } as const;

/** OpenAI refuses a shorter recording. */
const SHORTEST_SECONDS = 0.1;

/** The real cause may name a model, a host or a budget, so it goes to the log. */
const CANNOT_LISTEN = 'Speech can’t be turned into text just now. Please type your message.';
const CANNOT_SPEAK = 'Replies can’t be read aloud just now.';

export async function speechOn(deps: ChatDeps, page: PublicChat): Promise<Pick<PublicChatPage, 'listens' | 'speaks'>> {
  const { listening, speaking } = await modelsOf(deps, page);
  return { listens: listening !== null, speaks: speaking !== null };
}

/** The text goes back to the visitor, to correct and send. Neither it nor the recording is stored. */
export function transcriptionRoutes(app: App, deps: ChatDeps): void {
  leaveBodiesUnread(app);

  app.post(
    `${PAGE}/chats/:id/transcriptions`,
    { config, schema: { params, response: { 200: transcriptionSchema } } },
    async (request) => {
      const chat = await findChat(deps, request.params);
      const { listening } = await modelsOf(deps, await findPage(deps, request.params.token));
      if (!listening) throw turnedOff(CANNOT_LISTEN);
      if (hasEnded((await deps.runs.summary(chat.runId)).status))
        throw new ApiError(409, 'This conversation has ended.', { code: 'run-ended' });
      const recording = await recordingIn(request);
      await countMessage(deps.db, chat.flowId);
      const text = await serverOf(deps, listening)
        .then((server) => transcribe({ ...listening, server }, recording, chargedTo(deps, chat)))
        .catch(hideCause(CANNOT_LISTEN));
      return { text };
    },
  );
}

/** A visitor names a reply and sends no text, so nothing else can be spoken at the owner's cost. */
export function speechRoutes(app: App, deps: ChatDeps): void {
  app.post(
    `${PAGE}/chats/:id/speech`,
    { config, schema: { params, body: askForSpeechSchema, response: { 200: spokenPartSchema } } },
    async (request) => {
      const chat = await findChat(deps, request.params);
      const { speaking } = await modelsOf(deps, await findPage(deps, request.params.token));
      if (!speaking) throw turnedOff(CANNOT_SPEAK);
      const { position, part } = request.body;
      const [line] = await readLines(deps.database.pool, chat.runId, position, position + 1);
      if (line?.role !== 'assistant') notFound('reply');
      if (line.text.length > spokenCharacters) throw new ApiError(422, 'This reply is too long to be read aloud.');
      const parts = spokenParts(line.text);
      const words = parts[part];
      if (!words) throw new ApiError(422, 'There is nothing here to read aloud.');
      await countMessage(deps.db, chat.flowId);
      const { type, bytes } = await serverOf(deps, speaking)
        .then((server) => speak({ ...speaking, server }, words, chargedTo(deps, chat)))
        .catch(hideCause(CANNOT_SPEAK));
      return { audio: `data:${type};base64,${bytes.toString('base64')}`, isLast: part === parts.length - 1 };
    },
  );
}

async function modelsOf(deps: ChatDeps, page: PublicChat): Promise<SpeechModels> {
  return page.speech ? readSpeechModels(deps) : { listening: null, speaking: null };
}

async function serverOf(deps: ChatDeps, { provider }: { provider: string }): Promise<ModelServer> {
  const server = await findModelServer(deps, provider);
  if (!server) throw new CallProblem(`There is no provider "${provider}".`);
  return server;
}

function chargedTo(deps: ChatDeps, { flowId, runId }: { flowId: string; runId: string }): Parameters<typeof speak>[2] {
  return { signal: deps.stopping, meter: meterFor(deps, { flowIds: [flowId], runIds: [runId] }, deps.stopping) };
}

async function recordingIn(request: FastifyRequest): Promise<Recording> {
  const samples = await readRawBody(request, recordingSeconds * SAMPLES_PER_SECOND * BYTES_PER_SAMPLE);
  const recording = { samples, samplesPerSecond: SAMPLES_PER_SECOND };
  if (samples.length % BYTES_PER_SAMPLE !== 0) throw new ApiError(400, 'A recording is made of 16-bit samples.');
  if (secondsOf(recording) < SHORTEST_SECONDS) throw new ApiError(400, 'That recording is too short.');
  return recording;
}

function turnedOff(message: string): ApiError {
  return new ApiError(409, message, { code: 'speech-off' });
}

function hideCause(told: string): (cause: unknown) => never {
  return (cause) => {
    throw cause instanceof CallProblem ? Object.assign(new ApiError(503, told), { cause }) : cause;
  };
}
