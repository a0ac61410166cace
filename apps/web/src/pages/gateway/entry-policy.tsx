import type { GatewaySettings } from '@signalbox/contracts/gateway';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { gatewaySettingsQuery } from '../../api/gateway.ts';
import { queryClient } from '../../api/query-client.ts';
import { Callout } from '../../ui/callout.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Switch } from '../../ui/toggles.tsx';

const linkClass = 'font-medium underline underline-offset-2';

export function EntryPolicy(): ReactNode {
  const active = useQuery({ ...flowsQuery, select: (flows) => flows.find((flow) => flow.isEntryPolicy) ?? null });
  const settings = useQuery(gatewaySettingsQuery);
  const save = useMutation({
    mutationFn: (body: Partial<GatewaySettings>) => api.put('/gateway/settings', { body }),
    onSuccess: (saved) => queryClient.setQueryData(gatewaySettingsQuery.queryKey, saved),
  });
  const saving = save.isPending ? save.variables : undefined;
  return (
    <Section title="Entry policy">
      <Loaded query={active}>
        {(policy) =>
          policy ? (
            <Callout tone="passed" icon={ShieldCheck}>
              Version {policy.publishedVersion} of{' '}
              <Link to="/flows/$flowId" params={{ flowId: policy.id }} className={linkClass}>
                {policy.name}
              </Link>{' '}
              decides every call.
            </Callout>
          ) : (
            <Callout tone="undecided">
              No policy is active, so every call is denied. Open a policy among your{' '}
              <Link to="/flows" className={linkClass}>
                flows
              </Link>{' '}
              and activate it.
            </Callout>
          )
        }
      </Loaded>
      <Loaded query={settings}>
        {(saved) => (
          <div className="flex flex-col gap-2 rounded-lg border bg-surface px-3 py-2">
            <Switch
              label="Put Signalbox’s own agents under it too"
              hint="It then decides each tool call that an agent in a flow chooses. Knowledge searches are not put to it."
              checked={saving?.governOwnAgents ?? saved.governOwnAgents}
              onChange={(governOwnAgents) => save.mutate({ governOwnAgents })}
            />
            <Switch
              label="Put Action steps under it too"
              hint="It then decides the call of every Action in every flow, published ones too. A denial fails the step."
              checked={saving?.governActions ?? saved.governActions}
              onChange={(governActions) => save.mutate({ governActions })}
            />
          </div>
        )}
      </Loaded>
    </Section>
  );
}
