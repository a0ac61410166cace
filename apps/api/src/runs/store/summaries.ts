import type { RunSummary } from '@signalbox/contracts/runs';
import type { Db } from '../../database/database.ts';
import type { Prisma } from '../../database/generated/client.ts';
import { notFound } from '../../http/api-error.ts';
import { type RunSubject, subjectOf } from '../programs.ts';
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
  inputTokens: true,
  outputTokens: true,
  startedBy: true,
  createdAt: true,
  finishedAt: true,
} as const;

export function summaryOf(row: Prisma.RunGetPayload<{ select: typeof SUMMARY }>): RunSummary {
  const { createdAt, finishedAt } = row;
  return { ...row, createdAt: createdAt.toISOString(), finishedAt: finishedAt?.toISOString() ?? null } as RunSummary;
}

/** The run, and how far its log went at that moment. */
export async function readStanding(db: Db, id: string): Promise<{ run: RunSummary; lastSeq: number }> {
  const found = await db.run.findUnique({ where: whereIs(id), select: { ...SUMMARY, lastSeq: true } });
  const { lastSeq, ...row } = found ?? notFound('run');
  return { run: summaryOf(row), lastSeq };
}

export async function readSubject(db: Db, id: string): Promise<RunSubject> {
  const select = { flowId: true, version: true, pins: true, setup: true };
  return subjectOf((await db.run.findUnique({ where: whereIs(id), select })) ?? notFound('run'));
}

function whereIs(id: string): { id: string } {
  return isRunId(id) ? { id } : notFound('run');
}
