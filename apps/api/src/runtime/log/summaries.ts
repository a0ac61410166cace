import type { RunSummary } from '@signalbox/contracts/runs';
import type { Pool } from 'pg';
import type { Db } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { notFound } from '../../platform/http/api-error.ts';
import { type RunSubject, subjectOf } from '../programs/programs.ts';
import { isRunId } from './run-id.ts';

export const SUMMARY = {
  id: true,
  flowId: true,
  version: true,
  source: true,
  trigger: true,
  chat: true,
  status: true,
  outcome: true,
  failures: true,
  brokenGuarantees: true,
  inputTokens: true,
  outputTokens: true,
  cost: true,
  startedBy: true,
  createdAt: true,
  waitingUntil: true,
  finishedAt: true,
} as const;

export function summaryOf(row: Prisma.RunGetPayload<{ select: typeof SUMMARY }>): RunSummary {
  const [createdAt, waitingUntil, finishedAt] = [row.createdAt, row.waitingUntil, row.finishedAt].map(
    (time) => time?.toISOString() ?? null,
  );
  return { ...row, createdAt, waitingUntil, finishedAt } as RunSummary;
}

// Every feed and every wait asks this again and again, so it is a prepared statement.
const STANDING = `
  select id, "flowId", version, source, trigger, chat, status, outcome, failures, "inputTokens", "outputTokens",
    cost, "startedBy", "createdAt" at time zone 'utc' as "createdAt", "finishedAt" at time zone 'utc' as "finishedAt",
    "waitingUntil" at time zone 'utc' as "waitingUntil", "brokenGuarantees", "lastSeq"
  from runs where id = $1`;

/** The run, and how far its log went at that moment. */
export async function readStanding(pool: Pool, id: string): Promise<{ run: RunSummary; lastSeq: number }> {
  const { rows } = await pool.query({ name: 'run-standing', text: STANDING, values: [checked(id)] });
  const { lastSeq, ...row } = rows[0] ?? notFound('run');
  return { run: summaryOf(row), lastSeq };
}

export async function readSubject(db: Db, id: string): Promise<RunSubject> {
  const select = { flowId: true, version: true, pins: true, setup: true };
  return subjectOf((await db.run.findUnique({ where: { id: checked(id) }, select })) ?? notFound('run'));
}

function checked(id: string): string {
  return isRunId(id) ? id : notFound('run');
}
