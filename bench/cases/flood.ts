import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { bodyOf, createInstallation, spawnSignalbox, startPostgres, Visitors } from '@signalbox/api/testing';
import type { Flow, Step } from '@signalbox/graph';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import type { Figure } from '../figures.ts';
import { median, millisecondsForAll, millisecondsOf } from '../timing.ts';

const CALLS = 2000;
const AT_ONCE = 20;
const FLOOD_MODEL_MS = 10_000;
const CHAT_MODEL_MS = 200;
const REPLIES = 15;

const flowOf = (name: string, ...steps: Step[]): Flow => ({
  formatVersion: 1,
  name,
  agents: [{ id: 'clerk', name: 'Clerk' }],
  steps,
});
const FLOOD = flowOf(
  'Flood',
  { id: 'in', type: 'trigger', kind: 'webhook' },
  { id: 'work', type: 'task', agent: 'clerk', instructions: 'Take your time.' },
);
const CHAT = flowOf('Chat', { id: 'talk', type: 'prompt', agent: 'clerk', instructions: 'Help.' });

export async function* flood(): AsyncIterable<Figure> {
  const postgres = await startPostgres({ durable: true });
  try {
    yield* await measureOn('Postgres', postgres.url);
  } finally {
    await postgres.remove();
  }
  yield* await measureOn('embedded', null);
}

/** With the default limits, and rate limits on. */
async function measureOn(database: string, serverUrl: string | null): Promise<Figure[]> {
  const model = await startModelServer(({ body }) => {
    const isFlood = JSON.stringify(body.messages).includes('Take your time');
    return sleep(isFlood ? FLOOD_MODEL_MS : CHAT_MODEL_MS, 'Done', { ref: false });
  });
  const { env, remove } = await createInstallation(serverUrl);
  const settings = { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model', SIGNALBOX_RATE_LIMITS: 'true' };
  const server = spawnSignalbox(['serve'], { ...env, ...settings, SIGNALBOX_POOL_SIZE: '20' });
  try {
    const { idle, arriving, queued } = await timeReplies(Object.assign(new Visitors(), { url: await server.ready }));
    const figureOf = (when: string, cost: number): Figure => ({
      work: `a chat reply while ${CALLS.toLocaleString('en')} webhook calls ${when}, ${database}`,
      unit: 'ms',
      ours: { cost },
      peer: { name: 'idle', cost: idle },
      target: 2,
    });
    return [figureOf('arrive', arriving), figureOf('are queued', queued)];
  } finally {
    await server.stop('SIGKILL');
    await Promise.all([remove(), model.close()]);
  }
}

async function timeReplies(visitors: Visitors): Promise<Record<'idle' | 'arriving' | 'queued', number>> {
  const admin = await visitors.as('admin');
  const [flooded, chatting] = [await visitors.publish(FLOOD), await visitors.publish(CHAT)];
  const { path, secret } = await bodyOf(admin.post(`/api/flows/${flooded.id}/webhook-secret`, { step: 'in' }));
  const medianReply = async (goesOn: (replies: number) => boolean): Promise<number> => {
    const chat = await bodyOf(admin.post(`/api/flows/${chatting.id}/chats`));
    const reply = async (): Promise<void> => {
      const { messages } = await bodyOf(admin.post(`/api/chats/${chat.id}/messages`, { text: 'Hello' }));
      assert.equal(messages.at(-1).text, 'Done');
    };
    const times: number[] = [];
    do times.push(await millisecondsOf(reply));
    while (goesOn(times.length));
    return median(times);
  };
  const aFew = (replies: number): boolean => replies < REPLIES;

  await medianReply(aFew);
  const idle = await medianReply(aFew);
  const caller = visitors.withKey(secret);
  let isArriving = true;
  const call = async (): Promise<void> => assert.equal((await caller.post(`${path}?wait=0`)).status, 202);
  const [arriving] = await Promise.all([
    medianReply(() => isArriving),
    millisecondsForAll(CALLS, AT_ONCE, call).finally(() => (isArriving = false)),
  ]);
  const queued = await medianReply(aFew);
  const { text } = await admin.get('/api/metrics');
  assert.ok(Number(/^signalbox_runs_queued (\d+)/m.exec(text)?.[1]) > CALLS / 2);
  return { idle, arriving, queued };
}
