import { valuesSchema, waitQuerySchema } from '@signalbox/contracts/runs';
import { webhookAnswerSchema } from '@signalbox/contracts/triggers';
import { respondsFrom, WEBHOOK_METHODS } from '@signalbox/graph';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { App } from '../../platform/http/app.ts';
import type { TriggerDeps } from './deps.ts';
import { answerCaller } from './flow-response.ts';
import { receiveCall } from './receive-call.ts';
import { webhookAnswerOf } from './webhook-answer.ts';
import { webhookCallers } from './webhook-callers.ts';

const ADDRESS = '/api/hooks/:flowId/:step';
const params = z.object({ flowId: z.string(), step: z.string() });
const querystring = z.object({ wait: waitQuerySchema.shape.wait.unwrap().optional() });

type Call = FastifyRequest<{ Params: z.infer<typeof params>; Querystring: z.infer<typeof querystring> }>;

/** `app` must leave bodies unread. */
export function webhookRoutes(app: App, deps: TriggerDeps): void {
  const callers = webhookCallers(deps);

  async function answer(request: Call, reply: FastifyReply): Promise<FastifyReply> {
    const caller = await callers.admitted(request);
    const received = await receiveCall(deps, request, reply, caller);
    // No run was started, so this is not the answer that the route's schema describes.
    if (received === 'heard') return reply.type('application/json').send(JSON.stringify({ status: 'heard' }));
    if ('text' in received) return reply.type('text/plain; charset=utf-8').send(received.text);
    const { run, flow } = received;
    const { proof } = caller;
    const { wait } = request.query;
    if (proof.by !== 'signature' || wait !== undefined || respondsFrom(flow, request.params.step))
      return answerCaller(deps, reply, run, wait);
    // Meta and Slack ask for a 200, and Slack shows a command's answer to the person who typed it.
    return reply.send(proof.scheme === 'slack' ? undefined : await webhookAnswerOf(deps.runs, run));
  }

  const route = () => ({
    config: { access: 'anyone', anyOrigin: true, rateLimit: callers.rateLimit } as const,
    // Before the body is read, and before anything is said about the flow.
    onRequest: async (request: FastifyRequest) => void (await callers.admitted(request)),
    handler: async (request: Call, reply: FastifyReply) => void (await answer(request, reply)),
  });
  app.route({
    ...route(),
    method: 'POST',
    url: ADDRESS,
    schema: {
      tags: ['Runs'],
      summary: 'Start a run at a webhook trigger',
      description:
        "A JSON object or a form's fields are the input, and any other body is `input.body`. Send the webhook's secret as `Authorization: Bearer SECRET`, or add `/SECRET` to the address. GET, PUT, PATCH and DELETE work too.",
      params,
      querystring,
      body: valuesSchema.nullish(),
      response: { 200: webhookAnswerSchema, 202: webhookAnswerSchema },
    },
  });
  const schema = { params, querystring };
  app.route({ ...route(), method: WEBHOOK_METHODS.filter((method) => method !== 'POST'), url: ADDRESS, schema });
  app.route({ ...route(), method: [...WEBHOOK_METHODS], url: `${ADDRESS}/:secret`, schema });
}
