import {
  erasedSchema,
  eraseUserSchema,
  forgetValueSchema,
  heldUserSchema,
  keyedValuesQuerySchema,
  keyedValuesSchema,
  userQuerySchema,
  userRunsQuerySchema,
  userRunsSchema,
  usersQuerySchema,
  usersSchema,
} from '../users.ts';
import type { RouteTable } from './route.ts';

export const USER_ROUTES = {
  'GET /users': { query: usersQuerySchema, response: usersSchema },
  'GET /users/held': { query: userQuerySchema, response: heldUserSchema },
  'GET /users/runs': { query: userRunsQuerySchema, response: userRunsSchema },
  'POST /users/erase': { body: eraseUserSchema, response: erasedSchema },
  'GET /memory': { query: keyedValuesQuerySchema, response: keyedValuesSchema },
  'POST /memory/forget': { body: forgetValueSchema },
} satisfies RouteTable;
