import { isUsedUp, KNOWLEDGE_SPENDER, type Price, type PricedModel } from '@signalbox/contracts/costs';
import { dollars, totalCost } from '@signalbox/engine';
import { qualifiedModelName } from '@signalbox/graph';
import type { BilledTokens, Meter } from '@signalbox/providers/models/meter';
import { CallProblem, MODELS_PAGE } from '@signalbox/providers/problem';
import { storable } from '../../platform/database/storable.ts';
import { despiteOutage } from '../../runtime/log/outage.ts';
import type { Payer } from '../../runtime/worker/payer.ts';
import type { CostDeps } from './deps.ts';
import { addSpending, addToRun, readBudgets, type StandingBudget } from './ledger.ts';

export const KNOWLEDGE_PAYER: Payer = { flowIds: [KNOWLEDGE_SPENDER], runIds: [] };

/**
 * Holds each request to the payer's budgets, and charges it at the price that stood when it was sent. All is in the
 * database, so every worker sees the same. One that is down is waited for until `signal` aborts.
 */
export function meterFor(deps: Omit<CostDeps, 'env'>, { flowIds, runIds }: Payer, signal: AbortSignal): Meter {
  const { db, log } = deps;
  const { pool } = deps.database;
  const store = (work: () => Promise<void>): Promise<void> =>
    despiteOutage(work, signal).catch((err) => log.error({ err, runIds }, "A model's cost could not be stored"));

  return async (asked) => {
    const where = { provider_model: { ...asked, model: storable(asked.model) } };
    const [price, budgets] = await despiteOutage(
      () => Promise.all([db.modelPrice.findUnique({ where }), readBudgets(pool, flowIds)]),
      signal,
    );
    requireRoom(budgets, asked, price);
    return async (tokens) => {
      const amount = price && amountFor(tokens, price);
      const [cost, estimate] = tokens.isEstimate && amount !== 0 ? [null, amount ?? 0] : [amount, 0];
      await store(() => addSpending(pool, { ...asked, flowIds, cost, estimate }));
      if (cost !== 0) for (const runId of runIds) await store(() => addToRun(pool, runId, cost));
      return cost;
    };
  };
}

function amountFor({ inputTokens, cachedInputTokens = 0, outputTokens }: BilledTokens, price: Price): number | null {
  const cached = Math.max(0, Math.min(cachedInputTokens, inputTokens));
  const parts = [
    (inputTokens - cached) * price.input,
    cached * (price.cachedInput ?? price.input),
    outputTokens * price.output,
  ];
  return totalCost(parts.map((part) => part / 1_000_000));
}

function requireRoom(budgets: StandingBudget[], model: PricedModel, price: Price | null): void {
  const usedUp = budgets.find(isUsedUp);
  if (usedUp) {
    throw new CallProblem(
      `The model was not called, as ${nameOf(usedUp)} is used up. It starts afresh at midnight UTC, and an admin can raise it.`,
      MODELS_PAGE,
    );
  }
  if (budgets[0] && !price) {
    throw new CallProblem(
      `${qualifiedModelName(model)} was not called, as it has no price and so can't be held to ${nameOf(budgets[0])}. An admin can enter its price on the Models page: 0 if it is free.`,
      MODELS_PAGE,
    );
  }
}

function nameOf({ flowName, daily }: StandingBudget): string {
  return `the daily budget of ${dollars(daily)} for ${flowName === null ? 'this installation' : `the flow "${flowName}"`}`;
}
