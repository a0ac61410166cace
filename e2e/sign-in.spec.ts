import { startIdentityProvider } from '@signalbox/providers/testing/identity-provider';
import { TOTP } from 'otpauth';
import { expect, test } from './harness/fixtures.ts';

test('someone joins through the provider, turns on two-step sign-in, and is then asked for a code', async ({
  page,
  signalbox,
}) => {
  const provider = await startIdentityProvider();
  provider.beSomeone({ sub: '1', email: 'new@example.com', email_verified: true, name: 'New Person' });
  await signalbox.as('admin');
  await signalbox.close();
  await signalbox.start({ ...(await provider.settingsFor(signalbox.url)), SIGNALBOX_OIDC_DOMAINS: 'example.com' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const throughProvider = () => page.getByRole('link', { name: 'Continue with single sign-on' }).click();

  await page.goto('/reviews');
  await throughProvider();
  await press('Allow');
  await press('Account: New Person');
  await expect(page).toHaveURL(/\/reviews/);

  await page.getByRole('menuitem', { name: 'Two-step sign-in…' }).click();
  await press('Set up');
  const secret = await page.getByRole('textbox', { name: 'Key' }).inputValue();
  await page.getByLabel('Code', { exact: true }).fill(new TOTP({ secret }).generate());
  await press('Turn on');
  const backupCode = await page.getByRole('list', { name: 'Backup codes' }).getByRole('listitem').first().innerText();
  await press('Done');
  await press('Account: New Person');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();

  await throughProvider();
  await page.getByLabel('Code', { exact: true }).fill(backupCode);
  await press('Sign in');
  await expect(page.getByRole('button', { name: 'Account: New Person' })).toBeVisible();
  await provider.server.close();
});
