import { healthListSchema } from '../flow-health.ts';
import { flowSummarySchema } from '../flows.ts';
import {
  flowLabelsSchema,
  folderChangeSchema,
  folderListSchema,
  folderSchema,
  moveFlowsSchema,
  newFolderSchema,
} from '../folders.ts';
import type { RouteTable } from './route.ts';

export const FOLDER_ROUTES = {
  'GET /folders': { response: folderListSchema },
  'POST /folders': { body: newFolderSchema, response: folderSchema },
  'PATCH /folders/:id': { body: folderChangeSchema, response: folderSchema },
  'DELETE /folders/:id': {},
  'POST /flows/move': { body: moveFlowsSchema },
  'PATCH /flows/:id': { body: flowLabelsSchema, response: flowSummarySchema },
  'GET /flow-health': { response: healthListSchema },
} satisfies RouteTable;
