import assert from 'node:assert/strict';
import { bodyOf } from '@signalbox/api/testing';
import { listen, send } from '@signalbox/providers/testing/http-server';
import { contend } from '../contender.ts';
import type { Figure, Reading } from '../figures.ts';
import { forEachOf } from '../flows.ts';
import { type Product, withProduct } from '../product.ts';
import { millisecondsOf } from '../timing.ts';

const [SHORT, LONG] = [1000, 10_000];
const AT_ONCE = 20;
const AMONG_FEWER = 'one among 1,000';

export async function* each(): AsyncIterable<Figure> {
  const ours = (length: number, job = 'run'): Promise<Reading> => contend('each-signalbox.ts', length, job);
  const short = await ours(SHORT);
  yield {
    work: 'an item of a For each of 1,000, in memory',
    unit: 'µs',
    ours: short,
    peer: { name: "LangGraph's Send", ...(await contend('each-langgraph.ts', SHORT)) },
    target: 1 / 50,
  };
  yield {
    work: 'an item among 10,000, in memory',
    unit: 'µs',
    ours: await ours(LONG),
    peer: { name: AMONG_FEWER, ...short },
    target: 1.5,
  };
  yield {
    work: 'resuming a run, for each item among 10,000',
    unit: 'µs',
    ours: await ours(LONG, 'resume'),
    peer: { name: AMONG_FEWER, ...(await ours(SHORT, 'resume')) },
    target: 1.5,
  };
}

export async function* eachDurable(): AsyncIterable<Figure> {
  const tool = await listen(async (_, response) => send(response, { body: 1 }));
  const flow = forEachOf({ type: 'action', tool: 'http', args: { url: `${tool.url}/?n={{item}}` } }, AT_ONCE);
  try {
    yield await withProduct(async (product) => {
      const { id } = await product.visitors.publish(flow);
      // As many items first, so that both lengths meet a warm server.
      await timeRuns(product, id, SHORT, LONG / SHORT);
      const peer = { name: AMONG_FEWER, ...(await timeRuns(product, id, SHORT, LONG / SHORT)) };
      const work = 'an HTTP call among 10,000 items, committed and watched';
      return { work, unit: 'ms', ours: await timeRuns(product, id, LONG, 1), peer, target: 1.5 };
    });
  } finally {
    await tool.close();
  }
}

/** The time for an item, from the start of a run until its feed has brought the last event. */
async function timeRuns({ visitors, peakMb }: Product, flowId: string, length: number, runs: number): Promise<Reading> {
  const admin = await visitors.as('admin');
  const input = { list: [...Array(length).keys()] };
  let milliseconds = 0;
  for (let run = 0; run < runs; run++) {
    milliseconds += await millisecondsOf(async () => {
      const { id } = await bodyOf(admin.post(`/api/flows/${flowId}/runs`, { input }));
      const feed = await admin.socket(`/api/runs/${id}/feed`);
      await feed.closed;
      const { status, failures } = feed.messages.at(-1).run;
      assert.deepEqual([status, failures], ['completed', 0]);
    });
  }
  return { cost: milliseconds / (length * runs), peakMb: peakMb() };
}
