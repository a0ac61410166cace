import { startIdentityProvider } from '@signalbox/providers/testing/identity-provider';
import { TOTP } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { Browser } from '../../testing/browser.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { PASSWORD } from '../../testing/visitors.ts';
import { admit } from './admit.ts';
import { ssoSettingsIn } from './sso-settings.ts';

// Requests go to the server's own port, so this is never their Host.
const SITE = 'https://signalbox.example';
const [provider, mail] = await Promise.all([startIdentityProvider(), startMailServer()]);
const env = { ...(await provider.settingsFor(SITE)), SIGNALBOX_OIDC_DOMAINS: 'Example.com, example.org' };
const server = await serverForFile([provider.server, mail], { ...env, SIGNALBOX_URL: SITE, SMTP_URL: mail.url });

const newBrowser = () => new Browser(() => server.url);
const sessionOf = (browser) => bodyOf(browser.get('/api/session'));
const admin = () => server.as('admin');
const recorded = async (subject: string) =>
  (await server.services.db.auditEntry.findMany({ where: { subject }, orderBy: { id: 'asc' } })).map(({ action }) =>
    action.replace('person.', ''),
  );

async function callbackFor(browser: Browser, email: string, claims = {}, next = '/flows?tag=a') {
  provider.beSomeone({ sub: `id of ${email}`, email, email_verified: true, name: 'From Provider', ...claims });
  const back = await provider.server.signIn(await browser.visit(`/api/sso/start?${new URLSearchParams({ next })}`));
  return back.href.replace(SITE, '');
}

async function throughProvider(email: string, claims = {}, next?: string) {
  const browser = newBrowser();
  const page = (await browser.visit(await callbackFor(browser, email, claims, next))).replace(SITE, '');
  return { browser, page, ...(await sessionOf(browser)) };
}

async function withPassword(email: string, password = PASSWORD) {
  const browser = newBrowser();
  return Object.assign(browser, { answer: await browser.post('/api/session', { email, password }) });
}

async function mailFor(email: string) {
  const seen = mail.mails.length;
  await bodyOf(server.nobody.post('/api/password-resets', { email }));
  await expect.poll(() => mail.mails[seen]?.recipients).toEqual([email]);
  return mail.mails[seen].text;
}

const linkFor = async (email: string) =>
  `/api/password-resets/${(await mailFor(email)).match(/^https:\/\/signalbox\.example\/reset\/(\S+)$/m)[1]}`;

