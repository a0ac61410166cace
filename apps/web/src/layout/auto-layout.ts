import type { FlowShape } from '@signalbox/graph';
import ELK, { type ElkNode } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import { type Direction, onGrid } from './box.ts';
import { elkGraphOf } from './elk-graph.ts';
import type { Positions } from './positions.ts';

/** Where ELK would put each step. It works in a web worker, which is fetched when it is first needed. */
export async function layOut(shape: FlowShape, direction: Direction): Promise<Positions> {
  const worker = new Worker(workerUrl);
  try {
    const { children = [] } = await new Promise<ElkNode>((resolve, reject) => {
      worker.addEventListener('error', () => reject(new Error('The layout engine could not be loaded.')));
      new ELK({ workerFactory: () => worker }).layout(elkGraphOf(shape, direction)).then(resolve, reject);
    });
    return new Map(children.map(({ id, x = 0, y = 0 }) => [shape.nodes[Number(id)]?.step.id ?? id, onGrid({ x, y })]));
  } finally {
    worker.terminate();
  }
}
