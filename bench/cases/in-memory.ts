import { contend } from '../contender.ts';
import type { Figure } from '../figures.ts';

export async function* chain(): AsyncIterable<Figure> {
  const short = await contend('chain-signalbox.ts', 100);
  for (const [length, ours] of [
    [100, short],
    [1000, await contend('chain-signalbox.ts', 1000)],
  ] as const) {
    const common = { work: `a step of a chain of ${length.toLocaleString('en')}, in memory`, unit: 'µs', ours };
    yield { ...common, peer: { name: 'LangGraph', ...(await contend('chain-langgraph.ts', length)) }, target: 1 / 50 };
    yield { ...common, peer: { name: 'XState', ...(await contend('chain-xstate.ts', length)) }, target: 1 / 5 };
  }
  const ours = await contend('chain-signalbox.ts', 5000);
  yield {
    work: 'a step of a chain of 5,000',
    unit: 'µs',
    ours,
    peer: { name: 'our chain of 100', ...short },
    target: 1.5,
  };
  // As many steps and as much log in memory, so what is left of the ratio comes from the flow's length alone.
  yield {
    work: 'a step of a chain of 5,000',
    unit: 'µs',
    ours,
    peer: { name: '50 of our chains of 100', ...(await contend('chain-signalbox.ts', 100, 50)) },
    target: 1.5,
  };
}

export async function* verdict(): AsyncIterable<Figure> {
  const ours = await contend('verdict.ts', 'signalbox');
  yield {
    work: 'the small-refund rule',
    unit: 'ns',
    ours,
    peer: { name: 'filtrex', ...(await contend('verdict.ts', 'filtrex')) },
    target: 1,
  };
}

export async function* formula(): AsyncIterable<Figure> {
  const ours = await contend('formula.ts', 'signalbox');
  yield {
    work: 'a filter and sum over 1,000 rows',
    unit: 'µs',
    ours,
    peer: { name: 'JSONata', ...(await contend('formula.ts', 'jsonata')) },
    target: 1,
  };
}
