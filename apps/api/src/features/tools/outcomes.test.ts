import { sketch } from '@signalbox/graph/testing';
import { connectMcpClient } from '@signalbox/providers/testing/mcp-client';
import { startMcpServer, type TestTool } from '@signalbox/providers/testing/mcp-server';
import { startWhatsAppServer } from '@signalbox/providers/testing/whatsapp-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';

const pay: TestTool = {
  run({ amount }) {
    if (!amount) throw new Error('The ledger is closed.');
    return 'paid';
  },
};
const mcp = await startMcpServer({ pay, look: { run: () => 'found' } });
const whatsApp = await startWhatsAppServer();
const server = await serverForFile([mcp, whatsApp], { SIGNALBOX_ALLOWED_HOSTS: `${mcp.host},${whatsApp.host}` });
const admin = await server.as('admin');

const tryTool = (tool: string, args: object) => bodyOf(admin.post('/api/tools/test', { tool, args }));
async function failing(): Promise<string[]> {
  const { tools } = await bodyOf(admin.get('/api/tools'));
  return tools.flatMap(({ name, state }: { name: string; state: string }) => (state === 'failing' ? [name] : []));
}

test("an MCP tool's state follows its latest test, its latest call in a run, and its server's check", async () => {
  const bank = { name: 'Bank', address: { transport: 'http', url: mcp.url } };
  for (const slug of ['a_b', 'axb']) await bodyOf(admin.post('/api/tools/servers', { ...bank, slug }));
  await tryTool('axb.pay', {});
  expect(await failing()).toEqual(['axb.pay']);

  const steps = [{ id: 'pay', type: 'action' as const, tool: 'a_b.pay', args: { amount: '{{input.amount}}' } }];
  const { id } = await server.publish({ formatVersion: 1, name: 'Pay', steps });
  const run = (amount: number) => bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, { input: { amount } }));
  await run(0);
  expect(await failing()).toEqual(['a_b.pay', 'axb.pay']);
  await run(5);
  expect(await failing()).toEqual(['axb.pay']);

  await run(0);
  await bodyOf(admin.put('/api/tools/servers/a_b', bank));
  expect(await failing()).toEqual(['axb.pay']);
});

test('it follows a call through the gateway, unless that is never sent', async () => {
  const shop = await startMcpServer({ pay });
  await bodyOf(admin.put(`/api/tools/hosts/${shop.host}`));
  const address = { transport: 'http', url: shop.url };
  await bodyOf(admin.post('/api/tools/servers', { slug: 'shop', name: 'Shop', address }));
  const steps = { go: { type: 'trigger', kind: 'request' }, yes: { type: 'end', outcome: 'approve' } } as const;
  const { key } = await bodyOf(admin.post('/api/gateway/agents', { slug: 'bot', name: 'Bot' }));
  const client = await connectMcpClient(`${server.url}/api/mcp/shop`, key);
  const failsAfter = async (amount: number) => {
    await client.callTool({ name: 'pay', arguments: { amount } });
    return (await failing()).includes('shop.pay');
  };
  // With no entry policy, it is denied.
  expect(await failsAfter(0)).toBe(false);
  await server.publish(sketch(steps, { 'go>yes': null }), { activate: true });
  expect([await failsAfter(0), await failsAfter(5)]).toEqual([true, false]);

  await shop.close();
  expect(await failsAfter(5)).toBe(true);
  await client.close();
});

test("WhatsApp's does too", async () => {
  const problem = async () => (await bodyOf(admin.get('/api/tools/settings'))).whatsApp.problem;
  await bodyOf(admin.put('/api/tools/whatsapp', whatsApp.account));
  await tryTool('whatsapp', { to: 'nobody', text: 'Hello' });
  expect([await failing(), await problem()]).toEqual([expect.arrayContaining(['whatsapp']), 'Its latest call failed.']);
  await tryTool('whatsapp', { to: '+1 555 0100', text: 'Hello' });
  expect(await failing()).not.toContain('whatsapp');
  expect(await problem()).toBeNull();
});
