import { isPreview, RUN_SOURCES, type RunSource } from '@signalbox/contracts/runs';
import { CannotRunError } from '@signalbox/engine';
import type { StoredVersion } from '../../runtime/programs/flow-source.ts';
import type { RunSubject } from '../../runtime/programs/programs.ts';
import { refuseToRun } from '../../runtime/runs/new-run.ts';
import type { ReplayDeps } from './deps.ts';

type Subject = RunSubject & { version: number };

/** The runs of the flow `from` are played again on `on`, and compared with how they go on `live`. */
export interface Target {
  from: string;
  on: Subject;
  /** Absent where nothing is published, and the runs are compared with their records. */
  live?: Subject;
}

export interface Plan {
  sources: RunSource[];
  targets: Target[];
}

/** All that would run differently once the candidate is live: its own runs, and those of the flows that call it and are not `hidden`. */
export async function planReplay(
  deps: ReplayDeps,
  candidate: StoredVersion,
  asEntryPolicy: boolean,
  hidden: string[],
): Promise<Plan> {
  const { db, flows, programs } = deps;
  const { pins, called } = await programs.of(candidate).catch(refuseToRun);
  const own = { flowId: candidate.flowId, version: candidate.number, pins };
  if (asEntryPolicy) {
    const policies = await db.flow.findMany({
      where: { id: { notIn: hidden }, versions: { some: { isPolicy: true } } },
      select: { id: true },
    });
    const live = await asItRuns(deps, await flows.published({ id: { notIn: hidden }, isEntryPolicy: true }));
    return { sources: ['request'], targets: policies.map(({ id }) => ({ from: id, on: own, live })) };
  }
  const live = await asItRuns(deps, await flows.published({ id: candidate.flowId }));
  const targets: Target[] = [{ from: candidate.flowId, on: own, live }];
  for (const caller of await publishedCallers(deps)) {
    if (hidden.includes(caller.flowId)) continue;
    const reached = await flows.calledBy(caller);
    if (caller.flowId === candidate.flowId || !reached.has(candidate.slug)) continue;
    const versions = new Map([...reached, ...called, [candidate.slug, candidate]]);
    const pins = [...versions.values()].map(({ flowId, number }) => ({ flowId, version: number }));
    await programs.of(caller, pins).catch(refuseToRun);
    const on = { flowId: caller.flowId, version: caller.number, pins };
    targets.push({ from: caller.flowId, on, live: await asItRuns(deps, caller) });
  }
  return { sources: RUN_SOURCES.filter((source) => !isPreview(source)), targets };
}

/** `pins` is as the run's row has it. */
export function isMadeOn(run: { flowId: string; version: number | null; pins: string }, subject: Subject): boolean {
  return run.flowId === subject.flowId && run.version === subject.version && run.pins === JSON.stringify(subject.pins);
}

/** Nothing for a version that can't run, which must not keep its repair from being replayed. */
async function asItRuns({ programs }: ReplayDeps, version: StoredVersion | undefined): Promise<Subject | undefined> {
  if (!version) return undefined;
  try {
    return { flowId: version.flowId, version: version.number, pins: (await programs.of(version)).pins };
  } catch (error) {
    if (error instanceof CannotRunError) return undefined;
    throw error;
  }
}

async function publishedCallers({ db, flows }: ReplayDeps): Promise<StoredVersion[]> {
  const rows = await db.$queryRaw<{ flowId: string; number: number }[]>`
    select "flowId", number from flows join flow_versions on "flowId" = flows.id and number = "publishedVersion"
    where cardinality(calls) > 0`;
  return Promise.all(rows.map(({ flowId, number }) => flows.version(flowId, number)));
}
