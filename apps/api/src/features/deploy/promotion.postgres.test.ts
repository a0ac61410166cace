import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { createInstallation } from '../../testing/installation.ts';
import { spawnSignalbox } from '../../testing/process.ts';
import { flowOf, post } from '../../testing/runs.ts';
import { Visitors } from '../../testing/visitors.ts';

const scratch = await mkdtemp(join(tmpdir(), 'signalbox-deploy-'));
afterAll(() => rm(scratch, { recursive: true }));
const [staging, production] = await Promise.all([startServer(), startServer()]);

async function startServer() {
  const installation = await createInstallation();
  const process = spawnSignalbox(['serve'], installation.env);
  afterAll(() => process.stop().then(installation.remove));
  const visitors = new Visitors();
  visitors.url = await process.ready;
  const admin = await visitors.as('admin');
  const { key } = await bodyOf(admin.post('/api/keys', { name: 'Pipeline', scopes: ['deploy'] }));
  async function signalbox(...args: string[]) {
    const command = spawnSignalbox(args, { SIGNALBOX_URL: visitors.url, SIGNALBOX_KEY: key });
    return { status: await command.exited, output: command.output() };
  }
  return Object.assign(visitors, { admin, signalbox });
}

const reply = (word: string) =>
  flowOf([{ id: 'say', type: 'end' }], { name: 'Reply', outputs: { text: `${word} from {{env.SHOP}}` } });
const orders = flowOf(
  [
    { id: 'paid', type: 'trigger', kind: 'webhook' },
    { id: 'answer', type: 'flow', flow: 'reply' },
  ],
  { name: 'Orders', connections: [{ id: 'on', from: 'paid', to: 'answer' }] },
);

test('a flow with a sub-flow and a variable is promoted twice, and its webhook address stays', async () => {
  await bodyOf(staging.admin.post('/api/variables', { name: 'SHOP', value: 'the test shop' }));
  const { id: replyId } = await staging.publish(reply('Thanks'));
  await staging.publish(orders);
  const repository = join(scratch, 'repository');
  const filesIn = async (folder: string) =>
    Promise.all((await readdir(folder)).map(async (name) => [name, await readFile(join(folder, name), 'utf8')]));
  /** As a pipeline does it: from a checkout of its own, which is then thrown away. */
  const promote = async (...options: string[]) => {
    const checkout = await mkdtemp(join(scratch, 'checkout-'));
    await cp(repository, checkout, { recursive: true });
    const result = await production.signalbox('push', join(checkout, 'orders.yaml'), '--publish', ...options);
    expect(await filesIn(checkout)).toEqual(await filesIn(repository));
    return result;
  };

  expect((await staging.signalbox('pull', repository)).status).toBe(0);
  expect(await promote('--dry-run')).toEqual({
    status: 1,
    output: expect.stringContaining('lacks the variable "SHOP"'),
  });
  await bodyOf(production.admin.post('/api/variables', { name: 'SHOP', value: 'the real shop' }));
  expect(await promote()).toEqual({ status: 0, output: expect.stringMatching(/^reply: created.*\norders: created/) });

  const listed = async () => (await bodyOf(production.admin.get('/api/flows'))).flows;
  const { id } = (await listed()).find(({ slug }) => slug === 'orders');
  const { secret } = await bodyOf(production.admin.post(`/api/flows/${id}/webhook-secret`, { step: 'paid' }));
  const callWebhook = async () =>
    (await bodyOf(production.withKey(secret).post(`/api/hooks/${id}/paid?wait=30`, {}))).result.text;
  expect(await callWebhook()).toBe('Thanks from the real shop');

  await staging.publish(reply('Many thanks'), { id: replyId });
  await staging.publish(
    { ...orders, description: 'Answers the shop.' },
    { id: (await bodyOf(staging.admin.get('/api/flows'))).flows.find(({ slug }) => slug === 'orders').id },
  );
  await staging.signalbox('pull', repository);
  expect((await promote('--dry-run')).output).toMatch(/reply: to update, to publish as version 2\n {2}~ .*Many thanks/);
  expect((await promote()).output).toContain('Changed 2 of 2 flows');
  expect(await callWebhook()).toBe('Many thanks from the real shop');
  expect(await listed()).toHaveLength(2);
  expect((await bodyOf(production.admin.get(`/api/flows/${id}/runs`))).runs).toHaveLength(2);
});

test("a pull keeps a file's own changes and comments, and writes no typed secret", async () => {
  const folder = join(scratch, 'pulls');
  const saying = (name: string, message: string) => flowOf([{ id: 'say', type: 'end', message }], { name });
  const { id } = await staging.publish(saying('Both', 'one'));
  await staging.publish(saying('Commented', 'one'));
  await staging.createFlow(
    flowOf([post('send', 'https://shop.example', { headers: { 'X-Api-Key': 'k-123' } })], { name: 'Leaky' }),
  );
  const first = await staging.signalbox('pull', folder);
  expect(first).toEqual({ status: 1, output: expect.stringMatching(/refused .*leaky.yaml: .*X-Api-Key/) });
  expect(await readdir(folder)).not.toContain('leaky.yaml');

  const read = (slug: string) => readFile(join(folder, `${slug}.yaml`), 'utf8');
  await writeFile(join(folder, 'both.yaml'), (await read('both')).replace('one', 'ours'));
  await writeFile(join(folder, 'commented.yaml'), `# Mine\n${await read('commented')}`);
  await staging.publish(saying('Both', 'theirs'), { id });
  expect((await staging.signalbox('pull', folder)).output).toMatch(/refused .*both.yaml/);
  expect([await read('both'), await read('commented')]).toEqual([
    expect.stringContaining('ours'),
    expect.stringContaining('# Mine'),
  ]);
});
