import type { RunSummary } from '@signalbox/contracts/runs';
import type { Db } from '../../platform/database/database.ts';
import type { Inheritance } from './earlier-answers.ts';

const NOTHING: Inheritance = { answers: [], formerIds: [] };

/** What a run took over from the one that it retries. Any other run has nothing. */
export async function readEarlierAnswers(
  db: Db,
  { id, source }: Pick<RunSummary, 'id' | 'source'>,
): Promise<Inheritance> {
  if (source !== 'retry') return NOTHING;
  const retry = await db.retry.findUnique({ where: { runId: id }, select: { answers: true } });
  return retry ? JSON.parse(retry.answers) : NOTHING;
}
