import type { Budget, PricedModel, Spent } from '@signalbox/contracts/costs';
import type { Cost } from '@signalbox/engine';
import type { Pool } from 'pg';
import { storable } from '../../platform/database/storable.ts';
import { dayOf } from '../../platform/timer/dates.ts';

/** With today, thirty. */
export const RECENT_DAYS = 29;

export interface Entry extends PricedModel {
  /** The outermost first. */
  flowIds: string[];
  cost: Cost;
  estimate: number;
}

// Rows are taken in one order, or two flows that call each other's could deadlock.
const ADD = `
  insert into spending (day, "flowId", "isOutermost", provider, model, cost, estimate, requests, "unknownRequests")
  select $1, id, id = ($2::text[])[1], $3, $4, coalesce($5::numeric, 0), $6::numeric, 1, ($5::numeric is null)::int
  from unnest($2::text[]) as id order by id
  on conflict (day, "flowId", "isOutermost", provider, model) do update set
    cost = spending.cost + excluded.cost, estimate = spending.estimate + excluded.estimate,
    requests = spending.requests + 1, "unknownRequests" = spending."unknownRequests" + excluded."unknownRequests"`;

export async function addSpending(pool: Pool, { flowIds, provider, model, cost, estimate }: Entry): Promise<void> {
  const values = [dayOf(), flowIds, provider, storable(model), cost, estimate];
  await pool.query({ name: 'add-spending', text: ADD, values });
}

const ADD_TO_RUN = 'update runs set cost = round((cost + $2)::numeric, 12) where id = $1 and cost is not null';

/** One unknown cost makes the run's unknown for good. */
export async function addToRun(pool: Pool, runId: string, cost: Cost): Promise<void> {
  await pool.query({ name: 'add-to-run', text: ADD_TO_RUN, values: [runId, cost] });
}

export interface StandingBudget extends Budget {
  /** Both null for the installation's. */
  flowId: string | null;
  flowName: string | null;
}

const BUDGETS = `
  select budgets."flowId", flows.name as "flowName", daily, (
    select coalesce(sum(cost + estimate), 0)::float8 from spending
    where day = $1 and coalesce(spending."flowId" = budgets."flowId", "isOutermost")
  ) as used
  from budgets left join flows on flows.id = budgets."flowId"
  where budgets."flowId" is null or $2::text[] is null or budgets."flowId" = any($2)
  order by budgets."flowId" nulls first`;

/** The installation's, and those of these flows or of all. */
export async function readBudgets(pool: Pool, flowIds?: string[]): Promise<StandingBudget[]> {
  return (await pool.query({ name: 'budgets', text: BUDGETS, values: [dayOf(), flowIds ?? null] })).rows;
}

const SUMS = `coalesce(sum(cost), 0)::float8 as "knownCost", coalesce(sum(requests), 0)::float8 as requests,
  coalesce(sum("unknownRequests"), 0)::float8 as "unknownRequests"`;

/** From that day on, by the flow or else by the whole installation. */
export async function readSpent(pool: Pool, since: string, flowId?: string): Promise<Spent> {
  const text = `select ${SUMS} from spending where day >= $1 and coalesce("flowId" = $2, "isOutermost")`;
  return (await pool.query(text, [since, flowId ?? null])).rows[0];
}

export async function readSpentByFlow(pool: Pool, since: string): Promise<Map<string, Spent>> {
  const text = `select "flowId", ${SUMS} from spending where day >= $1 group by "flowId"`;
  return new Map((await pool.query(text, [since])).rows.map(({ flowId, ...spent }) => [flowId, spent]));
}
