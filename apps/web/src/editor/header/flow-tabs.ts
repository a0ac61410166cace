import { useNavigate } from '@tanstack/react-router';
import { Activity, Gauge, History, Workflow } from 'lucide-react';
import { useMemo } from 'react';
import { useCommands } from '../../ui/commands/commands.ts';

const TABS = [
  { label: 'Editor', icon: Workflow, to: '/flows/$flowId', exact: true },
  { label: 'Execution', icon: Activity, to: '/flows/$flowId/runs', exact: false },
  { label: 'Evaluations', icon: Gauge, to: '/flows/$flowId/evaluations', exact: false },
  { label: 'Versions', icon: History, to: '/flows/$flowId/versions', exact: false },
] as const;

/** A flow's screens, which the palette is offered as well. */
export function useFlowTabs(flowId: string): typeof TABS {
  const navigate = useNavigate();
  useCommands(
    useMemo(
      () =>
        TABS.map(({ label, icon, to }) => ({
          id: `go ${to}`,
          group: 'Go to',
          label,
          icon,
          run: () => navigate({ to, params: { flowId } }),
        })),
      [navigate, flowId],
    ),
  );
  return TABS;
}
