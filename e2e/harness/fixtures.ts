import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { createInstallation, type Member } from '@signalbox/api/testing';
import { insertTextAsTyped, isFirefox, LOST_SOCKET } from './firefox.ts';
import { Host } from './host.ts';
import { Signalbox } from './signalbox.ts';

type Role = Member['person']['role'];

interface Fixtures {
  /** The server's environment, as in `test.use({ settings: { SIGNALBOX_EXAMPLES: 'true' } })`. */
  settings: Record<string, string>;
  /** Whether it uses the embedded database, which has pgvector, even where there is a Postgres server. */
  embedded: boolean;
  /** Whether the server is `signalbox serve` itself, and not one of many that a `Host` starts. */
  ownProcess: boolean;
  /** A new installation with nobody in it, which `page` points at. */
  signalbox: Signalbox;
  /** Signs `page` in, and gives the same person's API client. */
  signIn(role: Role, email?: string): Promise<Member>;
  /** A page in another browser, for a second person or, with no role, a stranger. */
  openAs(role?: Role, email?: string): Promise<Page>;
  /** Uncaught errors and breaches of the content security policy. Any that is left here fails the test. */
  pageFaults: string[];
}

export const test = base.extend<Fixtures, { host: Host }>({
  settings: [{}, { option: true }],
  embedded: [false, { option: true }],
  ownProcess: [false, { option: true }],

  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const host = new Host();
      await use(host);
      await host.kill();
    },
    { scope: 'worker' },
  ],

  signalbox: async ({ settings, embedded, ownProcess, host }, use, testInfo) => {
    const installation = await createInstallation(embedded ? null : undefined);
    const signalbox = new Signalbox(installation, settings, ownProcess ? undefined : host);
    await signalbox.start();
    await use(signalbox);
    await signalbox.close();
    await installation.remove();
    if (testInfo.status !== 'passed') await testInfo.attach('server log', { body: signalbox.output() });
  },

  baseURL: ({ signalbox }, use) => use(signalbox.url),

  pageFaults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      await prepare(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  signIn: ({ signalbox, context }, use) =>
    use(async (role, email) => lendSession(await signalbox.as(role, email), context, signalbox.url)),

  openAs: async ({ signalbox, browser, pageFaults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (role, email) => {
      const context = await browser.newContext();
      contexts.push(context);
      await prepare(context, pageFaults);
      if (role) await lendSession(await signalbox.as(role, email), context, signalbox.url);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };

async function lendSession(member: Member, context: BrowserContext, url: string): Promise<Member> {
  const [name = '', value = ''] = (member.headers.cookie ?? '').split('=');
  await context.addCookies([{ name, value, url }]);
  return member;
}

async function prepare(context: BrowserContext, faults: string[]): Promise<void> {
  if (isFirefox(context)) await context.addInitScript(insertTextAsTyped);
  context.on('weberror', (fault) => {
    const { stack, message } = fault.error();
    if (!LOST_SOCKET.test(message)) faults.push(stack || message);
  });
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
}
