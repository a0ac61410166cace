import type { AgentKey, GatewayAgent } from '@signalbox/contracts/gateway';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Plus, RotateCcwKey } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { gatewayAgentsQuery } from '../../api/gateway.ts';
import { queryClient } from '../../api/query-client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { NameAndSlug } from '../../ui/name-and-slug.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Section } from '../../ui/section.tsx';
import { ShownOnce } from '../../ui/shown-once.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';

const reload = (): Promise<void> => queryClient.invalidateQueries(gatewayAgentsQuery);

export function Agents(): ReactNode {
  const query = useQuery(gatewayAgentsQuery);
  const [registering, setRegistering] = useState(false);
  return (
    <Section
      title="Agents"
      description="The programs that make calls. A policy learns which one is calling from its key."
      actions={
        <CommandButton size="sm" icon={Plus} onClick={() => setRegistering(true)}>
          Register agent
        </CommandButton>
      }
    >
      <Loaded query={query}>{(agents) => <AgentTable agents={agents} />}</Loaded>
      {registering && <RegisterDialog onClose={() => setRegistering(false)} />}
    </Section>
  );
}

function AgentTable({ agents }: { agents: GatewayAgent[] }): ReactNode {
  if (agents.length === 0) return <NoneYet>No agent is registered.</NoneYet>;
  return (
    <Table
      label="Agents"
      rows={agents}
      rowKey={({ slug }) => slug}
      columns={[
        { header: 'Name', className: 'wrap-anywhere font-medium', cell: ({ name }) => name },
        { header: 'Slug', className: 'font-mono text-muted text-xs', cell: ({ slug }) => slug },
        { header: 'Key', className: 'font-mono text-muted text-xs', cell: ({ keyHint }) => keyHint },
        { header: 'Registered', className: 'text-muted', cell: ({ createdAt }) => <RelativeTime time={createdAt} /> },
        { header: 'Actions', hideHeader: true, className: 'w-0', cell: (agent) => <AgentActions {...agent} /> },
      ]}
    />
  );
}

function AgentActions({ slug, name }: GatewayAgent): ReactNode {
  const replace = useMutation({
    mutationFn: () => api.post('/gateway/agents/:slug/key', { params: { slug } }),
    onSuccess: reload,
  });
  const consequence = 'Its present key is refused from now on, and calls that wait with it are not made.';
  const ask = async (): Promise<void> => {
    if (await confirm({ title: `Replace the key of ${name}?`, body: consequence, action: 'Replace', danger: true }))
      replace.mutate();
  };
  return (
    <div className="flex">
      <CommandIconButton
        icon={RotateCcwKey}
        label={`Replace the key of ${name}`}
        busy={replace.isPending}
        onClick={ask}
      />
      <RemoveButton
        name={name}
        consequence={consequence}
        remove={() => api.delete('/gateway/agents/:slug', { params: { slug } }).then(reload)}
      />
      {replace.data && <NewKey agent={replace.data} onClose={replace.reset} />}
    </div>
  );
}

function RegisterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const register = useMutation({
    mutationFn: (values: BodyOf<'POST /gateway/agents'>) => api.post('/gateway/agents', { body: values }),
    meta: { inline: true },
    onSuccess: reload,
  });
  if (register.data) return <NewKey agent={register.data} onClose={onClose} />;
  const errors = fieldErrorsOf(register.error, ['name', 'slug']);
  return (
    <FormDialog
      title="Register an agent"
      action="Register"
      busy={register.isPending}
      error={errors.other}
      onSubmit={register.mutate}
      onClose={onClose}
    >
      <NameAndSlug example="Support bot" slugHint="Policies know it by this." errors={errors.of} />
    </FormDialog>
  );
}

function NewKey({ agent, onClose }: { agent: AgentKey; onClose: () => void }): ReactNode {
  return (
    <ShownOnce
      title={`The key for ${agent.name}`}
      description="Send it as a bearer token."
      label="Agent key"
      value={agent.key}
      onClose={onClose}
    />
  );
}
