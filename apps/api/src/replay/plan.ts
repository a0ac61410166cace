import { isPreview, RUN_SOURCES, type RunSource } from '@signalbox/contracts/runs';
import type { Context } from '../context.ts';
import { callsOf } from '../flows/facts.ts';
import type { StoredVersion } from '../flows/flow-store.ts';
import { refuseToRun } from '../runs/new-run.ts';
import type { RunSubject } from '../runs/programs.ts';

/** The runs of the flow `from` are played again on `on`. */
export interface Target {
  from: string;
  on: RunSubject & { version: number };
}

export interface Plan {
  sources: RunSource[];
  targets: Target[];
}

/** All that would run differently once the candidate is live: its own runs, and those of the flows that call it. */
export async function planReplay(context: Context, candidate: StoredVersion, asEntryPolicy: boolean): Promise<Plan> {
  const { db, flows, programs } = context;
  const { pins, called } = await programs.of(candidate.document).catch(refuseToRun);
  const own = { flowId: candidate.flowId, version: candidate.number, pins };
  if (asEntryPolicy) {
    const policies = await db.flow.findMany({
      where: { versions: { some: { isPolicy: true } } },
      select: { id: true },
    });
    return { sources: ['request'], targets: policies.map(({ id }) => ({ from: id, on: own })) };
  }
  const targets: Target[] = [{ from: candidate.flowId, on: own }];
  for (const caller of await publishedCallers(context)) {
    const reached = await flows.reachedFrom(callsOf(caller.document));
    if (caller.flowId === candidate.flowId || !reached.has(candidate.slug)) continue;
    const versions = new Map([...reached, ...called, [candidate.slug, candidate]]);
    const pins = [...versions.values()].map(({ flowId, number }) => ({ flowId, version: number }));
    await programs.of(caller.document, pins).catch(refuseToRun);
    targets.push({ from: caller.flowId, on: { flowId: caller.flowId, version: caller.number, pins } });
  }
  return { sources: RUN_SOURCES.filter((source) => !isPreview(source)), targets };
}

async function publishedCallers({ db, flows }: Context): Promise<StoredVersion[]> {
  const rows = await db.$queryRaw<{ flowId: string; number: number }[]>`
    select "flowId", number from flows join flow_versions on "flowId" = flows.id and number = "publishedVersion"
    where cardinality(calls) > 0`;
  return Promise.all(rows.map(({ flowId, number }) => flows.version(flowId, number)));
}
