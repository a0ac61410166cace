import { z } from 'zod';
import { modelNameSchema, providerNameSchema } from './models.ts';

const dollarsSchema = z.number().min(0, 'Enter 0 or more').max(1_000_000, 'Enter at most 1,000,000');

export const pricedModelSchema = z.object({
  provider: providerNameSchema,
  model: modelNameSchema.min(1, 'Name the model'),
});
export type PricedModel = z.infer<typeof pricedModelSchema>;

/** In US dollars for a million tokens. With no price of their own, cached tokens cost as much as other input. */
export const priceSchema = pricedModelSchema.extend({
  input: dollarsSchema,
  cachedInput: dollarsSchema.nullable().default(null),
  output: dollarsSchema,
});
export type Price = z.infer<typeof priceSchema>;

export const pricesSchema = z.object({
  prices: z.array(priceSchema),
  /** Of the providers' default models and those used lately. */
  unpriced: z.array(z.object({ provider: z.string(), model: z.string() })),
});
export type Prices = z.infer<typeof pricesSchema>;

/** `null` removes the budget. */
export const saveBudgetSchema = z.object({ daily: dollarsSchema.nullable() });

const spentSchema = z.object({
  /** Without the `unknownRequests`. */
  knownCost: z.number(),
  requests: z.int(),
  unknownRequests: z.int(),
});
export type Spent = z.infer<typeof spentSchema>;

/** `used` is today's known cost, with estimates for the requests whose tokens weren't counted. */
const budgetSchema = z.object({ daily: z.number(), used: z.number() });
export type Budget = z.infer<typeof budgetSchema>;

export function isUsedUp(budget: Budget | null): boolean {
  return budget !== null && budget.used >= budget.daily;
}

const spendingSchema = z.object({ today: spentSchema, last30Days: spentSchema, budget: budgetSchema.nullable() });
export type Spending = z.infer<typeof spendingSchema>;

/** GET /api/flows/:id/spending */
export const flowSpendingSchema = spendingSchema.extend({ isInstallationStopped: z.boolean() });

/** Stands in a flow's place for the embeddings that no run asked for. */
export const KNOWLEDGE_SPENDER = 'knowledge';

/** GET /api/spending. `flows` has those that spent lately or have a budget, and a deleted one has no name. */
export const allSpendingSchema = spendingSchema.extend({
  flows: z.array(spendingSchema.extend({ id: z.string(), name: z.string().nullable() })),
});
export type AllSpending = z.infer<typeof allSpendingSchema>;
