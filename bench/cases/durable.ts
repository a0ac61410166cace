import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { bodyOf } from '@signalbox/api/testing';
import type { Flow } from '@signalbox/graph';
import { listen, send } from '@signalbox/providers/testing/http-server';
import pg from 'pg';
import { contend } from '../contender.ts';
import type { Figure } from '../figures.ts';
import { chainOf } from '../flows.ts';
import { type Product, withProduct } from '../product.ts';
import { millisecondsForAll, typicalMilliseconds } from '../timing.ts';
import { AT_ONCE, RUNS, STEPS, WARM_UP_RUNS } from './durable-load.ts';

/** Signalbox commits before each call. */
export async function* durable(): AsyncIterable<Figure> {
  const tool = await listen(async (_, response) => send(response, { body: 1 }));
  const calling = chainOf(
    STEPS,
    () => ({ type: 'action', tool: 'http', args: { url: tool.url } }),
    (key) => `${key}.body == 1`,
  );
  try {
    yield* await withProduct(async (product) => {
      const { id, cost } = await runAll(product, calling);
      assert.ok((await commitsPerRun(product)) >= STEPS);
      const ours = { cost, peakMb: product.peakMb() };
      const replaying = {
        cost: (await typicalMilliseconds(() => replay(product, id))) / RUNS,
        peakMb: product.peakMb(),
      };
      return [
        {
          work: 'a run of 10 HTTP calls, each committed',
          unit: 'ms',
          ours,
          peer: await beside(product, tool.url),
          target: 1 / 5,
        },
        {
          work: 'replay of one of 1,000 such runs',
          unit: 'ms',
          ours: replaying,
          peer: { name: 'running it', ...ours },
          target: 1 / 20,
        },
      ];
    });
  } finally {
    await tool.close();
  }
}

/** Steps that make no call are committed together. */
export async function* durableSteps(): AsyncIterable<Figure> {
  const setting = chainOf(
    STEPS,
    (key) => ({ type: 'set', values: { [key]: 1 } }),
    (key) => `${key} == 1`,
  );
  yield await withProduct(async (product) => {
    const ours = { cost: (await runAll(product, setting)).cost, peakMb: product.peakMb() };
    return {
      work: 'a run of 10 steps with no call, committed together',
      unit: 'ms',
      ours,
      peer: await beside(product),
      target: 1 / 5,
    };
  });
}

async function beside({ databaseUrl }: Product, ...toolUrl: string[]): Promise<Figure['peer']> {
  return { name: 'LangGraph', ...(await contend('durable-langgraph.ts', databaseUrl, ...toolUrl)) };
}

async function runAll({ visitors }: Product, flow: Flow): Promise<{ id: string; cost: number }> {
  const { id } = await visitors.publish(flow);
  const { headers } = await visitors.withApiKey();
  const runOnce = async (): Promise<void> => {
    // The caller shares the processor with the server, and `fetch` is heavy on it.
    const sent = request(`${visitors.url}/api/flows/${id}/runs?wait=60`, { method: 'POST', headers }).end();
    const [reply] = await once(sent, 'response');
    const { status, failures, stm } = (await json(reply)) as { status: string; failures: number; stm: object };
    assert.deepEqual([status, failures, Object.keys(stm).length], ['completed', 0, STEPS]);
  };
  await millisecondsForAll(WARM_UP_RUNS, AT_ONCE, runOnce);
  return { id, cost: (await millisecondsForAll(RUNS, AT_ONCE, runOnce)) / RUNS };
}

async function commitsPerRun({ databaseUrl }: Product): Promise<number> {
  const pool = new pg.Pool({ connectionString: databaseUrl });
  const { rows } = await pool
    .query('select count(*) / count(distinct "runId") as commits from run_batches')
    .finally(() => pool.end());
  return Number(rows[0].commits);
}

async function replay({ visitors }: Product, flowId: string): Promise<void> {
  const admin = await visitors.as('admin');
  let progress = await bodyOf(admin.post(`/api/flows/${flowId}/replays`, { version: 1, limit: RUNS }));
  while (progress.status === 'running')
    progress = await bodyOf(admin.get(`/api/replays/${await setTimeout(25, progress.id)}`));
  assert.equal(progress.same, RUNS);
}
