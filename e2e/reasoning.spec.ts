import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { example } from './harness/examples.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const model = await startModelServer(({ last, lastRole, functions }) => {
  if (last.includes('Rate the legal risk')) {
    return '<think>\nIt could be ##RISK_HIGH##, but the duties are mutual.\n</think>\n\nA usual NDA. ##RISK_LOW##';
  }
  if (last.includes('one-line entry'))
    return { deltas: [{ reasoning_content: 'Keep it short.' }], text: 'Mutual NDA.' };
  if (functions.includes('http') && lastRole !== 'tool') return { calls: [{ name: 'http', args: {} }] };
  return 'The owner wants one line.\n</think>\n\nYour contract is filed.';
});

test.afterAll(() => model.close());
test.use({ settings: { OPENAI_BASE_URL: model.url } });

test('a reasoning model scores a contract, and its reasoning is folded away', async ({ page, signalbox, signIn }) => {
  const contractRisk = example('contract-risk');
  await signIn('admin');
  const preview = new Preview(page);
  const run = async (document: typeof contractRisk) => {
    await page.goto(`/flows/${(await signalbox.createFlow(document)).id}`);
    await preview.run({ mode: 'Real', input: { contract: 'Both parties keep secrets for two years.' } });
  };
  const lastLine = preview.feed.getByRole('listitem').last();

  await run(contractRisk);
  await expect(lastLine).toHaveText('Completed');
  await expect(preview.lines('true')).toContainText(['Score the risk → File it']);
  await expect(preview.feed.getByText('Your contract is filed.', { exact: true })).toBeVisible();
  const folds = preview.feed.getByText('Reasoning', { exact: true });
  const thought = preview.feed.getByText('the duties are mutual');
  await expect(folds).toHaveCount(3);
  await expect(thought).toBeHidden();
  await folds.first().click();
  await expect(thought).toBeVisible();
  await expectAccessible(page);

  await test.step("an agent's failed tool shows in the last line", async () => {
    const agents = contractRisk.agents?.map((agent) => ({ ...agent, tools: ['http'] }));
    await run({ ...contractRisk, name: 'With a tool', agents });
    await preview.turn.getByRole('button', { name: 'Call it' }).click();
    await expect(lastLine).toHaveText('Completed with failures');
    await expect(preview.status).toContainText('Completed with failures');
  });

  await test.step('an admin lets chats stream from the first word', async () => {
    await page.goto('/models');
    const open = async () => {
      await page.getByRole('button', { name: 'Edit main' }).click();
      await page.getByText('Timeout and streaming').click();
    };
    await open();
    const streams = page.getByRole('checkbox', { name: 'Stream chat replies from the first word' });
    await expect(streams).not.toBeChecked();
    await streams.check();
    const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
    await page.getByRole('button', { name: 'Save and test' }).click();
    await saved;
    await page.reload();
    await open();
    await expect(streams).toBeChecked();
  });
});
