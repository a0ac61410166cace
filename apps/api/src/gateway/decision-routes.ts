import { decisionRequestSchema, decisionSchema, decisionWaitSchema } from '@signalbox/contracts/gateway';
import type { App, Context } from '../context.ts';
import { idParams } from '../http/params.ts';
import { waitSignal } from '../http/wait-signal.ts';
import { agentOf } from './agents.ts';
import { refuseLongNumbers } from './long-numbers.ts';

export function decisionRoutes(app: App, { requests, stopping }: Context): void {
  const config = { access: 'agent-key' } as const;
  const common = { tags: ['Decisions'], response: { 200: decisionSchema } };

  app.post(
    '/api/decisions',
    {
      config: { ...config, refusesLongNumbers: true },
      schema: {
        ...common,
        summary: 'Ask whether a tool call may be made',
        description: 'The entry policy decides. Make the call only on approve, and take any error for deny.',
        body: decisionRequestSchema,
      },
    },
    (request) => {
      refuseLongNumbers(request.body);
      return requests.decide({ ...request.body, agent: agentOf(request) });
    },
  );

  app.get(
    '/api/decisions/:id',
    {
      config,
      schema: {
        ...common,
        summary: 'Read a decision, or wait for its review',
        params: idParams,
        querystring: decisionWaitSchema,
      },
    },
    (request, reply) =>
      requests.wait(request.params.id, agentOf(request).id, waitSignal({ stopping }, reply, request.query.wait)),
  );

  app.delete(
    '/api/decisions/:id',
    { config, schema: { tags: common.tags, summary: 'Withdraw a call that waits for a review', params: idParams } },
    async (request, reply) => {
      const { id } = request.params;
      // Reading it first refuses another agent's request.
      await requests.wait(id, agentOf(request).id, AbortSignal.abort());
      await requests.giveUp(id);
      return reply.status(204).send();
    },
  );
}
