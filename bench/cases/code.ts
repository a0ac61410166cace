import { bundled, contend } from '../contender.ts';
import type { Figure } from '../figures.ts';

export async function* code(): AsyncIterable<Figure> {
  // The sandbox looks for its thread beside the bundle.
  await bundled('code-thread');
  yield {
    work: 'a warm Code step, in memory',
    unit: 'µs',
    ours: await contend('code.ts', 'signalbox'),
    peer: { name: 'a bare QuickJS call', ...(await contend('code.ts', 'bare')) },
    target: 3,
  };
}
