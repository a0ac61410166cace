import { emptyFlow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { FlowSession } from '../session.ts';
import { keepRefusedEdits } from './refused-edits.ts';
import { syncStore } from './sync-store.ts';

test('refused edits outlast the next keystroke, later refusals and a reload, until they are dismissed', () => {
  const items = new Map<string, string>();
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
    removeItem: (key: string) => void items.delete(key),
  } as Storage;
  const openPage = () => {
    const sync = syncStore(new FlowSession({ flow: emptyFlow('Stored') }));
    keepRefusedEdits(sync, 'refused', storage);
    return sync;
  };
  const first = openPage();
  for (const name of ['An hour', 'A key', 'Another key']) {
    first.setState({ refusal: { message: 'Too large.', flow: emptyFlow(name) } });
    first.setState({ refusal: undefined });
  }
  const second = openPage();
  expect(second.getState().refused).toEqual({
    message: 'Too large.',
    flows: [emptyFlow('An hour'), emptyFlow('Another key')],
  });
  second.setState({ refused: undefined });
  expect(openPage().getState().refused).toBeUndefined();
});
