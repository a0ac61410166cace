import type { RunConditions } from '@signalbox/contracts/runs';
import { Wiring } from '../flows/wiring.ts';
import type { RunDeps } from './deps.ts';

/** The versions in which the connection that is filtered by led elsewhere, as Traffic leaves their runs out too. */
export async function rewiredVersions(
  { db, flows }: Pick<RunDeps, 'db' | 'flows'>,
  flowId: string,
  filter: RunConditions,
): Promise<number[]> {
  const ids = [filter.took, filter.undecided].filter((id) => id !== undefined);
  if (ids.length === 0) return [];
  const rows = await db.$queryRaw<{ number: number }[]>`
    select number from flow_versions v
    where "flowId" = ${flowId} and exists (select from runs where "flowId" = v."flowId" and version = v.number)`;
  const versions = rows.map(({ number }) => number);
  const wiring = await Wiring.of(flows, flowId, versions);
  return versions.filter((version) => ids.some((id) => wiring.isRewired(id, version)));
}
