import { expect, it, onTestFinished } from 'vitest';
import { answerCall, refusalToRepeat } from '../answer.ts';
import { providersFromEnvironment } from '../environment.ts';
import { startModelServer } from '../testing/model-server.ts';

it("a model can't mark its own request as safe to repeat, as a step can", async () => {
  const providers = providersFromEnvironment({});
  const call = { kind: 'tool', tool: 'http', args: { method: 'POST', safeToRepeat: true } };
  expect(await refusalToRepeat(call, providers, true)).toBeUndefined();
  expect(await refusalToRepeat({ ...call, usedBy: { tools: ['http'], knowledge: [] } }, providers, true)).toMatchObject(
    { outcomeUnknown: true },
  );
});

it('a model is not offered that argument', async () => {
  const model = await startModelServer(() => 'Done');
  onTestFinished(model.close);
  const call = { kind: 'agent', model: 'any', system: '', messages: [], handOffs: [], signals: [], knowledge: [] };
  await answerCall({ ...call, tools: ['http'] }, providersFromEnvironment({ OPENAI_BASE_URL: model.url }));
  const offered = Object.keys(model.requests[0].body.tools[0].function.parameters.properties);
  expect(offered).toEqual([
    'method',
    'url',
    'query',
    'headers',
    'body',
    'auth',
    'paging',
    'replyAs',
    'replyHeaders',
    'timeout',
  ]);
});
