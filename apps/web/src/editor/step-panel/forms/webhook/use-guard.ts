import type { WebhookGuard } from '@signalbox/contracts/triggers';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../../../api/client.ts';
import { queryClient } from '../../../../api/query-client.ts';
import { confirm } from '../../../../ui/confirm.tsx';

const keyOf = (flowId: string): string[] => ['flow', flowId, 'webhook-secret'];

/** How the webhook's callers prove who they are now. */
export function useGuard(flowId: string, step: string): WebhookGuard | undefined {
  return useQuery({
    queryKey: [...keyOf(flowId), step],
    queryFn: () => api.get('/flows/:id/webhook-secret', { params: { id: flowId }, query: { step } }),
  }).data;
}

export function guardChanged(flowId: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: keyOf(flowId) });
}

/** It asks the server again, as someone else may have set a secret since the panel opened. */
export async function mayReplace(flowId: string, step: string): Promise<boolean> {
  const { hasSecret } = await api.get('/flows/:id/webhook-secret', { params: { id: flowId }, query: { step } });
  if (!hasSecret) return true;
  return confirm({
    title: 'Replace the secret?',
    body: 'Calls with the present secret will be refused from then on.',
    action: 'Replace',
    danger: true,
  });
}
