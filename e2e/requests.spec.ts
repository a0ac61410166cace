import { bodyOf } from '@signalbox/api/testing';
import type { Flow } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { connectMcpClient } from '@signalbox/providers/testing/mcp-client';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { expect, test } from './harness/fixtures.ts';

const go = { type: 'trigger', kind: 'request' } as const;
const ASK_FIRST = sketch(
  { go, ask: { type: 'review', name: 'Ask finance', path: [{ reviewers: ['finance@example.com'] }] } },
  { 'go>ask': null },
  { name: 'Ask first' },
);

const payments = await startMcpServer({
  issue_refund: {
    properties: { amount: { type: 'number' }, items: { items: { properties: { sku: { type: 'string' } } } } },
    run: () => 'Refunded',
  },
});
const PAYMENTS = { slug: 'payments', name: 'Payments', address: { transport: 'http', url: payments.url } };
test.afterAll(() => payments.close());
test.use({ settings: { SIGNALBOX_WORKER_TIMEOUT: '4' } });

test('a waiting request is run again, ended and approved, and the review and the audit log say what happened', async ({
  page,
  signalbox,
  signIn,
  openAs,
}) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.publish(ASK_FIRST, { activate: true });
  await bodyOf(admin.post('/api/tools/servers', PAYMENTS));
  const { key } = await bodyOf(admin.post('/api/gateway/agents', { slug: 'support', name: 'Support' }));
  const request = await bodyOf(signalbox.withKey(key).post('/api/decisions', { tool: 'wire_money' }));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const waiting = async () => (await bodyOf(admin.get('/api/reviews'))).pending;
  const runPage = `/flows/${id}/runs/${request.id}`;

  await test.step('a developer runs it again, which asks nobody, and can neither end it nor rename its policy', async () => {
    const developer = await openAs('developer');
    await developer.goto(signalbox.url + runPage);
    await expect(developer.getByRole('log')).toContainText('Waiting for finance@example.com');
    await expect(developer.getByRole('button', { name: 'Cancel run' })).toBeHidden();
    await expect(developer.getByLabel('Flow name')).not.toBeEditable();
    await developer.getByRole('button', { name: 'Run again' }).click();
    await expect(developer.getByRole('region', { name: 'Your turn' })).toBeVisible();
    await expect(developer.getByText(/Version 1 · .*Test Developer/)).toBeVisible();
    expect(await waiting()).toBe(1);
    await developer.close();
  });

  await test.step('an admin ends it, after confirming', async () => {
    await page.goto(runPage);
    await button('Cancel run').click();
    await expect(page.getByRole('dialog')).toContainText('End this request?');
    expect(await waiting()).toBe(1);
    await button('End request').click();
    await expect.poll(waiting).toBe(0);
  });

  const fate = page.getByRole('region', { name: 'The call' });
  const hold = async () => {
    const client = await connectMcpClient(`${signalbox.url}/api/mcp/payments`, key);
    client.callTool({ name: 'issue_refund' }).catch(() => {});
    await page.goto('/reviews');
    await page.getByRole('link', { name: /^issue_refund/ }).click();
    return client;
  };

  await test.step('an approved call is forwarded', async () => {
    const client = await hold();
    await button('Approve').click();
    await expect(fate).toHaveText('The call was forwarded');
    await expectAccessible(page);
    await client.close();
  });

  await test.step('one that is under way at a crash is not said to have been', async () => {
    const connecting = new Promise<void>((resolve) => {
      payments.onInitialize = () => new Promise(() => resolve());
    });
    const client = await hold();
    await button('Approve').click();
    await connecting;
    await signalbox.stop();
    payments.onInitialize = undefined;
    await client.close();
    await signalbox.start();
    await page.reload();
    await expect(fate).toContainText(/never sent.*stopped before it could send it/, { timeout: 45_000 });
    expect(payments.calls).toHaveLength(1);
  });

  await test.step('the audit log', async () => {
    await bodyOf(admin.put(`/api/flows/${id}/name`, { name: 'Renamed' }));
    await page.goto('/audit');
    const rows = page.getByRole('table', { name: 'Audit log' }).getByRole('row');
    await expect(rows.filter({ hasText: /Call (forwarded|not sent)/ })).toHaveCount(2);
    await page.getByLabel('Outcome').selectOption({ label: 'For review' });
    await expect(rows.filter({ hasText: 'Review requested' })).toHaveCount(3);
    await expect(rows.filter({ hasText: 'Review approved' }).first()).toContainText('admin@example.com');
    await page.getByLabel('Outcome').selectOption({ label: 'Any' });
    await page.getByLabel('Search').fill('wire_money');
    await expect(rows).toHaveCount(3);
    await button('Request decided').click();
    await expect(page.getByRole('dialog')).toContainText(/admin@example.com \(Test Admin\).*Ask first, version 1/);
  });
});

test('a rule means what its card says, and Test request follows a Delegate that is published again', async ({
  page,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  await bodyOf(admin.post('/api/tools/servers', PAYMENTS));
  const ending = (outcome: 'approve' | 'deny'): Flow =>
    sketch({ go, end: { type: 'end', outcome, message: `Limits ${outcome}` } }, { 'go>end': null }, { name: 'Limits' });
  const limits = await signalbox.publish(ending('approve'));
  const { id } = await signalbox.createFlow(
    sketch(
      {
        go,
        large: { type: 'condition', name: 'Large', when: { rules: { all: [] } } },
        deny: { type: 'end', outcome: 'deny', message: 'Too large' },
        limits: { type: 'flow', flow: limits.slug },
      },
      { 'go>large': null, 'large>deny': { exit: 'yes' }, 'large>limits': { exit: 'no' } },
    ),
  );
  await page.goto(`/flows/${id}?at=large`);
  const panel = new Canvas(page).stepPanel;
  const editor = new Conditions(panel);
  const addRule = () => panel.getByRole('button', { name: 'Add rule' }).click();

  await addRule();
  await editor.fillRule('1', 'tool', 'equals', 'issue_refund');
  await addRule();
  await page.keyboard.type('sku');
  await expect(page.getByRole('option', { name: /^items\[0\]\.sku text · schema/ })).toBeVisible();
  await editor.fillRule('2', 'amont', 'is over', '500');
  await expect(editor.rule('2')).toContainText('has no argument "amont"');
  await editor.fillRule('2', 'amount', 'is over', '500');
  await expect(editor.rule('2')).not.toContainText('has no argument');

  await panel.getByRole('button', { name: 'Try it on a request' }).click();
  const request = page.getByRole('region', { name: 'Test request' });
  await request.getByLabel('Tool name').fill('issue_refund');
  await request.getByLabel('Arguments').fill('{"amount": 9999}');
  await expect(request.getByRole('status')).toContainText('Too large');
  await request.getByLabel('Arguments').fill('{"amount": 5}');
  await expect(request.getByRole('status')).toContainText('Limits approve');
  await signalbox.publish(ending('deny'), { id: limits.id });
  await expect(request.getByRole('status')).toContainText('Limits deny');
});
