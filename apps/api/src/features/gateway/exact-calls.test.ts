import { connectMcpClient } from '@signalbox/providers/testing/mcp-client';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const instructions = 'Look an order up before you change it.';
const shop = await startMcpServer({ change: { run: () => 'changed' } }, { instructions, era: 'legacy' });
const server = await serverForFile([shop], { SIGNALBOX_ALLOWED_HOSTS: shop.host });
const admin = await server.as('admin');
const address = { transport: 'http', url: shop.url };
await bodyOf(admin.post('/api/tools/servers', { slug: 'shop', name: 'Shop', address }));
const { key } = await bodyOf(admin.post('/api/gateway/agents', { slug: 'clerk', name: 'Clerk' }));
const steps = [
  { id: 'asked', type: 'trigger', kind: 'request' },
  { id: 'yes', type: 'end', outcome: 'approve' },
];
await server.publish(flowOf(steps, { connections: [{ id: 'all', from: 'asked', to: 'yes' }] }), { activate: true });

const json = (text: string) => new Blob([text], { type: 'application/json' });

test.each(['legacy', 'modern'] as const)(
  "to a %s client the gateway passes on the server's instructions, the client's _meta and the very arguments that it judged",
  async (era) => {
    const client = await connectMcpClient(`${server.url}/api/mcp/shop`, key, era);
    expect(client.getInstructions()).toBe(instructions);
    const args = '{"__proto__":{"amount":900},"order":{"__proto__":1}}';
    await client.callTool({ name: 'change', arguments: JSON.parse(args), _meta: { trace: 'abc', progressToken: 1 } });
    expect(shop.calls.splice(0).map((call) => [JSON.stringify(call.args), call.meta])).toEqual([
      [args, { trace: 'abc' }],
    ]);
    expect((await admin.get('/api/gateway/requests')).text).toContain(`"args":${args}`);
  },
);

test.each(['1234567890123456789', '-1e400'])('the decision API refuses %s, and takes it as text', async (number) => {
  const ask = (id: string) => server.withKey(key).post('/api/decisions', json(`{"tool":"a","args":{"ids":[${id}]}}`));
  expect(await ask(number)).toMatchObject({ status: 400, text: expect.stringContaining('number in \\"ids\\"') });
  expect((await ask(`"${number}"`)).body.decision).toBe('approve');
});

test("a run's input keeps the digits of a long number", async () => {
  const { id } = await server.publish(flowOf([{ id: 'say', type: 'end', message: '{{input.id}} {{input.far}}' }]));
  const input = json('{"input": {"id": 1234567890123456789, "far": 1e400}}');
  expect((await admin.post(`/api/flows/${id}/runs?wait=50`, input)).text).toContain('1234567890123456789 1e400');
});
