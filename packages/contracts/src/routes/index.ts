import { z } from 'zod';
import { ACCOUNT_ROUTES } from './account-routes.ts';
import { CHAT_ROUTES } from './chat-routes.ts';
import { COST_ROUTES } from './cost-routes.ts';
import { EVALUATION_ROUTES } from './evaluation-routes.ts';
import { FLOW_ROUTES } from './flow-routes.ts';
import { FOLDER_ROUTES } from './folder-routes.ts';
import { RUN_ROUTES } from './run-routes.ts';
import { TOOL_ROUTES } from './tool-routes.ts';
import { USER_ROUTES } from './user-routes.ts';
import { VARIABLE_ROUTES } from './variable-routes.ts';

/** The routes that the page calls. Its client takes its types from here, and a test holds the server to them. */
export const ROUTES = {
  ...ACCOUNT_ROUTES,
  ...CHAT_ROUTES,
  ...COST_ROUTES,
  ...EVALUATION_ROUTES,
  ...FLOW_ROUTES,
  ...FOLDER_ROUTES,
  ...RUN_ROUTES,
  ...TOOL_ROUTES,
  ...USER_ROUTES,
  ...VARIABLE_ROUTES,
  'GET /health': { response: z.object({ status: z.literal('ok') }) },
  'GET /openapi.json': {},
};
