import {
  type EvaluationReport,
  estimateSchema,
  evaluationReportSchema,
  evaluationsQuerySchema,
  evaluationsSchema,
  resultRowsSchema,
  resultsQuerySchema,
  resumeEvaluationSchema,
  startEvaluationSchema,
} from '@signalbox/contracts/evaluations';
import { z } from 'zod';
import { personOf } from '../../platform/access/caller.ts';
import type { App } from '../../platform/http/app.ts';
import { asDownload } from '../../platform/http/download.ts';
import { idParams } from '../../platform/http/params.ts';
import type { EvaluationDeps } from './deps.ts';
import {
  cancelEvaluation,
  checkMayAllow,
  deleteEvaluation,
  listEvaluations,
  readEvaluation,
  resumeEvaluation,
  storeEvaluation,
} from './evaluations.ts';
import { cannotStart, estimateOf, prepare } from './prepare.ts';
import { exportResults, readResultPage, reportOf } from './results.ts';
import { EVALUATIONS_CHANGED } from './topics.ts';

const ALL = '/api/flows/:id/evaluations';
const ONE = `${ALL}/:evaluationId`;
const config = { access: 'tester' } as const;
const params = idParams.extend({ evaluationId: z.uuid() });
const reported = { 200: evaluationReportSchema };

export function evaluationRoutes(app: App, deps: EvaluationDeps): void {
  const { db, pubsub } = deps;
  const report = async (flowId: string, id: string): Promise<EvaluationReport> =>
    reportOf(db, await readEvaluation(db, flowId, id));

  app.get(
    ALL,
    { config, schema: { params: idParams, querystring: evaluationsQuerySchema, response: { 200: evaluationsSchema } } },
    ({ params, query }) => listEvaluations(db, params.id, query.cursor),
  );

  app.post(
    `${ALL}/estimate`,
    { config, schema: { params: idParams, body: startEvaluationSchema, response: { 200: estimateSchema } } },
    async ({ params, body }) => estimateOf(deps, await prepare(deps, params.id, body)),
  );

  app.post(
    ALL,
    { config, schema: { params: idParams, body: startEvaluationSchema, response: { 202: evaluationReportSchema } } },
    async (request, reply) => {
      const { params, body } = request;
      checkMayAllow(personOf(request), body.allowedTools);
      const prepared = await prepare(deps, params.id, body);
      if (prepared.fault) throw cannotStart(prepared.fault);
      const id = await storeEvaluation(db, personOf(request), prepared);
      pubsub.publish(EVALUATIONS_CHANGED);
      return reply.status(202).send(await report(params.id, id));
    },
  );

  app.get(ONE, { config, schema: { params, response: reported } }, ({ params }) =>
    report(params.id, params.evaluationId),
  );

  app.get(
    `${ONE}/rows`,
    { config, schema: { params, querystring: resultsQuerySchema, response: { 200: resultRowsSchema } } },
    async ({ params, query }) => readResultPage(db, await readEvaluation(db, params.id, params.evaluationId), query),
  );

  app.get(`${ONE}/export`, { config, schema: { params } }, async ({ params }, reply) => {
    const evaluation = await readEvaluation(db, params.id, params.evaluationId);
    const csv = await exportResults(db, evaluation);
    return asDownload(reply, `evaluation-${evaluation.id.slice(-8)}.csv`, 'text/csv').send(csv);
  });

  app.post(`${ONE}/cancel`, { config, schema: { params, response: reported } }, async (request) => {
    const { id, evaluationId } = request.params;
    await cancelEvaluation(db, personOf(request), id, evaluationId);
    pubsub.publish(EVALUATIONS_CHANGED);
    return report(id, evaluationId);
  });

  app.post(
    `${ONE}/resume`,
    { config, schema: { params, body: resumeEvaluationSchema, response: reported } },
    async (request) => {
      const { id, evaluationId } = request.params;
      await resumeEvaluation(db, personOf(request), id, evaluationId, request.body.again);
      pubsub.publish(EVALUATIONS_CHANGED);
      return report(id, evaluationId);
    },
  );

  app.delete(ONE, { config: { access: 'developer' }, schema: { params } }, async (request, reply) => {
    await deleteEvaluation(db, personOf(request), request.params.id, request.params.evaluationId);
    pubsub.publish(EVALUATIONS_CHANGED);
    return reply.status(204).send();
  });
}
