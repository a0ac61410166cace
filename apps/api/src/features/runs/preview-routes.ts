import { hasRole } from '@signalbox/contracts/accounts';
import { sendMessageSchema } from '@signalbox/contracts/chat';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import {
  ANSWER_SCHEMAS,
  answerCallSchema,
  debugSchema,
  permitCallSchema,
  type StartPreview,
  startPreviewSchema,
} from '@signalbox/contracts/previews';
import { runEventsOf } from '@signalbox/contracts/run-log';
import { isPreview, type RunSummary, runSummarySchema } from '@signalbox/contracts/runs';
import type { Call, StartOptions } from '@signalbox/engine';
import type { FastifyReply } from 'fastify';
import { personOf, type SignedIn } from '../../platform/access/caller.ts';
import { requireVisible } from '../../platform/access/subjects.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { idParams } from '../../platform/http/params.ts';
import type { Command } from '../../runtime/log/commands.ts';
import { startIn } from '../../runtime/log/read-log.ts';
import { type KeptAnswers, keptBefore } from '../../runtime/programs/kept-answers.ts';
import type { FileGrant } from '../../runtime/runs/new-run.ts';
import type { Runs } from '../../runtime/runs/runs.ts';
import { takeFilesLater } from '../../runtime/runs/take-files.ts';
import { PendingCalls } from '../../runtime/worker/pending-calls.ts';
import { valuesAfter } from '../reviews/values.ts';
import type { RunDeps } from './deps.ts';
import { runParams as params } from './params.ts';
import { postMessage } from './post-message.ts';
import { previewDocument } from './preview-document.ts';

const config = { access: 'tester' } as const;

export function previewRoutes(app: App, deps: RunDeps): void {
  const { runs } = deps;

  app.post(
    '/api/flows/:id/previews',
    {
      config,
      bodyLimit: SERVER_LIMITS.flowRequestBytes,
      schema: { params: idParams, body: startPreviewSchema, response: { 201: runSummarySchema } },
    },
    async (request, reply) => {
      const { mode, script, breakpoints, stepping, pinned, alone } = request.body;
      // With values of their own choosing, a tester could send a tool what the stored draft never would.
      if ((pinned || alone) && !hasRole(personOf(request).role, 'developer'))
        throw new ApiError(403, 'Only a developer can pin a result or run a step alone.');
      const flowId = request.params.id;
      const flow = await previewDocument(deps, request, flowId, {
        onScreen: request.body.flow,
        alone: alone?.step,
        isRehearsal: mode === 'rehearsal',
      });
      if (request.body.from) await requireVisible(deps.db, personOf(request), 'run', request.body.from.runId);
      const { kept, ...start } = await startOfPreview(runs, request.body);
      const run = await runs.start({
        ...{ ...start, flowId, version: null, startedBy: personOf(request).name },
        source: mode === 'real' ? 'preview' : 'rehearsal',
        copyOf: request.body.from?.runId,
        standIns: { pinned, given: alone?.given },
        files: await filesOfTester(deps, personOf(request), flowId),
        setup: { flow, script, kept, breakpoints, stepping },
      });
      return reply.status(201).send(run);
    },
  );

  const requirePreview = async (runId: string): Promise<RunSummary> => {
    const run = await runs.summary(runId);
    if (!isPreview(run.source)) throw new ApiError(403, 'This is for previews only.');
    return run;
  };
  const accept = async (reply: FastifyReply, runId: string, command: Command): Promise<FastifyReply> => {
    await requirePreview(runId);
    await runs.command(runId, command);
    return reply.status(202).send();
  };

  app.post(
    '/api/runs/:runId/answers',
    { config, schema: { params, body: answerCallSchema } },
    async (request, reply) => {
      const { runId } = request.params;
      const call = await heldCall(runs, runId, request.body.call);
      const { data } = ANSWER_SCHEMAS[call.kind].safeParse(request.body.answer);
      if (!data)
        throw new ApiError(400, `This answer doesn't fit a call of the kind "${call.kind}".`, { field: 'answer' });
      if (call.kind === 'review' && 'decision' in data) valuesAfter(call, data);
      const answer = 'decision' in data || 'act' in data ? { ...data, by: personOf(request).name } : data;
      const grant = await filesOfTester(deps, personOf(request), (await requirePreview(runId)).flowId);
      const withFiles = await takeFilesLater(deps.database.pool, runId, grant, answer);
      return accept(reply, runId, { type: 'call-answered', call: call.id, answer: withFiles });
    },
  );

  app.post(
    '/api/runs/:runId/permissions',
    { config, schema: { params, body: permitCallSchema } },
    async (request, reply) => {
      const { runId } = request.params;
      const { id: call } = await heldCall(runs, runId, request.body.call, 'permission');
      if (request.body.allow) return accept(reply, runId, { type: 'call-allowed', call });
      const error = `${personOf(request).name} did not allow this tool call, so it was not made.`;
      return accept(reply, runId, { type: 'call-answered', call, answer: { error, final: true } });
    },
  );

  app.post('/api/runs/:runId/debug', { config, schema: { params, body: debugSchema } }, ({ params, body }, reply) =>
    accept(reply, params.runId, { type: 'debug', ...body }),
  );

  app.post(
    '/api/runs/:runId/messages',
    { config, schema: { params, body: sendMessageSchema } },
    async (request, reply) => {
      const { params, body } = request;
      await requirePreview(params.runId);
      const file = body.file && { ...body.file, uploadedBy: personOf(request).id };
      const message = { text: body.text, file, idempotencyKey: idempotencyKeyOf(request) };
      if ((await postMessage(deps, params.runId, message)) === 'delivered') return reply.status(202).send();
      throw new ApiError(409, 'This run has already ended.', { code: 'run-ended' });
    },
  );
}

/** A pin or an earlier run's input may hold a file, which the tester could as well download and send again. */
async function filesOfTester({ db }: RunDeps, tester: SignedIn, flowId: string): Promise<FileGrant> {
  return { uploadedBy: tester.id, ofFlow: { id: flowId, hidden: await hiddenFlowIds(db, tester) } };
}

async function startOfPreview(runs: Runs, body: StartPreview): Promise<StartOptions & { kept?: KeptAnswers }> {
  const { from, script = {} } = body;
  if (!from) {
    const { input = script.input, trigger = script.trigger, chat = script.messages !== undefined } = body;
    return { input, request: body.request ?? script.request, trigger, user: body.user ?? script.user, chat };
  }
  await runs.summary(from.runId);
  const events = runEventsOf(await runs.log(from.runId));
  const kept = keptBefore(events, from.execution);
  if (!kept) throw new ApiError(400, 'That run never came to this step.', { field: 'from.execution' });
  const { input, request, start: trigger, user, chat } = startIn(events);
  return { input, request, trigger, user, chat, kept };
}

/** A call that waits for permission may be given a reply instead. */
async function heldCall(runs: Runs, runId: string, id: string, need?: 'permission'): Promise<Call> {
  await runs.summary(runId);
  const calls = new PendingCalls();
  for (const { event } of await runs.log(runId)) calls.observe(event);
  const open = calls.get(id);
  if (open?.state === 'held' && (!need || open.heldFor === need)) return open.call;
  throw new ApiError(409, `This call is not waiting for ${need ?? 'a reply'}. Someone else may have been first.`, {
    code: 'not-held',
  });
}
