import type { Db } from '../../platform/database/database.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { RunOrder } from './new-run.ts';

/** What a run hands to those that it leads to. The two go together, or a tester's word would pass for a signed id. */
export type Lineage = Pick<RunOrder, 'user' | 'fromPreview'>;

export function lineageOf({ userId, fromPreview }: { userId: string | null; fromPreview: boolean }): Lineage {
  return { user: userId ?? undefined, fromPreview };
}

/** For a run that is made of this one. */
export async function readLineage(db: Db, id: string): Promise<Lineage & Pick<RunOrder, 'copyOf'>> {
  const run = await db.run.findUnique({ where: { id }, select: { userId: true, fromPreview: true } });
  return { ...lineageOf(run ?? notFound('run')), copyOf: id };
}
