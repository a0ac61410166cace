import { bodyOf } from '@signalbox/api/testing';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { protectedBy, startOAuthServer } from '@signalbox/providers/testing/oauth-server';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

const provider = await startOAuthServer();
const crm = await startHttpServer(async ({ headers }) => ({
  status: (await provider.accepts(headers.authorization)) ? 200 : 401,
}));
const shop = await startMcpServer({ find: { run: () => 'found' } }, { intercept: protectedBy(() => provider) });
const locals = [provider, crm, shop];
test.afterAll(() => Promise.all(locals.map((local) => local.close())));
test.use({ settings: { SIGNALBOX_ALLOWED_HOSTS: locals.map(({ host }) => host).join() } });

test('an admin signs in to an API and an MCP server, and again when the grant is revoked', async ({ page, signIn }) => {
  const admin = await signIn('admin');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByRole('dialog').getByLabel(name, { exact: true });
  const credentials = page.getByRole('table', { name: 'Credentials' });
  const call = async () =>
    (await bodyOf(admin.post('/api/tools/test', { tool: 'http', args: { url: crm.url, auth: 'crm' } }))).ok;

  await page.goto('/tools');
  await button('Add credential').click();
  await field('Name').fill('crm');
  await field('Host').fill(crm.host);
  await page.getByRole('dialog').getByText('OAuth 2', { exact: true }).click();
  const client = await provider.addClient(await field('Redirect URI').inputValue());
  await field('Client id').fill(client.clientId);
  await field('Client secret').fill(client.clientSecret);
  await field('Authorization URL').fill(`${provider.url}/auth`);
  await field('Token URL').fill(`${provider.url}/token`);
  await field('Scopes').fill('openid');
  await expectAccessible(page);
  await button('Save and sign in').click();
  await button('Deny').click();
  await expect(page.getByRole('alert').filter({ hasText: 'access_denied' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to Tools' }).click();
  await button('Sign in to crm').click();
  await button('Allow').click();
  await expect(credentials).toContainText(`Signed in by ${admin.person.email}`);
  expect(await call()).toBe(true);

  await provider.revokeGrants();
  expect(await call()).toBe(false);
  await button('Add server').click();
  await field('Name').fill('Shop');
  await field('URL').fill(shop.url);
  await field('Sign-in').selectOption('sign-in');
  await button('Save and sign in').click();
  await button('Allow').click();
  await expect(page.getByText('Shop has 1 tool.')).toBeVisible();
  await expect(credentials).toContainText('Signed out');
  await expect(button('Sign in again to crm')).toBeVisible();
});
