import { newVariableSchema, saveVariableSchema, variableListSchema, variableSchema } from '../variables.ts';
import type { RouteTable } from './route.ts';

export const VARIABLE_ROUTES = {
  'GET /variables': { response: variableListSchema },
  'POST /variables': { body: newVariableSchema, response: variableSchema },
  'PUT /variables/:name': { body: saveVariableSchema, response: variableSchema },
  'DELETE /variables/:name': {},
} satisfies RouteTable;
