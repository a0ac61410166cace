import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const down = await startModelServer(() => ({ status: 404, message: 'No such model' }));
const lab = await startModelServer(() => 'A kettle sings.');

test.afterAll(() => Promise.all([down.close(), lab.close()]));
test.use({ settings: { OPENAI_BASE_URL: down.url } });

test("a second provider's model stands in for one that fails", async ({ page, signalbox, signIn }) => {
  await signIn('admin');
  const canvas = new Canvas(page);
  const preview = new Preview(page);

  await test.step('a provider is added, with a model from its list', async () => {
    await page.goto('/models');
    await page.getByRole('button', { name: 'Add provider' }).click();
    await page.getByLabel('Service').selectOption('Ollama');
    await page.getByLabel('Base URL').fill(lab.url);
    await page.getByRole('combobox', { name: 'Default model' }).click();
    await page.getByRole('option', { name: 'small-model' }).click();
    await page.getByRole('button', { name: 'Save and test' }).click();
    await expect(page.getByText('ollama: small-model answered.')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("a missing provider is a problem, until one of the list's models is chosen", async () => {
    const { id } = await signalbox.createFlow({
      formatVersion: 1,
      name: 'Poem',
      agents: [{ id: 'poet', name: 'Poet' }],
      steps: [
        {
          id: 'write',
          name: 'Write',
          type: 'task',
          agent: 'poet',
          instructions: 'One line.',
          fallbackModel: 'gone::x',
        },
      ],
    });
    await page.goto(`/flows/${id}`);
    await canvas.select('Write');
    const problem = canvas.stepPanel.getByText('There is no provider gone');
    await expect(problem).toBeVisible();
    await canvas.stepPanel.getByText('Model settings for this task').click();
    await canvas.stepPanel.getByLabel('Temperature').fill('0.2');
    await canvas.stepPanel.getByRole('combobox', { name: 'Fallback model' }).fill('small');
    await page.getByRole('option', { name: 'ollama::small-model' }).click();
    await expect(problem).toBeHidden();
  });

  await preview.run({ mode: 'Real' });
  await expect(preview.feed).toContainText(/The fallback, ollama::small-model, answered because .*No such model/);
  expect(lab.requests.at(-1)?.body.temperature).toBe(0.2);
  await expectAccessible(page);
});
