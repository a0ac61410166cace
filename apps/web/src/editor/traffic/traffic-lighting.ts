import { counted } from '@signalbox/conditions';
import type { Traffic } from '@signalbox/contracts/traffic';
import type { Flow } from '@signalbox/graph';
import type { Light, Lighting } from '../../flow-ui/scene/lighting.ts';

/** The share of a period's runs from which a condition counts as often undecided. */
const OFTEN = 0.05;

export interface TrafficRow {
  id: string;
  /** Absent for a step, which is not taken. */
  taken?: number;
  undecided: number;
  mark?: 'never' | 'undecided' | 'untried';
}

/** Every connection, and each step whose own decision was undecided in some run. */
export function rowsOf(flow: Flow, { runs, counts, untried }: Traffic): TrafficRow[] {
  const byId = new Map(counts.map((count) => [count.id, count]));
  const isUntried = new Set(untried?.flatMap((id) => [id, `${id}.back`]));
  const row = (id: string, isConnection: boolean): TrafficRow => {
    if (isUntried.has(id)) return { id, taken: 0, undecided: 0, mark: 'untried' };
    const { taken = 0, undecided = 0 } = byId.get(id) ?? {};
    const never = isConnection && taken === 0 ? 'never' : undefined;
    const mark = undecided > 0 && undecided >= runs * OFTEN ? 'undecided' : never;
    return { id, taken: isConnection ? taken : undefined, undecided, mark };
  };
  const deciding = flow.steps.map(({ id }) => row(id, false));
  const connections = (flow.connections ?? []).flatMap(({ id, back }) =>
    (back?.when && !back.never) || byId.has(`${id}.back`) ? [row(id, true), row(`${id}.back`, true)] : row(id, true),
  );
  return [...connections, ...deciding.filter(({ undecided }) => undecided > 0)];
}

export type ListRuns = (filter: { took: string } | { undecided: string }) => void;

export function lightingOfTraffic(rows: TrafficRow[], runs: number, listRuns: ListRuns): Lighting {
  const lightOf = ({ id, taken, undecided, mark }: TrafficRow): Light => {
    if (mark === 'untried') return { badge: 'New', hint: 'Drawn or redirected since these runs', weight: 0 };
    if (mark === 'never' && undecided === 0) {
      return { tone: 'warning', badge: 'Never taken', hint: `Never taken in ${counted(runs, 'run')}`, weight: 0 };
    }
    const [took, open] = [taken?.toLocaleString('en'), undecided.toLocaleString('en')];
    const listsUndecided = mark !== undefined || taken === undefined;
    const facts = [took && `Taken in ${took}`, undecided > 0 && `${took ? 'undecided' : 'Undecided'} in ${open}`];
    return {
      ...(mark && { tone: 'warning' }),
      badge: listsUndecided ? [took, `${open} undecided`].filter(Boolean).join(' · ') : took,
      hint: `${facts.filter(Boolean).join(' and ')} of ${counted(runs, 'run')}`,
      weight: taken && taken / runs,
      onBadgeClick: () => listRuns(listsUndecided ? { undecided: id } : { took: id }),
    };
  };
  return { lights: new Map(rows.map((row) => [row.id, lightOf(row)])) };
}
