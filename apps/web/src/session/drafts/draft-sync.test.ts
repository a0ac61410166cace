import { emptyFlow } from '@signalbox/graph';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../../api/client.ts';
import { DraftSync } from './draft-sync.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const unreachable = () => new ApiError(0, { code: 'unreachable', message: 'Down' });

function makeServer() {
  const server = {
    draft: emptyFlow('first'),
    revision: 0,
    fault: undefined,
    partOf: (flow) => flow,
    read: async () => ({ draft: server.draft, revision: server.revision }),
    async write(document, revision) {
      if (server.fault === 'down') throw unreachable();
      if (document.name === 'huge') throw new ApiError(413, { code: 'too-large', message: 'Too large' });
      if (revision !== server.revision) throw new ApiError(409, { code: 'stale', message: 'Stale' });
      server.draft = structuredClone(document);
      server.revision++;
      if (server.fault === 'answer lost') throw unreachable();
      return { revision: server.revision };
    },
  };
  return server;
}

function openTab(server, copy = { current: server.draft, stored: server.draft, revision: server.revision }) {
  const tab = { copy, status: 'stored' };
  tab.sync = new DraftSync(copy, server, ({ kind }, latest) => Object.assign(tab, { status: kind, copy: latest }));
  return tab;
}

test('a burst of edits is one write', async () => {
  const server = makeServer();
  const tab = openTab(server);
  for (const name of ['a', 'ab', 'abc']) tab.sync.edit(emptyFlow(name));
  expect(tab.status).toBe('pending');
  await vi.runAllTimersAsync();
  expect([tab.status, server.draft.name, server.revision]).toEqual(['stored', 'abc', 1]);
});

test("a stale tab keeps its edits and never overwrites the other tab's", async () => {
  const server = makeServer();
  const [first, second] = [openTab(server), openTab(server)];
  first.sync.edit(emptyFlow('theirs'));
  await first.sync.flush();
  second.sync.edit(emptyFlow('mine'));
  expect(await second.sync.flush()).toBe(false);
  await expect(second.sync.writeWith(vi.fn())).rejects.toThrow('Stale');
  expect([second.status, second.copy.current.name, server.draft.name]).toEqual(['stale', 'mine', 'theirs']);
});

test('a refused draft is not sent again, and the next edit is', async () => {
  const server = makeServer();
  const tab = openTab(server);
  tab.sync.edit(emptyFlow('huge'));
  await vi.runAllTimersAsync();
  expect(tab.status).toBe('refused');
  tab.sync.edit(emptyFlow('small'));
  await vi.runAllTimersAsync();
  expect([tab.status, server.draft.name]).toEqual(['stored', 'small']);
});

test('an edit made during a Save is kept', async () => {
  const server = makeServer();
  const tab = openTab(server);
  await tab.sync.writeWith(async (draft, revision) => {
    tab.sync.edit(emptyFlow('meanwhile'));
    return { draft, ...(await server.write(draft, revision)) };
  });
  await vi.runAllTimersAsync();
  expect(server.draft.name).toBe('meanwhile');
});

test('through any outages, lost answers and reloads, the last edit arrives with no false conflict', async () => {
  const happening = fc.constantFrom('edit', 'wait', 'reload', 'up', 'down', 'answer lost');
  const property = fc.asyncProperty(fc.array(happening, { maxLength: 30, size: 'max' }), async (happenings) => {
    const server = makeServer();
    let tab = openTab(server);
    let last = 'first';
    for (const [index, what] of happenings.entries()) {
      if (what === 'edit') {
        last = `edit ${index}`;
        tab.sync.edit(emptyFlow(last));
      } else if (what === 'wait') await vi.advanceTimersByTimeAsync(2_500);
      else if (what === 'reload') {
        vi.clearAllTimers();
        tab = openTab(server, structuredClone(tab.copy));
        await tab.sync.flush();
      } else server.fault = what;
    }
    server.fault = undefined;
    await vi.runAllTimersAsync();
    expect([tab.status, server.draft.name]).toEqual(['stored', last]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
