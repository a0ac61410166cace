import type { RunSummary } from '@signalbox/contracts/runs';
import type { Db } from '../../platform/database/database.ts';
import type { EarlierAnswer } from './earlier-answers.ts';

/** What a run took over from the one that it retries. Any other run has nothing. */
export async function readEarlierAnswers(
  db: Db,
  { id, source }: Pick<RunSummary, 'id' | 'source'>,
): Promise<EarlierAnswer[]> {
  if (source !== 'retry') return [];
  const retry = await db.retry.findUnique({ where: { runId: id }, select: { answers: true } });
  return retry ? JSON.parse(retry.answers) : [];
}
