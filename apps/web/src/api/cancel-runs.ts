import type { CancelledRuns, CancelMatching } from '@signalbox/contracts/runs';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

export async function cancelRuns(flowId: string, matching: CancelMatching): Promise<CancelledRuns> {
  const counts = await api.post('/flows/:id/runs/cancel', { params: { id: flowId }, body: matching });
  void queryClient.invalidateQueries({ queryKey: ['flow', flowId, 'runs'] });
  return counts;
}

export const countedRuns = (count: number): string => (count === 1 ? '1 run' : `${count.toLocaleString('en')} runs`);
