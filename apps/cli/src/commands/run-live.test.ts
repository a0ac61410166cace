import { compileFlow, startOf } from '@signalbox/engine';
import { MemoryFiles } from '@signalbox/providers/files/memory-files';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runLive } from './run-live.ts';

test("a step's attempts carry one idempotency key, and the next run has another", async () => {
  const shop = await startHttpServer(() => ({ status: 503, body: 'Busy' }));
  vi.stubEnv('SIGNALBOX_ALLOWED_HOSTS', shop.host);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await shop.close();
  });
  const args = { method: 'POST', url: shop.url };
  const compiled = compileFlow({
    formatVersion: 1,
    name: 'Charge',
    steps: [{ id: 'charge', type: 'action', tool: 'http', args, retry: { attempts: 2, delaySeconds: 0.01 } }],
  });
  for (let count = 0; count < 2; count++) {
    for await (const _ of runLive(compiled, startOf(compiled, { at: Date.now() }), new MemoryFiles()));
  }
  const keys = shop.requests.map(({ headers }) => headers['idempotency-key']);
  expect(keys).toEqual([expect.any(String), keys[0], expect.any(String), keys[2]]);
  expect(keys[2]).not.toBe(keys[0]);
});
