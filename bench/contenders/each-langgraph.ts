import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { Annotation, END, Send, START, StateGraph } from '@langchain/langgraph';
import { report, typicalMilliseconds } from '../timing.ts';

// It listens for an abort once for each item.
setMaxListeners(0);

const length = Number(process.argv[2]);
const list = [...Array(length).keys()];
const double = async (n: number): Promise<number> => 2 * n;

const State = Annotation.Root({
  list: Annotation<number[]>,
  results: Annotation<number[]>({ reducer: (all, news) => all.concat(news), default: () => [] }),
});
const graph = new StateGraph(State)
  .addNode('double', async ({ item }: { item: number }) => ({ results: [await double(item)] }))
  .addConditionalEdges(START, (state) => state.list.map((item) => new Send('double', { item })), ['double'])
  .addEdge('double', END)
  .compile();
const runOnce = (): Promise<{ results: number[] }> => graph.invoke({ list });

assert.deepEqual(
  (await runOnce()).results,
  list.map((n) => 2 * n),
);
report(((await typicalMilliseconds(runOnce)) * 1000) / length);