describe('single sign-on', () => {
  test('is no way round creating the first admin', async () => {
    expect(await throughProvider('early@example.com')).toMatchObject({ page: '/sso/not-set-up', needsSetup: true });
    await admin();
  });

  test('someone of an allowed domain joins as a tester, and is then known by their id', async () => {
    const first = await throughProvider('Ann@EXAMPLE.com', { sub: 'ann', role: 'admin' });
    expect(first).toMatchObject({
      page: '/flows?tag=a',
      person: { email: 'ann@example.com', name: 'From Provider', role: 'tester' },
    });
    expect((await throughProvider('admin@example.com', { sub: 'ann' })).person).toEqual(first.person);
    expect(await throughProvider('ann@example.com', { sub: 'another' })).toMatchObject({
      page: '/sso/address-taken',
      person: null,
    });
    expect(await recorded('ann@example.com')).toEqual(['joined', 'sign-in-refused']);
    expect(await mailFor('ann@example.com')).not.toContain('/reset/');
  });

  test.each([
    ['new@example.com', { email_verified: false }, 'unverified'],
    ['admin@example.com', { email_verified: undefined }, 'unverified'],
    ['\u212Aim@example.com', {}, 'unverified'],
    ['new@example.com', { email_verified: undefined, xms_edov: false }, 'unverified'],
    ['new@eu.example.com', {}, 'wrong-domain'],
    ['new@notexample.com', {}, 'wrong-domain'],
    ['new@example.com.test', {}, 'wrong-domain'],
  ])('%s with %o is refused as %s', async (email, claims, reason) => {
    const { browser, ...outcome } = await throughProvider(email, claims);
    expect(outcome).toEqual({ page: `/sso/${reason}`, person: null, needsSetup: false });
  });

  test('with no domains, only an invitation that has not expired lets someone join', async () => {
    const { db } = server.services;
    const email = 'guest@elsewhere.test';
    const settings = ssoSettingsIn({ ...env, SIGNALBOX_OIDC_DOMAINS: '' });
    const identity = { account: { providerId: settings.issuer, accountId: 'guest' }, email, isVerified: true };
    const arrive = () => db.$transaction((tx) => admit(tx, identity, settings));
    const invite = async () => bodyOf((await admin()).post('/api/invitations', { email, role: 'developer' }));
    await invite();
    await db.invitation.update({ where: { email }, data: { expiresAt: new Date(0) } });
    await expect(arrive()).rejects.toThrow('not-invited');
    const { token } = await invite();
    expect((await arrive()).person.role).toBe('developer');
    expect((await server.nobody.get(`/api/join/${token}`)).status).toBe(404);
  });

  test('someone who was removed comes back only by an invitation, and with its role', async () => {
    const invite = async (role) =>
      bodyOf((await admin()).post('/api/invitations', { email: 'left@example.org', role }));
    await invite('admin');
    const { person } = await throughProvider('left@example.org', { sub: 'left' });
    expect(person.role).toBe('admin');
    await bodyOf((await admin()).delete(`/api/people/${person.id}`));
    expect((await throughProvider('left@example.org')).page).toBe('/sso/removed');
    expect((await throughProvider('renamed@example.org', { sub: 'left' })).page).toBe('/sso/removed');
    await invite('developer');
    expect((await throughProvider('left@example.org', { sub: 'left' })).person.role).toBe('developer');
  });

  test('an account with the same address is linked only by its password', async () => {
    const { person } = await admin();
    const { browser, pending } = await throughProvider(person.email);
    expect(pending).toEqual({ needs: 'password', email: person.email });
    expect((await browser.get('/api/flows')).status).toBe(401);
    expect((await browser.post('/api/sign-in/code', { code: '123456' })).status).toBe(409);
    expect((await browser.post('/api/sign-in/password', { password: 'not the password' })).status).toBe(400);
    expect((await throughProvider(person.email)).person).toBeNull();
    await bodyOf(browser.post('/api/sign-in/password', { password: PASSWORD }));
    expect((await sessionOf(browser)).person).toEqual(person);
    expect((await throughProvider(person.email)).person).toEqual(person);
    expect(await recorded(person.email)).toContain('provider-linked');
  });

  test('an answer works once, only in the browser that asked, and leads to no other site', async () => {
    const browser = newBrowser();
    const callback = await callbackFor(
      browser,
      'once@example.com',
      { email_verified: undefined, xms_edov: true },
      '//elsewhere.test/flows',
    );
    expect(await newBrowser().visit(callback)).toBe(`${SITE}/sso/expired`);
    expect(await browser.visit(callback)).toBe(`${SITE}/`);
    expect(await browser.visit(callback)).toBe(`${SITE}/sso/expired`);
  });

  test('a cancelled sign-in, and an ID token that the provider did not sign, let nobody in', async () => {
    const browser = newBrowser();
    const back = await provider.server.signIn(await browser.visit('/api/sso/start'), 'deny');
    expect(await browser.visit(back.href.replace(SITE, ''))).toBe(`${SITE}/sso/denied`);

    const claims = { iss: provider.server.url, sub: 'ann', email: 'ann@example.com', email_verified: true };
    const unsigned = [{ alg: 'none' }, claims].map(
      (part) => `${Buffer.from(JSON.stringify(part)).toString('base64url')}.`,
    );
    provider.server.onTokenRequest = async () => ({ body: { access_token: 'a', id_token: unsigned.join('') } });
    const outcome = await throughProvider('ann@example.com');
    provider.server.onTokenRequest = undefined;
    expect(outcome).toMatchObject({ page: '/sso/failed', person: null });
  });

  test.each([
    [{ SIGNALBOX_OIDC_ROLE: 'admin' }, 'SIGNALBOX_OIDC_ROLE must be tester or developer'],
    [{ SIGNALBOX_OIDC_DOMAINS: '*.example.com' }, 'SIGNALBOX_OIDC_DOMAINS must be whole domains'],
    [{ SIGNALBOX_OIDC_ISSUER: 'http://id.example.com' }, 'SIGNALBOX_OIDC_ISSUER must be an https address'],
    [{ SIGNALBOX_OIDC_CLIENT_SECRET: '' }, 'SIGNALBOX_OIDC_CLIENT_SECRET must be set too'],
  ])('%o stops the start', (bad, message) => {
    expect(() => ssoSettingsIn({ ...env, ...bad })).toThrow(message);
  });
});

