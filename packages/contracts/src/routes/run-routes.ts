import { fileRefSchema, uploadFileSchema } from '../files.ts';
import { allRunsFilterSchema, allRunsPageSchema, overviewQuerySchema, overviewSchema } from '../overview.ts';
import { answerCallSchema, debugSchema, permitCallSchema, startPreviewSchema } from '../previews.ts';
import {
  replayComparisonSchema,
  replaySampleSchema,
  replaySchema,
  sampleEstimateSchema,
  startReplaySchema,
} from '../replay.ts';
import { decideReviewSchema, reviewFilterSchema, reviewPageSchema, reviewSchema } from '../reviews.ts';
import {
  afterQuerySchema,
  cancelledRunsSchema,
  cancelMatchingSchema,
  retentionSchema,
  retriedRunsSchema,
  retryLinksSchema,
  retryMatchingSchema,
  retryOptionsSchema,
  runCallerSchema,
  runEventsSchema,
  runFilterSchema,
  runFlowSchema,
  runPageSchema,
  runResultSchema,
  runSummarySchema,
  skipWaitSchema,
  startRunSchema,
  waitQuerySchema,
} from '../runs.ts';
import { trafficQuerySchema, trafficSchema } from '../traffic.ts';
import { undeliveredListSchema } from '../whatsapp.ts';
import type { RouteTable } from './route.ts';

export const RUN_ROUTES = {
  'POST /flows/:id/runs': { query: waitQuerySchema, body: startRunSchema.nullish(), response: runResultSchema },
  'POST /runs/:runId/again': { response: runSummarySchema },
  'GET /runs/:runId/caller': { response: runCallerSchema },
  'GET /runs/:runId/retry': { response: retryLinksSchema },
  'POST /runs/:runId/retry': { body: retryOptionsSchema.nullish(), response: runSummarySchema },
  'POST /flows/:id/runs/retry': { body: retryMatchingSchema, response: retriedRunsSchema },
  'POST /runs/:runId/cancel': {},
  'POST /runs/:runId/skip': { body: skipWaitSchema },
  'POST /flows/:id/runs/cancel': { body: cancelMatchingSchema, response: cancelledRunsSchema },
  'GET /flows/:id/runs': { query: runFilterSchema, response: runPageSchema },
  'GET /runs': { query: allRunsFilterSchema, response: allRunsPageSchema },
  'GET /overview': { query: overviewQuerySchema, response: overviewSchema },
  'GET /runs/:runId': { query: waitQuerySchema, response: runResultSchema },
  'GET /runs/:runId/events': { query: afterQuerySchema, response: runEventsSchema },
  'GET /runs/:runId/undelivered': { response: undeliveredListSchema },
  'GET /runs/:runId/flow': { response: runFlowSchema },
  'POST /flows/:id/previews': { body: startPreviewSchema, response: runSummarySchema },
  'POST /runs/:runId/answers': { body: answerCallSchema },
  'POST /runs/:runId/permissions': { body: permitCallSchema },
  'POST /runs/:runId/debug': { body: debugSchema },
  'GET /run-retention': { response: retentionSchema },
  'PUT /run-retention': { body: retentionSchema, response: retentionSchema },
  'GET /reviews': { query: reviewFilterSchema, response: reviewPageSchema },
  'GET /reviews/:id': { response: reviewSchema },
  'POST /reviews/:id/decision': { body: decideReviewSchema, response: reviewSchema },
  'POST /flows/:id/replays': { body: startReplaySchema, response: replaySchema },
  'GET /replays/:id': { response: replaySchema },
  'GET /replays/:id/sample': { response: sampleEstimateSchema },
  'POST /replays/:id/sample': { response: replaySampleSchema },
  'DELETE /replays/:id': { response: replaySchema },
  'GET /replays/:id/runs/:runId': { response: replayComparisonSchema },
  'GET /flows/:id/traffic': { query: trafficQuerySchema, response: trafficSchema },
  'POST /files': { query: uploadFileSchema, response: fileRefSchema },
  'GET /files/:id': {},
} satisfies RouteTable;
