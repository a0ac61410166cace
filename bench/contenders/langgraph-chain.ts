import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import { keysOf } from '../grid.ts';

/** One channel that merges, which LangGraph runs faster than a channel for each key. */
const State = Annotation.Root({
  stm: Annotation<Record<string, unknown>>({ reducer: (all, news) => ({ ...all, ...news }), default: () => ({}) }),
});

type Chain = StateGraph<typeof State.spec, typeof State.State, typeof State.Update, string>;

export function langGraphChain(length: number, work: () => Promise<unknown>): Chain {
  const keys = keysOf(length);
  const graph = new StateGraph(State) as unknown as Chain;
  for (const key of keys) graph.addNode(key, async () => ({ stm: { [key]: await work() } }));
  for (const [place, key] of keys.entries()) {
    const next = keys[place + 1] ?? END;
    graph.addConditionalEdges(key, ({ stm }) => (stm[key] === 1 ? next : END), [next, END]);
  }
  return graph.addEdge(START, 'k0');
}
