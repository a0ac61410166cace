import { expect, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher } from '../../testing/runs.ts';

const server = await serverForFile([], { SIGNALBOX_CODE_THREADS: '1', SIGNALBOX_CODE_TIMEOUT: '1' });
const admin = await server.as('admin');

const code = (body: string, more = {}) => ({
  id: 'calc',
  type: 'code',
  inputs: { n: '{{input.n}}' },
  code: `function main({ n }) { ${body} }`,
  ...more,
});

async function start(document: object): Promise<RunWatcher> {
  const { id } = await server.publish(document);
  return new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/runs`, { input: { n: 2 } })));
}

test("a run's result, and a webhook's answer, are the outputs", async () => {
  const steps = [
    { id: 'hook', type: 'trigger', kind: 'webhook' },
    code('console.log("n is", n); return { twice: n * 2, margin: 1 };'),
  ];
  const { id } = await server.publish(flowOf(steps, { outputs: { twice: '{{calc.twice}}' } }));
  const { path, secret } = await bodyOf(admin.post(`/api/flows/${id}/webhook-secret`, { step: 'hook' }));
  const answer = await bodyOf(server.withKey(secret).post(`${path}?wait=50`, { n: 2 }));
  expect(answer).toEqual({ id: answer.id, status: 'completed', outcome: null, result: { twice: 4 } });
  const run = new RunWatcher(admin, { id: answer.id, flowId: id });
  expect((await run.atRest()).result).toEqual({ twice: 4 });
  expect(await run.events('noted')).toMatchObject([{ text: 'n is 2' }]);
});

test("the operator's time limit holds, and a cancellation frees the thread", async () => {
  const timedOut = await (await start(flowOf([code('for (;;);')]))).atRest();
  expect(timedOut.result.error).toMatch(/stopped after 1 second,/);

  const endless = await start(flowOf([code('for (;;);', { timeoutSeconds: 300 })]));
  await vi.waitUntil(async () => (await endless.events('call-made')).length > 0, 20_000);
  await endless.post('cancel');
  expect((await endless.atRest()).status).toBe('cancelled');
  expect((await (await start(flowOf([code('return n;')]))).atRest()).result).toBe(2);
});

test('a rehearsal and a preview run code unasked, and only a rehearsal draws the same numbers', async () => {
  const { id } = await server.createFlow(flowOf([code('return Math.random();')]));
  const draw = async (mode: string) => {
    const run = await bodyOf(admin.post(`/api/flows/${id}/previews`, { mode }));
    return (await new RunWatcher(admin, run).atRest()).result;
  };
  expect([await draw('rehearsal'), await draw('real')]).toEqual([expect.any(Number), expect.any(Number)]);
  expect(await draw('rehearsal')).toBe(await draw('rehearsal'));
  expect(await draw('real')).not.toBe(await draw('real'));
});

test('publishing runs the code in tests, and a replay runs code that has changed', async () => {
  const tests = [{ name: 'Doubles', input: { n: 0 }, expect: { result: 0 } }];
  const run = await start(flowOf([code('return n * 2;')], { tests }));
  await run.atRest();
  const { revision } = await bodyOf(admin.get(`/api/flows/${run.flowId}`));
  const document = flowOf([code('return n * 3;')], { tests });
  const { version } = await bodyOf(admin.post(`/api/flows/${run.flowId}/versions`, { document, revision }));
  const { id } = await bodyOf(admin.post(`/api/flows/${run.flowId}/replays`, { version: version.number }));
  const read = () => bodyOf(admin.get(`/api/replays/${id}`));
  await expect.poll(read, { timeout: 20_000 }).toMatchObject({ status: 'completed', changed: 1, unknown: 0 });
});
