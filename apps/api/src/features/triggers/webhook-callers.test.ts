import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const server = await serverForFile([], { SIGNALBOX_RATE_LIMITS: 'true' });
const admin = await server.as('admin');

async function webhook() {
  const { id } = await server.publish(flowOf([{ id: 'in', type: 'trigger', kind: 'webhook' }]));
  return bodyOf(admin.post(`/api/flows/${id}/webhook-secret`, { step: 'in' }));
}
const call = ({ path, secret }, remoteAddress = '127.0.0.1') =>
  server.app.inject({
    method: 'POST',
    url: path,
    remoteAddress,
    headers: secret && { authorization: `Bearer ${secret}` },
  });

test('calls with the secret are counted for their webhook, and others by address', async () => {
  const [first, second] = [await webhook(), await webhook()];
  const { publicRequestsPerMinute, webhookCallsPerMinute } = SERVER_LIMITS;
  for (let count = 1; count < publicRequestsPerMinute; count++) await call({ ...first, secret: undefined });
  const wrong = { ...second, secret: first.secret };
  expect([(await call(wrong)).statusCode, (await call(wrong)).statusCode]).toEqual([401, 429]);

  const counted = [await call(first), await call(first, '127.0.0.2'), await call(second)];
  expect(counted.map(({ body }) => JSON.parse(body).error)).toEqual([undefined, undefined, undefined]);
  expect(counted.map(({ headers }) => webhookCallsPerMinute - Number(headers['x-ratelimit-remaining']))).toEqual([
    1, 2, 1,
  ]);
});
