import type { LiveTrigger } from '@signalbox/contracts/triggers';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../../api/client.ts';
import { useFlowSummary } from '../../../flow-ui/flows/flow-summary.ts';

/** The step's clock or webhook in the published version, if it is in that. */
export function useLiveTrigger(stepId: string): LiveTrigger | undefined {
  const { id, publishedVersion } = useFlowSummary();
  const { data } = useQuery({
    queryKey: ['flow', id, 'triggers', publishedVersion],
    queryFn: () => api.get('/flows/:id/triggers', { params: { id } }),
  });
  return data?.triggers.find(({ step }) => step === stepId);
}
