import {
  type AllSpending,
  allSpendingSchema,
  flowSpendingSchema,
  isUsedUp,
  type Spending,
  type Spent,
  saveBudgetSchema,
} from '@signalbox/contracts/costs';
import { personOf } from '../../platform/access/caller.ts';
import { type Actor, recordAudit } from '../../platform/audit/audit.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { dayOf } from '../../platform/timer/dates.ts';
import type { CostDeps } from './deps.ts';
import { RECENT_DAYS, readBudgets, readSpent, readSpentByFlow, type StandingBudget } from './ledger.ts';

const NOTHING: Spent = { knownCost: 0, requests: 0, unknownRequests: 0 };

export function spendingRoutes(app: App, deps: CostDeps): void {
  const config = { access: 'admin' } as const;
  const change = { body: saveBudgetSchema, response: { 200: saveBudgetSchema } };
  const flowOf = async (id: string) =>
    (await deps.db.flow.findUnique({ where: { id }, select: { id: true, name: true } })) ?? notFound('flow');

  app.get('/api/spending', { config, schema: { response: { 200: allSpendingSchema } } }, () => readAll(deps));

  app.get(
    '/api/flows/:id/spending',
    { config: { access: 'tester' }, schema: { params, response: { 200: flowSpendingSchema } } },
    async (request) => {
      const { id } = await flowOf(request.params.id);
      const budgets = await readBudgets(deps.database.pool, [id]);
      return { ...(await readOne(deps, budgets, id)), isInstallationStopped: isUsedUp(budgetOf(budgets, null)) };
    },
  );

  app.put('/api/budget', { config, schema: change }, async (request) => {
    await saveBudget(deps, personOf(request), request.body.daily);
    return request.body;
  });

  app.put('/api/flows/:id/budget', { config, schema: { params, ...change } }, async (request) => {
    await saveBudget(deps, personOf(request), request.body.daily, await flowOf(request.params.id));
    return request.body;
  });
}

function saveBudget(
  { db }: CostDeps,
  actor: Actor,
  daily: number | null,
  flow?: { id: string; name: string },
): Promise<void> {
  const where = { id: flow?.id ?? 'installation' };
  return db.$transaction(async (tx) => {
    if (daily === null) await tx.budget.deleteMany({ where });
    else await tx.budget.upsert({ where, create: { ...where, flowId: flow?.id, daily }, update: { daily } });
    const subject = flow?.name ?? 'The installation';
    await recordAudit(tx, { actor, action: 'budget.changed', subject, subjectId: flow?.id, details: { daily } });
  });
}

function budgetOf(budgets: StandingBudget[], flowId: string | null): Spending['budget'] {
  const budget = budgets.find((each) => each.flowId === flowId);
  return budget ? { daily: budget.daily, used: budget.used } : null;
}

/** With no flow, the installation's. */
async function readOne({ database }: CostDeps, budgets: StandingBudget[], flowId?: string): Promise<Spending> {
  return {
    today: await readSpent(database.pool, dayOf(), flowId),
    last30Days: await readSpent(database.pool, dayOf(RECENT_DAYS), flowId),
    budget: budgetOf(budgets, flowId ?? null),
  };
}

async function readAll(deps: CostDeps): Promise<AllSpending> {
  const { pool } = deps.database;
  const budgets = await readBudgets(pool);
  const today = await readSpentByFlow(pool, dayOf());
  const recent = await readSpentByFlow(pool, dayOf(RECENT_DAYS));
  const ids = [...new Set([...recent.keys(), ...budgets.flatMap(({ flowId }) => flowId ?? [])])].sort();
  const named = await deps.db.flow.findMany({ where: { id: { in: ids } }, select: { id: true, name: true } });
  const names = new Map(named.map(({ id, name }) => [id, name]));
  const flows = ids.map((id) => ({
    id,
    name: names.get(id) ?? null,
    today: today.get(id) ?? NOTHING,
    last30Days: recent.get(id) ?? NOTHING,
    budget: budgetOf(budgets, id),
  }));
  flows.sort((a, b) => b.last30Days.knownCost - a.last30Days.knownCost);
  return { ...(await readOne(deps, budgets)), flows };
}
