import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { startAudioServer } from '@signalbox/providers/testing/audio-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { beforeEach, describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const model = await startModelServer(() => 'Noted.');
const audio = await startAudioServer();
const server = await serverForFile([model, audio], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
const admin = await server.as('admin');
const { nobody } = server;

const SECOND = 32_000;
const PROVIDER = { name: 'audio', baseUrl: audio.url, apiKey: 'audio-key', defaultModel: '', timeoutSeconds: 30 };
const listening = { provider: 'audio', model: 'ears' };
const speaking = { provider: 'audio', model: 'mouth', voice: 'coral' };
const choose = (change = {}) => admin.put('/api/models/speech', { listening, speaking, ...change });
const price = (name: string, input: number, output: number) =>
  bodyOf(admin.put('/api/models/prices', { provider: 'audio', model: name, input, output }));
await bodyOf(admin.post('/api/models/providers', PROVIDER));

let flows = 0;

async function openChat(settings: object = { speech: true }, greeting = 'Hello **there**.') {
  const steps = [{ id: 'talk', type: 'prompt', agent: 'agent', greeting }];
  const { id } = await server.publish(flowOf(steps, { name: `Shop ${++flows}` }));
  const { token } = await bodyOf(admin.put(`/api/flows/${id}/public-chat`, { enabled: true, ...settings }));
  const page = `/api/public/chat/${token}`;
  const { id: chatId } = await bodyOf(nobody.post(`${page}/chats`));
  const url = `${page}/chats/${chatId}`;
  return {
    ...{ page, chatId, url, flow: `/api/flows/${id}` },
    hear: (body: object = { position: 0 }) => nobody.post(`${url}/speech`, body),
    say: (bytes = SECOND) => nobody.post(`${url}/transcriptions`, new Blob([new Uint8Array(bytes).fill(7)])),
    cost: async () => (await bodyOf(admin.get(`/api/flows/${id}/runs`))).runs[0].cost,
  };
}

beforeEach(async () => {
  audio.fault = undefined;
  await server.services.db.modelPrice.deleteMany();
  await bodyOf(choose());
  audio.heard.length = audio.spoken.length = 0;
});

describe('speech is offered', () => {
  test('only by a chat that has it on', async () => {
    const chat = await openChat({});
    expect(await bodyOf(nobody.get(chat.page))).toMatchObject({ listens: false, speaks: false });
    expect([(await chat.say()).status, (await chat.hear()).status]).toEqual([409, 409]);
    await bodyOf(admin.put(`${chat.flow}/public-chat`, { enabled: true, speech: true }));
    await bodyOf(choose({ speaking: null }));
    expect(await bodyOf(nobody.get(chat.page))).toMatchObject({ listens: true, speaks: false });
    expect([(await chat.say()).status, (await chat.hear()).status]).toEqual([200, 409]);
  });

  test('with no model that failed when it was chosen', async () => {
    audio.fault = { body: { choices: [] } };
    const refusals = [
      await choose({ listening: { ...listening, model: 'chat' } }),
      await choose({ speaking: { ...speaking, model: 'chat' } }),
      await choose({ speaking: { ...speaking, provider: 'gone' } }),
    ];
    expect(refusals.map(({ body }) => body.error)).toMatchObject([
      { field: 'listening', message: expect.stringContaining('did not answer with text') },
      { field: 'speaking', message: expect.stringContaining('did not answer with sound') },
      { field: 'speaking', message: 'There is no provider "gone".' },
    ]);
    expect(await bodyOf(admin.get('/api/models/speech'))).toEqual({ listening, speaking });
  });

  test("by no service that takes a removed provider's name", async () => {
    await bodyOf(admin.delete('/api/models/providers/audio'));
    await bodyOf(admin.post('/api/models/providers', PROVIDER));
    expect(await bodyOf(admin.get('/api/models/speech'))).toEqual({ listening: null, speaking: null });
  });
});

describe('a recording', () => {
  test('goes to the provider as WAV, and neither it nor its text is kept', async () => {
    const chat = await openChat();
    expect(await bodyOf(chat.say())).toEqual({ text: 'Where is my order?' });
    expect(audio.heard).toMatchObject([{ model: 'ears', name: 'recording.wav', authorization: 'Bearer audio-key' }]);
    // As Python's `wave` writes it.
    const header = '52494646247d000057415645666d74201000000001000100803e0000007d00000200100064617461007d0000';
    expect(audio.heard[0]?.bytes.toString('hex')).toBe(header + '07'.repeat(SECOND));
    expect((await bodyOf(nobody.get(chat.url))).messages).toHaveLength(1);
    expect(await server.services.db.file.count()).toBe(0);
  });

  test('is held to its length', async () => {
    const chat = await openChat();
    const longest = SERVER_LIMITS.recordingSeconds * SECOND;
    const statuses = [];
    for (const bytes of [0, 100, SECOND + 1, longest + 2, longest]) statuses.push((await chat.say(bytes)).status);
    expect([statuses, audio.heard.length]).toEqual([[400, 400, 400, 413, 200], 1]);
  });
});

describe('what is spoken', () => {
  test("is the chat's own replies, and nothing else", async () => {
    const [chat, other] = [await openChat(), await openChat()];
    await bodyOf(nobody.post(`${chat.url}/messages`, { text: 'Say this' }));
    const spoken = await bodyOf(chat.hear({ position: 0, text: 'Say this', input: 'Say this' }));
    expect(spoken).toEqual({ audio: expect.stringMatching(/^data:audio\/wav;base64,UklGR/), isLast: true });
    const refused = [
      await chat.hear({ position: 1 }),
      await chat.hear({ position: 99 }),
      await nobody.post(`${other.page}/chats/${chat.chatId}/speech`, { position: 0 }),
      await nobody.post(`${chat.page}/chats/unknown/transcriptions`, new Blob([new Uint8Array(SECOND)])),
    ];
    expect(refused.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    expect(audio.spoken).toEqual([{ model: 'mouth', voice: 'coral', input: 'Hello there.', response_format: 'mp3' }]);
  });

  test('comes in parts, up to a limit', async () => {
    const long = await openChat(undefined, 'This is a sentence. '.repeat(60));
    const parts = await Promise.all([0, 1, 2].map((part) => long.hear({ position: 0, part })));
    expect(parts.map(({ status, body }) => body.isLast ?? status)).toEqual([false, true, 422]);
    expect((await bodyOf(admin.get(`${long.flow}/public-chat`))).usedToday).toBe(2);
    const tooLong = await openChat(undefined, 'a'.repeat(SERVER_LIMITS.spokenCharacters + 1));
    expect((await tooLong.hear()).body.error.message).toBe('This reply is too long to be read aloud.');
  });
});

describe('the cost of speech', () => {
  test('is known from counted tokens, and else unknown unless the model is free', async () => {
    await bodyOf(choose({ listening: { ...listening, model: 'counted' } }));
    await Promise.all([price('counted', 1000, 2000), price('mouth', 0, 0)]);
    const chat = await openChat();
    await Promise.all([bodyOf(chat.say()), bodyOf(chat.hear())]);
    expect(await chat.cost()).toBe(0.12);
    await price('mouth', 0, 12);
    await bodyOf(chat.hear());
    expect(await chat.cost()).toBeNull();
  });

  test('is held to a budget by an estimate', async () => {
    const chat = await openChat();
    await bodyOf(admin.put(`${chat.flow}/budget`, { daily: 1 }));
    expect([(await chat.say()).status, (await chat.hear()).status]).toEqual([503, 503]);
    await Promise.all([price('ears', 6000, 0), price('mouth', 50_000, 0)]);
    // A tenth of a minute at $6, and 12 characters at 5 cents.
    await bodyOf(chat.say(6 * SECOND));
    await bodyOf(chat.hear());
    expect((await bodyOf(admin.get(`${chat.flow}/spending`))).budget.used).toBeCloseTo(1.2);
    expect([(await chat.say()).status, (await chat.hear()).status]).toEqual([503, 503]);
    expect([audio.heard.length, audio.spoken.length]).toEqual([1, 1]);
  });

  test("is held to the chat's daily limit", async () => {
    const chat = await openChat({ speech: true, dailyLimit: 2 });
    await Promise.all([bodyOf(chat.say()), bodyOf(chat.hear())]);
    for (const ask of [chat.say, chat.hear]) expect((await ask()).body.error.code).toBe('daily-limit');
  });
});

test('a provider that is down costs nothing, is not named, and leaves typing as it was', async () => {
  const chat = await openChat();
  audio.fault = { status: 500, body: { error: { message: 'gpu-7 is on fire' } } };
  expect([(await chat.say()).body.error.message, (await chat.hear()).body.error.message]).toEqual([
    'Speech can’t be turned into text just now. Please type your message.',
    'Replies can’t be read aloud just now.',
  ]);
  expect(await chat.cost()).toBe(0);
  const { messages } = await bodyOf(nobody.post(`${chat.url}/messages`, { text: 'Hello' }));
  expect(messages.at(-1)).toMatchObject({ role: 'assistant', text: 'Noted.' });
});

test('an address may ask for only so much of each kind in a minute, whatever the chat, and can still type', async () => {
  await server.restart({ SIGNALBOX_RATE_LIMITS: 'true' });
  const allowed = SERVER_LIMITS.publicMessagesPerMinute;
  const [chat, other] = [await openChat(), await openChat()];
  for (const kind of ['say', 'hear'] as const) {
    await Promise.all(Array.from({ length: allowed }, () => bodyOf(chat[kind]())));
    expect([(await chat[kind]()).status, (await other[kind]()).status]).toEqual([429, 429]);
  }
  expect([audio.heard.length, audio.spoken.length]).toEqual([allowed, allowed]);
  expect((await bodyOf(admin.get(`${chat.flow}/public-chat`))).usedToday).toBe(2 * allowed);
  expect((await nobody.post(`${chat.url}/messages`, { text: 'Hello' })).status).toBe(200);
});
