import { phrasingResultsSchema, tryPhrasingsSchema } from '@signalbox/contracts/chat';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { answerCall } from '@signalbox/providers/answer';
import pLimit from 'p-limit';
import type { App } from '../../../platform/http/app.ts';
import { idParams as params } from '../../../platform/http/params.ts';
import { waitSignal } from '../../../platform/http/wait-signal.ts';
import { readVariablesFor } from '../../../runtime/programs/variables.ts';
import { refuseToRun } from '../../../runtime/runs/new-run.ts';
import { meterFor } from '../../costs/meter.ts';
import { previewDocument } from '../../runs/preview-document.ts';
import type { ChatDeps } from '../deps.ts';
import { type AskModel, leadTo } from './lead-to.ts';
import { tryPhrasing } from './try-phrasing.ts';

const CALLS_AT_ONCE = 5;
const LONGEST_SECONDS = 300;
const CUT_SHORT = { error: 'The model did not answer in time. Try again, with fewer phrasings.' };

export function phrasingRoutes(app: App, deps: ChatDeps): void {
  const modelCalls = pLimit(CALLS_AT_ONCE);

  app.post(
    '/api/flows/:id/phrasings',
    {
      config: { access: 'tester' },
      bodyLimit: SERVER_LIMITS.flowRequestBytes,
      schema: { params, body: tryPhrasingsSchema, response: { 200: phrasingResultsSchema } },
    },
    async (request, reply) => {
      const { step, phrasings } = request.body;
      // The way to the prompt is scripted, and nothing after it runs.
      const flow = await previewDocument(deps, request, request.params.id, {
        onScreen: request.body.flow,
        isRehearsal: true,
      });
      const { compiled } = await deps.programs.of({ flowId: request.params.id, document: flow }).catch(refuseToRun);
      const signal = waitSignal(deps, reply, LONGEST_SECONDS);
      const meter = meterFor(deps, { flowIds: [request.params.id], runIds: [] }, signal);
      const ask: AskModel = (call) =>
        modelCalls(answerCall, call, deps.providers, { signal, meter }).then(
          ({ answer }) => answer,
          (error) => (signal.aborted ? CUT_SHORT : Promise.reject(error)),
        );
      const env = await readVariablesFor(deps.db, compiled);
      const lead = await leadTo(compiled, { ...request.body, env }, ask, deps.sandbox.run).catch(refuseToRun);
      return { results: await Promise.all(phrasings.map((text) => tryPhrasing({ compiled, lead, step, ask }, text))) };
    },
  );
}
