import {
  dataRowsQuerySchema,
  dataRowsSchema,
  dataSetFromRunsSchema,
  dataSetSchema,
  dataSetsSchema,
  estimateSchema,
  evaluationReportSchema,
  evaluationsQuerySchema,
  evaluationsSchema,
  madeDataSetSchema,
  resultRowsSchema,
  resultsQuerySchema,
  resumeEvaluationSchema,
  startEvaluationSchema,
  uploadDataSetSchema,
} from '../evaluations.ts';
import type { RouteTable } from './route.ts';

export const EVALUATION_ROUTES = {
  'GET /flows/:id/data-sets': { response: dataSetsSchema },
  'POST /flows/:id/data-sets': { query: uploadDataSetSchema, response: madeDataSetSchema },
  'POST /flows/:id/data-sets/from-runs': { body: dataSetFromRunsSchema, response: madeDataSetSchema },
  'GET /flows/:id/data-sets/:dataSetId': { response: dataSetSchema },
  'GET /flows/:id/data-sets/:dataSetId/rows': { query: dataRowsQuerySchema, response: dataRowsSchema },
  'DELETE /flows/:id/data-sets/:dataSetId': {},
  'GET /flows/:id/evaluations': { query: evaluationsQuerySchema, response: evaluationsSchema },
  'POST /flows/:id/evaluations': { body: startEvaluationSchema, response: evaluationReportSchema },
  'POST /flows/:id/evaluations/estimate': { body: startEvaluationSchema, response: estimateSchema },
  'GET /flows/:id/evaluations/:evaluationId': { response: evaluationReportSchema },
  'DELETE /flows/:id/evaluations/:evaluationId': {},
  'POST /flows/:id/evaluations/:evaluationId/cancel': { response: evaluationReportSchema },
  'POST /flows/:id/evaluations/:evaluationId/resume': {
    body: resumeEvaluationSchema,
    response: evaluationReportSchema,
  },
  'GET /flows/:id/evaluations/:evaluationId/rows': { query: resultsQuerySchema, response: resultRowsSchema },
  'GET /flows/:id/evaluations/:evaluationId/export': {},
} satisfies RouteTable;
