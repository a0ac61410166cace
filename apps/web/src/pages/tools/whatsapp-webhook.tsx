import { counted } from '@signalbox/conditions';
import type { WhatsAppWebhook } from '@signalbox/contracts/whatsapp';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { reloadTools } from '../../api/tools.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Loaded } from '../../ui/states.tsx';
import { MetaDialog, WebhookDialog } from './whatsapp-webhook-dialogs.tsx';

const REFRESH_MS = 5000;

/** The way back: people's messages, and Meta's word on what became of those that were sent. */
export function IncomingMessages(): ReactNode {
  const query = useQuery({
    queryKey: ['tools', 'whatsapp-webhook'],
    queryFn: () => api.get('/tools/whatsapp/webhook'),
    refetchInterval: ({ state }) => (state.data?.setup?.isVerified === false ? REFRESH_MS : false),
  });
  return <Loaded query={query}>{(webhook) => <Webhook {...webhook} />}</Loaded>;
}

function Webhook({ url, setup, undelivered }: WhatsAppWebhook): ReactNode {
  const [editing, setEditing] = useState(false);
  const token = useMutation({ mutationFn: () => api.post('/tools/whatsapp/webhook/verify-token') });
  const flows = useQuery(flowsQuery).data;
  const flowName = flows?.find(({ id }) => id === setup?.flowId)?.name ?? 'a flow';
  const saved = (): void => {
    setEditing(false);
    if (!setup) token.mutate();
  };
  return (
    <div className="rounded-lg border bg-surface px-3 py-1.5">
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          Incoming messages
          <p className="text-faint text-xs">
            {!setup && 'Let a flow answer people who write to this number, and see which messages were not delivered.'}
            {setup && (setup.flowId ? `Answered by ${flowName}.` : 'Not answered. Delivery failures show on runs.')}
          </p>
          {setup?.problem && (
            <p className="wrap-anywhere text-failed text-xs">
              {setup.problem} {setup.waiting > 0 && `${counted(setup.waiting, 'message')} waiting.`}
            </p>
          )}
        </div>
        {setup && <SetupBadge {...setup} />}
        {setup && (
          <Button size="sm" variant="ghost" busy={token.isPending} onClick={() => token.mutate()}>
            New verify token
          </Button>
        )}
        <Button
          size="sm"
          aria-label={`${setup ? 'Edit' : 'Set up'} incoming messages`}
          onClick={() => setEditing(true)}
        >
          {setup ? 'Edit' : 'Set up'}
        </Button>
        {setup && (
          <RemoveButton
            name="incoming messages"
            consequence="The app secret is forgotten. Nobody who writes gets an answer, and delivery failures are not seen."
            remove={() => api.delete('/tools/whatsapp/webhook').then(reloadTools)}
          />
        )}
      </div>
      {undelivered.length > 0 && <Failures undelivered={undelivered} />}
      {editing && <WebhookDialog setup={setup} onSaved={saved} onClose={() => setEditing(false)} />}
      {token.data && <MetaDialog url={url} verifyToken={token.data.verifyToken} onClose={token.reset} />}
    </div>
  );
}

function SetupBadge({ isVerified, problem }: NonNullable<WhatsAppWebhook['setup']>): ReactNode {
  if (problem) return <Badge tone="failed">Not answering</Badge>;
  return isVerified ? <Badge tone="passed">Connected</Badge> : <Badge tone="undecided">Waiting for Meta</Badge>;
}

function Failures({ undelivered }: Pick<WhatsAppWebhook, 'undelivered'>): ReactNode {
  return (
    <details className="mt-1.5 border-t pt-1.5 text-xs">
      <summary className="cursor-pointer text-muted">Latest messages that were not delivered</summary>
      <ul className="mt-1 flex flex-col gap-1">
        {undelivered.map(({ flowId, runId, to, error, at }, place) => (
          <li key={place} className="wrap-anywhere">
            <Link to="/flows/$flowId/runs/$runId" params={{ flowId, runId }} className="link">
              To {to}, {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </Link>
            : {error}
          </li>
        ))}
      </ul>
    </details>
  );
}
