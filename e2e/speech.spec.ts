import { emptyFlow } from '@signalbox/graph';
import { startAudioServer } from '@signalbox/providers/testing/audio-server';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { findChromium } from './harness/browsers.ts';
import { expect, test } from './harness/fixtures.ts';

const args = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
test.use({ launchOptions: { executablePath: findChromium(), args } });

const SHOP = {
  ...emptyFlow('Shop'),
  agents: [{ id: 'clerk' }],
  steps: [
    { id: 'ask', type: 'prompt' as const, agent: 'clerk', greeting: 'Hello.' },
    { id: 'tell', type: 'prompt' as const, agent: 'clerk', greeting: 'It comes **today**.' },
  ],
  connections: [{ id: 'next', from: 'ask', to: 'tell', when: { expression: 'true' } }],
};

/** Runs in the page, to tell whether each microphone that it was given is still on. */
function watchMicrophones(): void {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  const streams: MediaStream[] = [];
  Object.assign(window, { microphones: () => streams.map(({ active }) => active) });
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted);
    streams.push(stream);
    return stream;
  };
}

test('the bubble listens when asked to, and reads replies aloud', async ({ page, signalbox }) => {
  const [admin, audio, { id }] = [await signalbox.as('admin'), await startAudioServer(), await signalbox.publish(SHOP)];
  await admin.post('/api/models/providers', {
    name: 'audio',
    baseUrl: audio.url,
    defaultModel: '',
    timeoutSeconds: 30,
  });
  await admin.put('/api/models/speech', {
    listening: { provider: 'audio', model: 'ears' },
    speaking: { provider: 'audio', model: 'mouth', voice: 'coral' },
  });
  const site = await startHttpServer(({ path }) => ({
    headers: { 'content-type': 'text/html', ...(path === '/strict' && { 'permissions-policy': 'microphone=()' }) },
    body: `<!doctype html><script src="${signalbox.url}/embed.js" data-chat="${token}" async></script>`,
  }));
  const settings = { enabled: true, title: 'Help', origins: [site.url], speech: true };
  const { token } = (await admin.put(`/api/flows/${id}/public-chat`, settings)).body;
  const [bubble, chat] = [page.getByRole('button', { name: 'Help' }), page.frameLocator('iframe')];
  const press = (name: string) => chat.getByRole('button', { name, exact: true }).last().click();
  const microphones = () => page.frames()[1]?.evaluate('microphones()');

  await page.addInitScript(watchMicrophones);
  await page.goto(site.url);
  await bubble.click();
  // Until it has come, the greeting would count as a new reply.
  await expect(chat.getByText('Hello.')).toBeVisible();
  await press('Read new replies aloud');
  expect(await microphones()).toEqual([]);
  await press('Speak your message');
  await expect(chat.getByRole('status')).toContainText('Listening');
  // The length of the recording.
  await page.waitForTimeout(1000);
  await press('Finish speaking');
  await expect(chat.getByRole('textbox')).toHaveValue('Where is my order?');
  expect(await microphones()).toEqual([false]);
  await press('Send');
  await expect.poll(() => audio.spoken.map(({ input }) => input)).toEqual(['Hello', 'It comes today.']);
  await expect(chat.getByRole('button', { name: 'Read aloud' })).toHaveCount(2);
  await expect(chat.getByRole('alert')).toHaveCount(0);

  await press('Speak your message');
  await expect.poll(microphones).toEqual([false, true]);
  await press('Close the chat');
  await expect.poll(microphones).toEqual([false, false]);

  audio.fault = { status: 500 };
  await page.goto(`${site.url}/strict`);
  await bubble.click();
  await press('Speak your message');
  await expect(chat.getByRole('status')).toContainText('The microphone is not allowed');
  await press('Dismiss');
  await expect(chat.getByRole('button', { name: 'Speak your message' })).toBeFocused();
  await press('Read aloud');
  await expect(chat.getByRole('alert')).toHaveText('Replies can’t be read aloud just now.');
  // The first was the admin's trial, and closing the bubble sent none.
  expect(audio.heard).toHaveLength(2);
  await Promise.all([site.close(), audio.close()]);
});
