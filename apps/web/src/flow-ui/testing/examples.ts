import { type Flow, readFlow } from '@signalbox/graph';

const files = import.meta.glob<string>('../../../../../examples/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const EXAMPLES: Flow[] = Object.values(files).map((text) => readFlow(text));
