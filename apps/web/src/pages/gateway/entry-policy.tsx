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
    mutationFn: (governOwnAgents: boolean) => api.put('/gateway/settings', { body: { governOwnAgents } }),
    onSuccess: (saved) => queryClient.setQueryData(gatewaySettingsQuery.queryKey, saved),
  });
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
        {({ governOwnAgents }) => (
          <div className="rounded-lg border bg-surface px-3 py-2">
            <Switch
              label="Put Signalbox’s own agents under it too"
              hint="It then decides each tool call that an agent in a flow chooses. Action steps and knowledge searches are not put to it."
              checked={save.isPending ? save.variables : governOwnAgents}
              onChange={save.mutate}
            />
          </div>
        )}
      </Loaded>
    </Section>
  );
}