describe('a forgotten password', () => {
  const email = 'tester@example.com';
  const password = 'a whole new password';
  const backdate = (minutes: number) =>
    server.services.db.passwordReset.updateMany({ data: { sentAt: new Date(Date.now() - minutes * 60_000) } });

  test('its link works once, and ends the other sessions', async () => {
    const elsewhere = await server.as('tester');
    const link = await linkFor(email);
    expect((await server.nobody.get(link)).body).toEqual({ email });
    expect((await server.nobody.post(link, { password: 'short' })).status).toBe(400);
    const uses = await Promise.all([1, 2].map(() => newBrowser().post(link, { password })));
    expect(uses.map(({ body }) => body.person?.email ?? body.error.code).sort()).toEqual(['not-found', email]);
    expect((await elsewhere.get('/api/flows')).status).toBe(401);
    expect((await withPassword(email, password)).answer.status).toBe(200);
    expect(await recorded(email)).toEqual(['invited', 'joined', 'password-reset-requested', 'password-reset']);
  });

  test('a link ends with time, and when a newer one is sent', async () => {
    const older = await linkFor(email);
    await backdate(6);
    const newer = await linkFor(email);
    expect([(await server.nobody.get(older)).status, (await server.nobody.get(newer)).status]).toEqual([404, 200]);
    await backdate(61);
    expect((await server.nobody.post(newer, { password })).status).toBe(404);
  });
});

