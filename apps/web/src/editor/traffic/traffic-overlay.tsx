import { counted } from '@signalbox/conditions';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { List } from 'lucide-react';
import { type ReactNode, useCallback, useMemo } from 'react';
import { api } from '../../api/client.ts';
import { useEditorNames } from '../../flow-ui/feed/on-canvas.ts';
import { useLighting } from '../../flow-ui/scene/lighting.ts';
import { useSessionState, useSessionStore } from '../../session/context.ts';
import { syncStore } from '../../session/sync/sync-store.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { Select } from '../../ui/select.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { PERIODS } from './periods.ts';
import { type ListRuns, lightingOfTraffic, rowsOf, type TrafficRow } from './traffic-lighting.ts';

const HOUR_MS = 3_600_000;
const REFRESH_MS = 30_000;

/** Counts real runs onto the canvas while it is mounted. */
export function TrafficOverlay({ hours, onPeriod }: { hours: number; onPeriod: (hours: number) => void }): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const flow = useSessionState((state) => state.flow);
  const navigate = useNavigate();
  // The server counts by the wiring of the stored draft.
  const wiring = useMemo(
    () => flow.connections?.map(({ id, from, to, exit }) => [id, from, to, exit]),
    [flow.connections],
  );
  const isSaving = useSessionStore(syncStore, (sync) => sync.status === 'saving');
  const traffic = useQuery({
    queryKey: ['flow', flowId, 'traffic', hours, wiring],
    enabled: !isSaving,
    queryFn: async () => {
      const since = new Date(Date.now() - hours * HOUR_MS).toISOString();
      return { since, ...(await api.get('/flows/:id/traffic', { params: { id: flowId }, query: { since } })) };
    },
    refetchInterval: REFRESH_MS,
  });
  const { data } = traffic;
  const { since, runs = 0 } = data ?? {};
  const listRuns: ListRuns = useCallback(
    (filter) => void navigate({ to: '/flows/$flowId/runs', params: { flowId }, search: { ...filter, since } }),
    [navigate, flowId, since],
  );
  const rows = useMemo(() => (data ? rowsOf(flow, data) : []), [flow, data]);
  useLighting(useMemo(() => (runs > 0 ? lightingOfTraffic(rows, runs, listRuns) : undefined), [rows, runs, listRuns]));

  const total = (
    <Button size="sm" variant="ghost" icon={List} busy={traffic.isPending}>
      {data ? counted(runs, 'run') : traffic.error ? 'Not loaded' : 'Counting'}
    </Button>
  );
  return (
    <>
      <Select
        aria-label="Period"
        className="h-7 w-32"
        value={String(hours)}
        onChange={(chosen) => onPeriod(Number(chosen))}
        options={PERIODS}
      />
      <Popover label="Traffic in numbers" trigger={total} className="w-120">
        <Loaded query={traffic}>
          {() =>
            runs > 0 ? (
              <Counts rows={rows} listRuns={listRuns} />
            ) : (
              <p className="text-muted">No real run started in this period. Previews don’t count.</p>
            )
          }
        </Loaded>
      </Popover>
    </>
  );
}

function Counts({ rows, listRuns }: { rows: TrafficRow[]; listRuns: ListRuns }): ReactNode {
  const names = useEditorNames();
  const link = (count: number, filter: Parameters<ListRuns>[0]): ReactNode => (
    <button type="button" className="link" onClick={() => listRuns(filter)}>
      {counted(count, 'run')}
    </button>
  );
  if (rows.length === 0) {
    return (
      <p className="text-muted">
        This flow has no connections, so there are no paths to count. Its steps run in order.
      </p>
    );
  }
  const number = 'whitespace-nowrap text-right tabular-nums';
  return (
    <Table
      label="Traffic"
      rows={rows}
      rowKey={({ id }) => id}
      className="-m-3 border-0"
      columns={[
        { header: 'Connection', cell: ({ id }) => names.of(id), className: 'wrap-anywhere' },
        {
          header: 'Taken',
          cell: ({ id, taken, mark }) => {
            if (mark === 'untried') return <Badge>New</Badge>;
            return taken === 0 ? <Badge tone="undecided">Never</Badge> : taken && link(taken, { took: id });
          },
          className: number,
        },
        {
          header: 'Undecided',
          cell: ({ id, undecided }) => undecided > 0 && link(undecided, { undecided: id }),
          className: number,
        },
      ]}
    />
  );
}
