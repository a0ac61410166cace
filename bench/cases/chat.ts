import assert from 'node:assert/strict';
import { bodyOf, type Client } from '@signalbox/api/testing';
import type { Flow } from '@signalbox/graph';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import pg from 'pg';
import { newText, storedBytes } from '../../apps/api/src/testing/stored-bytes.ts';
import type { Figure } from '../figures.ts';
import { type Product, withProduct } from '../product.ts';
import { mediansInTurn, millisecondsForAll } from '../timing.ts';

const MESSAGE = 200;
const REPLY = 600;
const LONG = 1000;
const SHORT = 100;
/** Each way of asking is timed on this many messages, of which the later half count. */
const ROUNDS = 30;
const TASKS = 200;
const READS = 40;

const flowOf = (steps: object[]): Flow =>
  ({ formatVersion: 1, name: 'Bench', agents: [{ id: 'agent', name: 'Agent' }], steps }) as Flow;

export async function* chat(): AsyncIterable<Figure> {
  const model = await startModelServer(() => {
    model.requests.length = 0;
    return newText(REPLY);
  });
  const env = { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model', NODE_OPTIONS: '--max-old-space-size=512' };
  try {
    yield* await withProduct(async (product) => [...(await longChat(product)), await chainOfTasks(product)], env);
  } finally {
    await model.close();
  }
}

class Talk {
  readonly id: string;
  readonly #key: Client;
  #sent = 0;

  constructor(key: Client, id: string) {
    this.#key = key;
    this.id = id;
  }

  async say(wanted: 'new' | 'all'): Promise<void> {
    const after = wanted === 'new' ? 1 + 2 * this.#sent : 0;
    const path = `/api/chats/${this.id}/messages?after=${after}`;
    const once = { 'idempotency-key': `message-${this.#sent++}` };
    const { status, messages } = await bodyOf(this.#key.post(path, { text: newText(MESSAGE) }, once));
    assert.deepEqual([status, after + messages.length], ['listening', 1 + 2 * this.#sent]);
    assert.equal(messages.at(-1).role, 'assistant');
  }
}

async function longChat(product: Product): Promise<Figure[]> {
  const key = await product.visitors.withApiKey();
  const flow = await product.visitors.publish(
    flowOf([{ id: 'talk', type: 'prompt', agent: 'agent', greeting: 'Hi.' }]),
  );
  const talkUpTo = async (messages: number): Promise<Talk> => {
    const talk = new Talk(key, (await bodyOf(key.post(`/api/flows/${flow.id}/chats`))).id);
    await millisecondsForAll(messages - 2 * ROUNDS, 1, () => talk.say('new'));
    return talk;
  };
  const [long, short] = [await talkUpTo(LONG), await talkUpTo(SHORT)];
  const jobs = (['new', 'all'] as const).flatMap((wanted) => [long, short].map((talk) => () => talk.say(wanted)));
  const [longNew = 0, shortNew = 0, longAll = 0, shortAll = 0] = await mediansInTurn(ROUNDS, jobs);
  const message = (how: string, cost: number, early: number): Figure => ({
    work: `a chat's 1,000th message, ${how}`,
    unit: 'ms',
    ours: { cost },
    peer: { name: 'its 100th', cost: early },
    target: 1.3,
  });
  return [
    message('answered with what is new', longNew, shortNew),
    message('answered with the whole chat', longAll, shortAll),
    await stored(product, 'a chat of 1,000 messages', long.id, LONG * (MESSAGE + REPLY)),
    await readsAtOnce(product, key, 'that chat', `/api/chats/${long.id}`),
    await readsAtOnce(product, key, 'its run', `/api/runs/${long.id}`),
  ];
}

async function readsAtOnce(product: Product, key: Client, what: string, path: string): Promise<Figure> {
  const read = async (): Promise<void> => void (await bodyOf(key.get(path)));
  const inTurn = await millisecondsForAll(READS, 1, read);
  const cost = await millisecondsForAll(READS, READS, read);
  return {
    work: `${READS} reads of ${what} at once, in a heap of 512 MB`,
    unit: 'ms',
    ours: { cost, peakMb: product.peakMb() },
    peer: { name: 'one after another', cost: inTurn },
  };
}

async function chainOfTasks(product: Product): Promise<Figure> {
  const admin = await product.visitors.as('admin');
  const task = (_: unknown, place: number): object => ({ id: `task_${place}`, type: 'task', agent: 'agent' });
  const flow = await product.visitors.publish(flowOf(Array.from({ length: TASKS }, task)));
  const run = await bodyOf(admin.post(`/api/flows/${flow.id}/runs?wait=120`, {}));
  assert.deepEqual([run.status, run.failures, run.steps.length], ['completed', 0, TASKS]);
  return stored(product, `a chain of ${TASKS} tasks`, run.id, TASKS * REPLY);
}

async function stored({ databaseUrl }: Product, what: string, runId: string, newBytes: number): Promise<Figure> {
  const pool = new pg.Pool({ connectionString: databaseUrl });
  const bytes = await storedBytes(pool, runId).finally(() => pool.end());
  const peer = { name: 'the new text', cost: newBytes / 1024 };
  return { work: `stored for ${what}`, unit: 'kB', ours: { cost: bytes / 1024 }, peer, target: 3 };
}
