import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { AT_ONCE, RUNS, STEPS, WARM_UP_RUNS } from '../cases/durable-load.ts';
import { millisecondsForAll, report } from '../timing.ts';
import { langGraphChain } from './langgraph-chain.ts';

const [databaseUrl = '', toolUrl] = process.argv.slice(2);
const checkpointer = PostgresSaver.fromConnString(databaseUrl);
await checkpointer.setup();
const work = async (): Promise<unknown> => (toolUrl ? (await fetch(toolUrl)).json() : 1);
const graph = langGraphChain(STEPS, work).compile({ checkpointer });

async function runOnce(): Promise<void> {
  const { stm } = await graph.invoke({}, { configurable: { thread_id: randomUUID() }, durability: 'sync' });
  assert.equal(Object.keys(stm).length, STEPS);
}

await millisecondsForAll(WARM_UP_RUNS, AT_ONCE, runOnce);
report((await millisecondsForAll(RUNS, AT_ONCE, runOnce)) / RUNS);
await checkpointer.end();
