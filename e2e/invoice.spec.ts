import { readFile } from 'node:fs/promises';
import { bodyOf } from '@signalbox/api/testing';
import { pdfOf } from '@signalbox/providers/testing/documents';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { example } from './harness/examples.ts';
import { expect, test } from './harness/fixtures.ts';

const PDF = pdfOf([
  'BT /L 12 Tf 50 750 Td (Invoice 1043) Tj 0 -20 Td (Paper: 200 at 5.00) Tj 0 -20 Td (Shipping: 1 at 80.00) Tj ET',
]);

const accounts = await startHttpServer(({ path }) =>
  path === '/orders/PO-7' ? { body: { supplier: 'Example Paper', total: 1000 } } : { status: 201 },
);
// It knows only what is in the PDF that it is sent.
const model = await startModelServer(({ body }) => {
  const [, base64 = ''] = JSON.stringify(body.messages).match(/application\/pdf;base64,([^"]+)/) ?? [];
  const text = Buffer.from(base64, 'base64').toString();
  const lines = [...text.matchAll(/\((\w+): (\d+) at ([\d.]+)\)/g)].map(([, item, quantity, price]) => ({
    item,
    quantity: Number(quantity),
    price: Number(price),
  }));
  return JSON.stringify({ number: text.match(/Invoice (\d+)/)?.[1], lines });
});
test.use({ settings: { OPENAI_BASE_URL: model.url, SIGNALBOX_ALLOWED_HOSTS: accounts.host } });
test.afterAll(() => Promise.all([accounts.close(), model.close()]));

test('an invoice that differs from its order is paid as its reviewer corrects it', async ({
  page,
  signIn,
  signalbox,
}) => {
  const admin = await signIn('admin');
  const written = JSON.stringify(example('invoice-check'));
  const flow = await signalbox.publish(JSON.parse(written.replaceAll('https://accounts.example.com', accounts.url)));
  const hook = await bodyOf(admin.post(`/api/flows/${flow.id}/webhook-secret`, { step: 'received' }));
  const send = (): Promise<Response> => {
    const body = new FormData();
    body.set('order', 'PO-7');
    body.set('invoice', new File([new Uint8Array(PDF)], '1043.pdf', { type: 'application/pdf' }));
    const headers = { authorization: `Bearer ${hook.secret}`, 'idempotency-key': '1043' };
    return fetch(signalbox.url + hook.path, { method: 'POST', headers, body });
  };
  const payments = () =>
    accounts.requests.filter(({ path }) => path === '/payments').map(({ body }) => JSON.parse(body));

  await page.goto('/reviews');
  expect((await send()).status).toBe(202);
  await page.getByRole('link', { name: /Invoice 1043 from Example Paper/ }).click();
  const review = page.getByRole('article', { name: 'Review' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    review
      .getByRole('region', { name: 'Details' })
      .getByRole('link', { name: /1043\.pdf/ })
      .click(),
  ]);
  expect(await readFile(await download.path())).toEqual(PDF);
  await expect(review.getByRole('region', { name: 'Details' })).not.toContainText('application/pdf');

  const total = review.getByRole('textbox', { name: 'total', exact: true });
  await expect(total).toHaveValue('1080');
  await total.fill('1,040');
  await review.getByRole('button', { name: 'Approve' }).click();
  await expect(review).toContainText('This must be a number');
  await total.fill('-50');
  await expect(review).toContainText('This must be at least 0.01');
  await expectAccessible(page);
  expect(payments()).toEqual([]);
  await total.fill('1040');
  await review.getByRole('button', { name: 'Approve' }).click();
  await expect(review).toContainText('Corrected: total was 1080.');

  await expect.poll(payments).toEqual([{ supplier: 'Example Paper', invoice: '1043', amount: 1040 }]);
  const repeated = await send();
  expect([repeated.status, await repeated.json()]).toEqual([201, { invoice: '1043', paid: 1040 }]);
  expect([payments().length, model.requests.length]).toEqual([1, 1]);
});
