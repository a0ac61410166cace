import {
  allSpendingSchema,
  flowSpendingSchema,
  pricedModelSchema,
  priceSchema,
  pricesSchema,
  saveBudgetSchema,
} from '../costs.ts';
import type { RouteTable } from './route.ts';

export const COST_ROUTES = {
  'GET /models/prices': { response: pricesSchema },
  'PUT /models/prices': { body: priceSchema, response: pricesSchema },
  'DELETE /models/prices': { query: pricedModelSchema, response: pricesSchema },
  'GET /spending': { response: allSpendingSchema },
  'PUT /budget': { body: saveBudgetSchema, response: saveBudgetSchema },
  'GET /flows/:id/spending': { response: flowSpendingSchema },
  'PUT /flows/:id/budget': { body: saveBudgetSchema, response: saveBudgetSchema },
} satisfies RouteTable;
