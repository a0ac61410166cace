import { startModelServer } from '@signalbox/providers/testing/model-server';
import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher } from '../../testing/runs.ts';
import { addVersion } from '../flows/versions.ts';

const DRAFT = { code: 'const main = () => ({ n: 2 })', caveats: ['It rounds otherwise.'] };
const model = await startModelServer(({ last }) => ({ values: last.includes('nothing') ? {} : DRAFT }));
const server = await serverForFile([model]);
const admin = await server.as('admin');

const fields = { n: { type: 'number' } };
const imported = flowOf([{ id: 'score', type: 'placeholder', language: 'python', source: 'pass', fields }]);
const { id } = await server.createFlow(imported);

describe('a flow with a placeholder', () => {
  const preview = (body: object) => admin.post(`/api/flows/${id}/previews`, body);
  const rehearse = async (script?: object) =>
    new RunWatcher(admin, await bodyOf(preview({ mode: 'rehearsal', script })));

  test('is not saved, and has no real preview, pinned or alone', async () => {
    const alone = { step: 'score', given: { stm: [], earlier: [] } };
    const answers = [
      await admin.post(`/api/flows/${id}/versions`, { document: imported }),
      ...(await Promise.all(
        [{}, { pinned: { score: { n: 1 } } }, { alone }].map((rest) => preview({ mode: 'real', ...rest })),
      )),
    ];
    for (const answer of answers)
      expect(answer).toMatchObject({
        status: 422,
        body: { error: { details: { problems: [{ rule: 'placeholder' }] } } },
      });
  });

  test('does not run even if it has got into a version, nor does a flow that calls it', async () => {
    const called = await server.createFlow(imported);
    await server.services.db.$transaction(async (tx) =>
      addVersion(tx, await tx.flow.findUniqueOrThrow({ where: { id: called.id } }), imported, null),
    );
    await bodyOf(admin.post(`/api/flows/${called.id}/publish`, { version: 1 }));
    const caller = await server.publish(flowOf([{ id: 'call', type: 'flow', flow: called.slug }]));
    for (const flow of [called, caller]) {
      const { status, body } = await admin.post(`/api/flows/${flow.id}/runs`, {});
      expect([status, body.error.message]).toEqual([400, expect.stringContaining('is a placeholder')]);
    }
  });

  test('is rehearsed with made-up values, which a tester with no script may change', async () => {
    expect(await (await rehearse({})).atRest()).toMatchObject({ status: 'completed', stm: { score: { n: 1 } } });
    const run = await rehearse();
    await run.atRest();
    const [{ call }] = await run.events('call-made');
    expect(call.example).toEqual({ n: 1 });
    await bodyOf(run.post('answers', { call: call.id, answer: { result: { n: 9 } } }));
    await expect.poll(() => run.atRest(), { timeout: 20_000 }).toMatchObject({ stm: { score: { n: 9 } } });
  });
});

test('code is drafted by the default model, at the cost of the flow and within its budget', async () => {
  const asked = { language: 'python', source: 'def main(): pass', inputs: '{}', fields };
  const draft = (rest = {}, flowId = id) => admin.post(`/api/flows/${flowId}/code-drafts`, { ...asked, ...rest });
  const refusal = async (rest = {}) => (await draft(rest)).body.error.message;
  expect(await refusal()).toMatch(/^No model is set up/);

  const provider = {
    name: 'local',
    preset: 'other',
    baseUrl: model.url,
    defaultModel: 'coder',
    timeoutSeconds: 30,
    isDefault: true,
  };
  await bodyOf(admin.post('/api/models/providers', provider));
  // The test server counts ten tokens of input.
  await bodyOf(admin.put('/api/models/prices', { provider: 'local', model: 'coder', input: 10_000, output: 0 }));
  await bodyOf(admin.put(`/api/flows/${id}/budget`, { daily: 0.2 }));
  expect(await bodyOf(draft())).toEqual(DRAFT);
  expect(JSON.parse(model.requests[0]?.last ?? '')).toEqual(asked);
  expect(await refusal({ source: 'nothing' })).toContain('wrote no code');
  expect(await refusal()).toContain('is used up');
  expect(await refusal({ source: ' ' })).toContain('no source');
  expect((await draft({}, 'gone')).status).toBe(404);
  expect(model.requests).toHaveLength(2);
});
