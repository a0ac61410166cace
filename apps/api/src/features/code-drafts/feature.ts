import { codeDraftSchema, draftCodeSchema } from '@signalbox/contracts/code-drafts';
import { askModel } from '@signalbox/providers/models/ask-model';
import { CallProblem } from '@signalbox/providers/problem';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Feature } from '../../platform/http/feature.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import { meterFor } from '../costs/meter.ts';
import type { CodeDraftDeps } from './deps.ts';
import { codeDraftExchange } from './exchange.ts';

const LONGEST_SECONDS = 300;

export function codeDraftsFeature(deps: CodeDraftDeps): Feature {
  return {
    routes(app) {
      app.post(
        '/api/flows/:id/code-drafts',
        {
          config: { access: 'developer' },
          schema: { params, body: draftCodeSchema, response: { 200: codeDraftSchema } },
        },
        async ({ params: { id }, body }, reply) => {
          await deps.flows.draft(id);
          const signal = waitSignal(deps, reply, LONGEST_SECONDS);
          const meter = meterFor(deps, { flowIds: [id], runIds: [] }, signal);
          // Not the flow's own model, which in an imported flow is often one that isn't set up yet.
          return askModel(deps.providers, {}, { signal, meter }, () => codeDraftExchange(body)).catch((thrown) => {
            if (signal.aborted) throw new ApiError(504, 'The model did not answer in time. Try again.');
            if (!(thrown instanceof CallProblem)) throw thrown;
            throw new ApiError(422, thrown.message, { code: 'not-drafted', details: { link: thrown.link } });
          });
        },
      );
    },
  };
}
