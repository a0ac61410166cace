import {
  dataRowsQuerySchema,
  dataRowsSchema,
  dataSetFromRunsSchema,
  dataSetSchema,
  dataSetsSchema,
  madeDataSetSchema,
  ROWS_PER_PAGE,
  uploadDataSetSchema,
} from '@signalbox/contracts/evaluations';
import { DataSetError, EVALUATION_LIMITS } from '@signalbox/engine/evaluations';
import { readDataSet } from '@signalbox/providers/evaluations/read-data-set';
import { z } from 'zod';
import { personOf } from '../../platform/access/caller.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { deleteDataSet, listDataSets, readDataSetSummary, readRows, storeDataSet } from './data-sets.ts';
import type { EvaluationDeps } from './deps.ts';
import { rowsFromRuns } from './rows-from-runs.ts';
import { EVALUATIONS_CHANGED } from './topics.ts';

const ALL = '/api/flows/:id/data-sets';
const ONE = `${ALL}/:dataSetId`;
const config = { access: 'tester' } as const;
const params = idParams.extend({ dataSetId: z.uuid() });
const created = { 201: madeDataSetSchema };

export async function dataSetRoutes(app: App, deps: EvaluationDeps): Promise<void> {
  const { db, flows, pubsub } = deps;

  app.get(ALL, { config, schema: { params: idParams, response: { 200: dataSetsSchema } } }, async (request) => ({
    dataSets: await listDataSets(db, request.params.id),
  }));

  app.get(ONE, { config, schema: { params, response: { 200: dataSetSchema } } }, ({ params }) =>
    readDataSetSummary(db, params.id, params.dataSetId),
  );

  app.get(
    `${ONE}/rows`,
    { config, schema: { params, querystring: dataRowsQuerySchema, response: { 200: dataRowsSchema } } },
    async ({ params, query }) => {
      const { id, rows: total } = await readDataSetSummary(db, params.id, params.dataSetId);
      return { rows: await readRows(db, id, query.offset, ROWS_PER_PAGE), total };
    },
  );

  app.delete(ONE, { config: { access: 'developer' }, schema: { params } }, async (request, reply) => {
    await deleteDataSet(db, personOf(request), request.params.id, request.params.dataSetId);
    pubsub.publish(EVALUATIONS_CHANGED);
    return reply.status(204).send();
  });

  app.post(
    `${ALL}/from-runs`,
    { config, schema: { params: idParams, body: dataSetFromRunsSchema, response: created } },
    async (request, reply) => {
      const { body } = request;
      const flowId = request.params.id;
      const { rows, leftOut } = await rowsFromRuns(deps, personOf(request), flowId, body);
      const source = body.filter.rating ? 'ratings' : 'runs';
      const dataSet = await storeDataSet(db, personOf(request), { flowId, name: body.name, source, columns: [], rows });
      return reply.status(201).send({ ...dataSet, leftOut });
    },
  );

  await app.register(async (scope: App) => {
    // An upload's body is the file, whatever type the sender takes it for.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
    scope.post(
      ALL,
      {
        config,
        bodyLimit: EVALUATION_LIMITS.fileBytes,
        schema: { params: idParams, querystring: uploadDataSetSchema, response: created },
      },
      async (request, reply) => {
        const { name, step, sheet } = request.query;
        const { flowId, document } = await flows.draft(request.params.id);
        const bytes = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
        const { rows, columns, leftOut } = await readDataSet({ name, bytes }, document, { step, sheet }).catch(
          refuseFile,
        );
        const dataSet = { flowId, name, source: 'file', columns, step, rows: rows.map((row) => ({ row })) } as const;
        return reply.status(201).send({ ...(await storeDataSet(db, personOf(request), dataSet)), leftOut });
      },
    );
  });
}

function refuseFile(error: unknown): never {
  throw error instanceof DataSetError ? new ApiError(422, error.message, { code: 'unreadable' }) : error;
}
