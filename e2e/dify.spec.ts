import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';

const SECRET = 'planted-4f9c1d27e8b3';
const APP = `
kind: app
version: 0.3.0
app: { name: Word count, mode: workflow }
workflow:
  environment_variables: [{ name: TOKEN, value_type: secret, value: ${SECRET} }]
  graph:
    nodes:
      - id: "1"
        position: { x: 0, y: 0 }
        data: { type: start, title: Start, variables: [{ variable: text, type: paragraph, required: true }] }
      - id: "2"
        position: { x: 300, y: 0 }
        data:
          type: code
          title: Count
          code_language: python3
          code: "def main(text): return {'n': len(text.split())}"
          variables: [{ variable: text, value_selector: ["1", text] }]
          outputs: { n: { type: number } }
      - id: "3"
        position: { x: 600, y: 0 }
        data: { type: end, title: Done, outputs: [{ variable: words, value_selector: ["2", n] }] }
    edges:
      - { source: "1", sourceHandle: source, target: "2" }
      - { source: "2", sourceHandle: source, target: "3" }
`;
const CODE = "const main = ({ text }) => ({ n: text.split(' ').length });";

const model = await startModelServer(() => ({ values: { code: CODE, caveats: [] } }));
test.afterAll(() => model.close());
test.use({ settings: { OPENAI_BASE_URL: model.url } });

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a Dify app comes in without its secret, and runs once a draft has replaced its Python', async ({
  page,
  signIn,
}) => {
  const admin = await signIn('admin');
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await page.goto('/');
  await page
    .locator('input[type=file]')
    .setInputFiles([
      file('other.json', `{ "nodes": [], "connections": {}, "key": "${SECRET}" }`),
      file('count.yml', APP),
    ]);
  const report = page.getByRole('dialog', { name: 'Imported “Word count” from Dify' });
  await expect(report.getByRole('region', { name: 'Left for you to do' })).toContainText('Python');
  await expect(page.getByText('This file is from n8n.')).toBeVisible();
  await expectAccessible(page);
  await button('Open the flow').click();

  const canvas = new Canvas(page);
  await canvas.select('Count');
  await button('Draft JavaScript').click();
  await button('Ask the model').click();
  await expect(page.getByLabel('Drafted JavaScript')).toHaveValue(CODE);
  await button('Use this code').click();
  await expect(canvas.card('Count')).toContainText('JavaScript');
  await expect(page.getByRole('region', { name: 'Step' }).getByLabel('Name').first()).toBeFocused();
  await button('Undo').click();
  await expect(canvas.card('Count')).toContainText('Placeholder');
  await button('Redo').click();

  const path = `/api${new URL(page.url()).pathname}`;
  const preview = () => admin.post(`${path}/previews`, { mode: 'real', input: { text: 'one two three' } });
  await expect.poll(async () => (await preview()).status).toBe(201);
  const run = await admin.get(`/api/runs/${(await preview()).body.id}?wait=30`);
  expect(run.body.result).toEqual({ words: 3 });
  expect(sent.join()).toContain('Word count');
  expect(sent.join()).not.toContain(SECRET);
});
