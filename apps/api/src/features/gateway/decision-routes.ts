import { type Decision, decisionRequestSchema, decisionSchema, decisionWaitSchema } from '@signalbox/contracts/gateway';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import { agentOf } from './agents.ts';
import type { GatewayDeps } from './deps.ts';
import { refuseLongNumbers } from './long-numbers.ts';

export function decisionRoutes(app: App, { access, db, requests, stopping }: GatewayDeps): void {
  const config = { access: 'agent-key' } as const;
  const common = { tags: ['Decisions'], response: { 200: decisionSchema } };
  /** A key may be taken away while its call is open, too early or too late for that to have withdrawn the request. */
  const checkKey = async ({ headers }: FastifyRequest, { id }: Decision): Promise<void> => {
    try {
      await access.admit(headers, ['agent-key']);
    } catch (error) {
      if (id && error instanceof ApiError) await requests.giveUp(id);
      throw error;
    }
  };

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
    async (request) => {
      refuseLongNumbers(request.body);
      const depth = await depthOf(db, request.headers);
      const answer = await requests.decide({ ...request.body, agent: agentOf(request), depth });
      if (answer.decision === 'review') await checkKey(request, answer);
      return answer;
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
    async (request, reply) => {
      const until = waitSignal({ stopping }, reply, request.query.wait);
      const answer = await requests.wait(request.params.id, agentOf(request).id, until);
      if (answer.decision === 'approve') await checkKey(request, answer);
      return answer;
    },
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
