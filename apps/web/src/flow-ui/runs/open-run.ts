import type { RunSummary } from '@signalbox/contracts/runs';
import { useNavigate } from '@tanstack/react-router';

export function useOpenRun(): (run: RunSummary) => Promise<void> {
  const navigate = useNavigate();
  return ({ id, flowId }) => navigate({ to: '/flows/$flowId/runs/$runId', params: { flowId, runId: id } });
}
