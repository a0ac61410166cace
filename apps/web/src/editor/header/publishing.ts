import { hasRole, type Person } from '@signalbox/contracts/accounts';
import type { FlowSummary } from '@signalbox/contracts/flows';
import { api } from '../../api/client.ts';
import { rememberFlow } from '../../api/flows.ts';
import { toast } from '../../ui/toast.ts';

export function publishRightsOf(flow: FlowSummary, { role }: Person): { mayPublish: boolean; verb: string } {
  return {
    mayPublish: hasRole(role, flow.isPolicy || flow.locked ? 'admin' : 'developer'),
    verb: flow.isPolicy ? 'Activate' : 'Publish',
  };
}

export async function rollBack({ id }: FlowSummary): Promise<void> {
  const flow = await api.post('/flows/:id/rollback', { params: { id } });
  rememberFlow(flow);
  toast.success(`Version ${flow.publishedVersion} is published again`);
}

export async function toggleLock({ id, locked }: FlowSummary): Promise<void> {
  rememberFlow(await api.put('/flows/:id/lock', { params: { id }, body: { locked: !locked } }));
  toast.success(locked ? 'Developers can publish this flow again' : 'Only admins can publish this flow now');
}
