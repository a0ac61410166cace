import { afterAll, expect, test } from 'vitest';
import { CALL_LIMITS } from '../limits.ts';
import { startAudioServer } from '../testing/audio-server.ts';
import { speak } from './audio.ts';
import type { BilledTokens, Meter } from './meter.ts';

const audio = await startAudioServer();
afterAll(audio.close);

const TOO_MUCH = { headers: { 'content-type': 'audio/mpeg' }, body: new Uint8Array(CALL_LIMITS.audioReplyBytes + 1) };

test.each([
  ['never comes', 'hang', 0.05, /did not answer in time/],
  ['is too large', TOO_MUCH, 30, /10 MB/],
] as const)('speech that %s fails, and is charged by an estimate', async (_, fault, timeoutSeconds, message) => {
  audio.fault = fault;
  const charged: BilledTokens[] = [];
  const meter: Meter = async () => async (tokens) => charged.push(tokens);
  const target = { server: { name: 'audio', baseUrl: audio.url, timeoutSeconds }, model: 'mouth', voice: 'coral' };
  await expect(speak(target, 'Hello', { signal: new AbortController().signal, meter })).rejects.toThrow(message);
  expect(charged).toEqual([{ inputTokens: 5, outputTokens: 10, isEstimate: true }]);
});
