import type { FlowShape } from '@signalbox/graph';
import ELK from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { Boxes, Direction } from './box.ts';
import { layOutWith } from './elk-graph.ts';

/** Where ELK would put each step. It works in a web worker, which is fetched when it is first needed. */
export function layOut(shape: FlowShape, direction: Direction): Promise<Boxes> {
  const worker = new Worker(workerUrl);
  return new Promise<Boxes>((resolve, reject) => {
    worker.addEventListener('error', () => reject(new Error('The layout engine could not be loaded.')));
    layOutWith(new ELK({ workerFactory: () => worker }), shape, direction).then(resolve, reject);
  }).finally(() => worker.terminate());
}
