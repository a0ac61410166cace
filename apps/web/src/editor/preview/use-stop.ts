import { hasRole } from '@signalbox/contracts/accounts';
import { hasEnded, isPreview, type RunSummary } from '@signalbox/contracts/runs';
import { usePerson } from '../../api/signed-in.ts';
import { useCancelRun } from '../../flow-ui/runs/run-requests.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { confirm } from '../../ui/confirm.tsx';

const END_REQUEST = {
  title: 'End this request?',
  body: 'The agent is told that its call is denied, and reviewers are no longer asked.',
  action: 'End request',
  cancel: 'Keep it',
  danger: true,
};

/** Ending a request denies it, so that is for admins and those who are asked, and it asks first. */
export function useStop(run: RunSummary, trace: Trace): { canStop: boolean; isStopping: boolean; stop(): void } {
  const { role, email } = usePerson();
  const cancel = useCancelRun(run.id);
  const isRequest = run.source === 'request';
  const mayStop = isRequest
    ? role === 'admin' || isAsked(trace, email)
    : hasRole(role, isPreview(run.source) ? 'tester' : 'developer');
  return {
    canStop: mayStop && !hasEnded(trace.status),
    isStopping: cancel.isPending,
    async stop() {
      if (!isRequest || (await confirm(END_REQUEST))) cancel.mutate();
    },
  };
}

function isAsked({ calls }: Trace, email: string): boolean {
  const asked = [...calls.values()].flatMap(({ call, answer }) =>
    call.kind === 'review' && !answer ? call.reviewers : [],
  );
  return asked.some((address) => address.trim().toLowerCase() === email.toLowerCase());
}
