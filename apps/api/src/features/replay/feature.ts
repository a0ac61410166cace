import {
  replayComparisonSchema,
  replaySampleSchema,
  replaySchema,
  sampleEstimateSchema,
  startReplaySchema,
} from '@signalbox/contracts/replay';
import pLimit from 'p-limit';
import { z } from 'zod';
import { callerOf } from '../../platform/access/caller.ts';
import type { Feature } from '../../platform/http/feature.ts';
import { idParams } from '../../platform/http/params.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import { comparisonOf, findReplayed } from './compare-run.ts';
import type { ReplayDeps } from './deps.ts';
import { cancelReplay, readReplay, startReplay } from './replays.ts';
import { askSample, estimateSample } from './sample.ts';

/** Of the runs whose models are asked again. */
const SAMPLE = { runsAtOnce: 5, longestSeconds: 300 };

export function replayFeature(deps: ReplayDeps): Feature {
  return {
    routes(app) {
      const readers = { access: 'tester' } as const;
      const publishers = { access: 'developer' } as const;
      const params = z.object({ id: z.uuid() });
      const one = { params, response: { 200: replaySchema } };

      app.post(
        '/api/flows/:id/replays',
        { config: publishers, schema: { params: idParams, body: startReplaySchema, response: { 202: replaySchema } } },
        async (request, reply) =>
          reply.status(202).send(await startReplay(deps, callerOf(request), request.params.id, request.body)),
      );

      app.get('/api/replays/:id', { config: readers, schema: one }, (request) => readReplay(deps, request.params.id));

      app.delete('/api/replays/:id', { config: publishers, schema: one }, (request) =>
        cancelReplay(deps, request.params.id),
      );

      app.get(
        '/api/replays/:id/runs/:runId',
        {
          config: readers,
          schema: { params: params.extend({ runId: z.uuid() }), response: { 200: replayComparisonSchema } },
        },
        async (request) => comparisonOf(deps, await findReplayed(deps, request.params.id, request.params.runId)),
      );

      app.get(
        '/api/replays/:id/sample',
        { config: publishers, schema: { params, response: { 200: sampleEstimateSchema } } },
        (request) => estimateSample(deps, request.params.id),
      );

      const inTurn = pLimit(SAMPLE.runsAtOnce);
      app.post(
        '/api/replays/:id/sample',
        { config: publishers, schema: { params, response: { 200: replaySampleSchema } } },
        (request, reply) =>
          askSample(deps, request.params.id, { inTurn, signal: waitSignal(deps, reply, SAMPLE.longestSeconds) }),
      );
    },
  };
}
