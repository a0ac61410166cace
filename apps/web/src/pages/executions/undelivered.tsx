import { counted } from '@signalbox/conditions';
import type { RunSummary } from '@signalbox/contracts/runs';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Names } from '../../flow-ui/feed/names.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { Callout } from '../../ui/callout.tsx';

const REFRESH_MS = 10_000;

/** Meta reports a failure when it likes, which may be after the run has ended. So these are no part of the feed. */
export function Undelivered({ run, trace, names }: { run: RunSummary; trace: Trace; names: Names }): ReactNode {
  const usesTool = [...trace.calls.values()].some(({ call }) => call.kind === 'tool' && call.tool === 'whatsapp');
  const { data } = useQuery({
    queryKey: ['run', run.id, 'undelivered'],
    queryFn: () => api.get('/runs/:runId/undelivered', { params: { runId: run.id } }),
    enabled: usesTool || run.source === 'chat',
    refetchInterval: REFRESH_MS,
  });
  const messages = data?.messages ?? [];
  if (messages.length === 0) return null;
  return (
    <Callout tone="failed" title={`${counted(messages.length, 'WhatsApp message')} not delivered`} className="m-2">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ul tabIndex={0} className="flex max-h-40 flex-col gap-1.5 overflow-y-auto">
        {messages.map(({ step, to, text, error }, place) => (
          <li key={place}>
            <p className="line-clamp-1">
              {step === null ? 'Reply' : names.of(step)} to {to}: “{text}”
            </p>
            <p className="text-xs">{error}</p>
          </li>
        ))}
      </ul>
    </Callout>
  );
}
