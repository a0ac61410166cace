import { counted } from '@signalbox/conditions';
import type { FailedChecks, Publish } from '@signalbox/contracts/flows';
import { blockingIn, type GuaranteeReport } from '@signalbox/contracts/guarantees';
import { converses } from '@signalbox/graph';
import { type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Rocket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ApiError, api, isApiError } from '../../api/client.ts';
import { flowsQuery, rememberFlow } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { usePerson } from '../../api/signed-in.ts';
import { catalogueQuery } from '../../api/tools.ts';
import { headerDialogStore } from '../../editor/header/flow-actions.ts';
import { publishRightsOf } from '../../editor/header/publishing.ts';
import type { Suite } from '../../editor/tests/run-suite.ts';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Callout } from '../../ui/callout.tsx';
import { Segmented } from '../../ui/choices.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { toast } from '../../ui/toast.ts';

const FOOTER = 'flex shrink-0 flex-col gap-2.5 border-t px-4 py-3';

const ROLES = [
  { value: 'entry', label: 'Entry policy' },
  { value: 'delegate', label: 'Delegate' },
] as const;

export type PolicyRole = (typeof ROLES)[number]['value'];

interface PublishFooterProps {
  version: number;
  /** Absent unless the version is a policy. */
  role?: PolicyRole;
  onRole: (role: PolicyRole) => void;
  suite: UseQueryResult<Suite>;
  guarantees: UseQueryResult<GuaranteeReport>;
}

export function PublishFooter({ version, role, onRole, suite, guarantees }: PublishFooterProps): ReactNode {
  const session = useSession();
  const policy = role !== undefined;
  const flow = useFlowSummary();
  const person = usePerson();
  const navigate = useNavigate();
  const [reason, setReason] = useState('');
  const [refusedFor, setRefusedFor] = useState<FailedChecks>();
  const entryPolicy = useQuery({ ...flowsQuery, enabled: policy }).data?.find((it) => it.isEntryPolicy);
  // The server runs the tests too, and has the last word.
  const failing = suite.data?.results.filter(({ passed }) => !passed).length || (refusedFor?.tests.length ?? 0);
  const broken = guarantees.data ? blockingIn(guarantees.data).length : (refusedFor?.guarantees.length ?? 0);
  const needsOverride = failing + broken > 0;
  const talks = useSessionState((state) => state.flow.steps.some(converses));
  const offersChatPage = talks && !policy && person.role === 'admin' && flow.publishedVersion === null;

  const release = useMutation({
    mutationFn: (action: 'publish' | 'activate') => {
      const request: Publish = { version, overrideReason: needsOverride ? reason : undefined };
      return api.post(`/flows/:id/${action}`, { params: { id: flow.id }, body: request });
    },
    onError(error) {
      if (!isApiError(error, 'tests-fail') && !isApiError(error, 'guarantees-broken')) return;
      setRefusedFor((error as ApiError).details as FailedChecks);
      void guarantees.refetch();
    },
    async onSuccess(released) {
      await navigate({ to: '/flows/$flowId', params: { flowId: flow.id } });
      rememberFlow(released);
      void queryClient.invalidateQueries(flowsQuery);
      void queryClient.invalidateQueries(catalogueQuery);
      toast.success(`Version ${version} is ${released.isEntryPolicy ? 'the active policy' : 'published'}`, {
        action: offersChatPage
          ? { label: 'Public chat…', onClick: () => headerDialogStore(session).setState({ shown: 'public-chat' }) }
          : undefined,
      });
    },
  });

  const { mayPublish, verb } = publishRightsOf({ ...flow, isPolicy: policy }, person);
  if (!mayPublish) return <p className={`${FOOTER} text-muted`}>Your role can’t {verb.toLowerCase()} this flow.</p>;
  const isLive = version === flow.publishedVersion && (role !== 'entry' || flow.isEntryPolicy);
  const mayOverride = person.role === 'admin';
  const blocked =
    suite.isPending || guarantees.isPending || release.isPending || (needsOverride && !(mayOverride && reason.trim()));
  const failures = [
    failing > 0 && `${counted(failing, 'test')} ${failing === 1 ? 'fails' : 'fail'}`,
    broken > 0 && `${counted(broken, 'guarantee')} ${broken === 1 ? 'is' : 'are'} broken`,
  ]
    .filter(Boolean)
    .join(', and ');
  const remedy = broken > 0 ? 'Fix the flow' : 'Fix the flow or accept the new path in the Tests tab';
  return (
    <div className={FOOTER}>
      {release.error && <Callout tone="failed">{release.error.message}</Callout>}
      {needsOverride &&
        !isLive &&
        (mayOverride ? (
          <Field label="Reason to override" hint={`${failures}. Your reason goes into the audit log.`}>
            <Input maxLength={2000} value={reason} onChange={(event) => setReason(event.target.value)} />
          </Field>
        ) : (
          <Callout tone="undecided">
            {failures}. {remedy}, or ask an admin to override.
          </Callout>
        ))}
      {role === 'entry' && entryPolicy && entryPolicy.id !== flow.id && (
        <p className="text-muted text-xs">It will decide every tool call, in place of “{entryPolicy.name}”.</p>
      )}
      {role === 'delegate' && (
        <p className="text-muted text-xs">It decides only what another policy delegates to it.</p>
      )}
      <div className="flex items-center justify-end gap-2">
        {role && !flow.isEntryPolicy && (
          <Segmented label="Goes live as" value={role} onChange={onRole} options={ROLES} className="mr-auto" />
        )}
        {isLive ? (
          <p className="text-muted">Version {version} is live already.</p>
        ) : (
          <CommandButton
            variant="primary"
            icon={Rocket}
            busy={release.isPending}
            disabled={blocked}
            onClick={() => release.mutate(role === 'entry' ? 'activate' : 'publish')}
          >
            {`${role === 'entry' ? 'Activate' : 'Publish'} version ${version}`}
          </CommandButton>
        )}
      </div>
    </div>
  );
}
