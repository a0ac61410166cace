import { withoutItems } from '@signalbox/graph';
import type { Db } from '../../platform/database/database.ts';
import type { StoredRun } from '../log/load-run.ts';
import { locate } from '../programs/names.ts';
import { type Program, type Programs, type RunSubject, subjectOf } from '../programs/programs.ts';

/** Whom a model call is charged to: all that led to it, outermost first. */
export interface Payer {
  flowIds: string[];
  runIds: string[];
}

type PayingRun = RunSubject & Pick<StoredRun, 'id' | 'asker'> & { source: string };

const CALLER = { id: true, source: true, asker: true, flowId: true, version: true, pins: true, setup: true };

/** The flow that was started, and those that it delegated to on the way to the step. */
export function flowsLeadingTo(step: string, flowId: string, { compiled, called }: Program): string[] {
  const path = withoutItems(step).split('/');
  const slugs = path.flatMap((_, depth) => locate(compiled, path.slice(0, depth + 1).join('/')).slug ?? []);
  return [...new Set([flowId, ...slugs.flatMap((slug) => called.get(slug)?.flowId ?? [])])];
}

/** A flow that is used as a tool has a run of its own, and spends its caller's money too. */
export async function payerOf(deps: { db: Db; programs: Programs }, run: PayingRun, step: string): Promise<Payer> {
  const flowIds = flowsLeadingTo(step, run.flowId, await deps.programs.ofRun(run));
  const asker = run.source === 'tool' && run.asker && 'runId' in run.asker ? run.asker : undefined;
  const row = asker && (await deps.db.run.findUnique({ where: { id: asker.runId }, select: CALLER }));
  if (!row) return { flowIds, runIds: [run.id] };
  const caller = { ...subjectOf(row), id: row.id, source: row.source, asker: row.asker && JSON.parse(row.asker) };
  const above = await payerOf(deps, caller, asker.step ?? '');
  return { flowIds: [...new Set([...above.flowIds, ...flowIds])], runIds: [...above.runIds, run.id] };
}