describe('two-step sign-in', () => {
  const email = 'developer@example.com';
  let codeAt: (periods: number) => string;
  let backupCodes: string[];
  const give = async (browser, code: string) => {
    const { body } = await browser.post('/api/sign-in/code', { code });
    return body.person?.email ?? body.error.message;
  };

  test('is on only once a code has confirmed it, and keeps nothing in the clear', async () => {
    const member = await server.as('developer');
    expect((await member.post('/api/session/two-step', {})).status).toBe(400);
    const { secret, uri } = await bodyOf(member.post('/api/session/two-step', { password: PASSWORD }));
    expect(new URL(uri).searchParams.get('secret')).toBe(secret);
    const elsewhere = await withPassword(email);
    expect(elsewhere.answer.body.person.email).toBe(email);

    const start = Date.now();
    codeAt = (periods) => new TOTP({ secret }).generate({ timestamp: start + periods * 30_000 });
    expect((await member.post('/api/session/two-step/confirm', { code: codeAt(-5) })).status).toBe(400);
    ({ backupCodes } = await bodyOf(member.post('/api/session/two-step/confirm', { code: codeAt(0) })));
    expect([(await member.get('/api/flows')).status, (await elsewhere.get('/api/flows')).status]).toEqual([200, 401]);
    expect((await member.post('/api/session/two-step', { password: PASSWORD })).status).toBe(409);
    const stored = JSON.stringify(await server.services.db.twoStep.findMany());
    for (const each of [secret, backupCodes[0].replaceAll('-', '')]) expect(stored).not.toContain(each);
  });

  test('a password alone gives nothing, and no code works twice, even at the same moment', async () => {
    const browsers = await Promise.all([withPassword(email), withPassword(email)]);
    expect(browsers[0].answer.body).toEqual({ person: null, needsSetup: false, pending: { needs: 'code', email } });
    expect((await browsers[0].get('/api/flows')).status).toBe(401);
    expect(await give(browsers[0], codeAt(0))).toMatch('has been used');
    const outcomes = await Promise.all(browsers.map((browser) => give(browser, codeAt(1))));
    expect(outcomes.sort()).toEqual([expect.stringMatching('has been used'), email]);
  });

  test('five wrong codes lock the app out, however they are sent, and a backup code works once', async () => {
    const browser = await withPassword(email);
    const outcomes = await Promise.all(Array.from({ length: 8 }, (_, n) => give(browser, codeAt(-5 - n))));
    expect(outcomes.filter((outcome) => outcome === 'That code is wrong.')).toHaveLength(4);
    const again = await withPassword(email);
    expect(await give(again, codeAt(2))).toMatch('Try again in 5 minutes');
    expect(await give(again, backupCodes[0].toUpperCase())).toBe(email);
    expect(await give(browser, backupCodes[0])).toMatch('nor an unused backup code');
  });

  test('neither the provider nor a new password gets round it', async () => {
    const { browser } = await throughProvider(email);
    expect((await browser.post('/api/sign-in/password', { password: PASSWORD })).body.pending.needs).toBe('code');
    expect((await throughProvider(email)).pending.needs).toBe('password');
    expect(await give(browser, backupCodes[1])).toBe(email);
    const linked = await throughProvider(email);
    expect(linked).toMatchObject({ person: null, pending: { needs: 'code' } });

    const reset = newBrowser();
    expect((await reset.post(await linkFor(email), { password: PASSWORD })).body).toMatchObject({
      person: null,
      pending: { needs: 'code' },
    });
    expect(await give(linked.browser, backupCodes[2])).toMatch('has ended');
    expect(await give(reset, backupCodes[2])).toBe(email);

    expect((await reset.post('/api/session/two-step/turn-off', { code: backupCodes[2] })).status).toBe(400);
    const old = backupCodes;
    ({ backupCodes } = await bodyOf(reset.post('/api/session/two-step/backup-codes', { code: old[3] })));
    expect((await reset.post('/api/session/two-step/turn-off', { code: old[4] })).status).toBe(400);
  });

  test('an admin turns it off for someone else, whose phone is then signed out', async () => {
    const [boss, phone] = [await admin(), await withPassword(email)];
    await give(phone, backupCodes[0]);
    const { id } = (await sessionOf(phone)).person;
    expect((await boss.get('/api/people/two-step')).body.ids).toEqual([id]);
    expect((await boss.delete(`/api/people/${boss.person.id}/two-step`)).status).toBe(409);
    await bodyOf(boss.delete(`/api/people/${id}/two-step`));
    expect((await sessionOf(phone)).person).toBeNull();
    expect((await throughProvider(email)).person.id).toBe(id);
    expect((await recorded(email)).filter((action) => action.startsWith('two-step'))).toEqual([
      'two-step-turned-on',
      'two-step-locked',
      'two-step-turned-off',
    ]);
  });
});

test('asking for a link tells nothing and floods nobody; a provider that is down stops only itself', async () => {
  const seen = mail.mails.length;
  const asked = ['admin@example.com', 'nobody@example.com', 'admin@example.com', 'admin@example.com'];
  for (const email of asked) {
    expect(await server.nobody.post('/api/password-resets', { email })).toMatchObject({ status: 202, text: '' });
  }
  // A stop waits for the e-mails that are under way.
  await server.restart({ SMTP_URL: '' });
  expect(mail.mails.slice(seen).map(({ recipients }) => recipients)).toEqual([['admin@example.com']]);
  expect((await server.nobody.get('/api/sign-in')).body.resetsByEmail).toBe(false);

  provider.server.isDown = true;
  expect(await newBrowser().visit('/api/sso/start')).toBe(`${SITE}/sso/unreachable`);
  expect((await withPassword('admin@example.com')).answer.status).toBe(200);
  provider.server.isDown = false;
  expect((await throughProvider('admin@example.com')).person.role).toBe('admin');
});
