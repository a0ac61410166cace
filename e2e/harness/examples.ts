import { readFileSync } from 'node:fs';
import { type Flow, readFlow } from '@signalbox/graph';

/** One of the flows that ship in `examples/`. */
export function example(name: string): Flow {
  return readFlow(readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url), 'utf8'));
}
