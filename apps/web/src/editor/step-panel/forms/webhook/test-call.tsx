import type { HeardCall, TestCall as Standing } from '@signalbox/contracts/triggers';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Ear } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { api } from '../../../../api/client.ts';
import { queryClient } from '../../../../api/query-client.ts';
import { useSession, useSessionState } from '../../../../session/context.ts';
import { openDock } from '../../../../session/panes.ts';
import { Button } from '../../../../ui/button.tsx';
import { Callout } from '../../../../ui/callout.tsx';
import { CopyField } from '../../../../ui/copy-field.tsx';
import { Field } from '../../../../ui/field.tsx';
import { RelativeTime } from '../../../../ui/relative-time.tsx';
import { DeclareButton } from '../../../data/declare-button.tsx';
import type { FormProps } from '../../../fields/step-edits.ts';
import { fillPreview } from '../../../preview/heard-call.ts';
import { scrollTo } from './scroll-to.ts';

const POLL_MS = 1000;

/** Waits for a real call, and hands it to the preview. */
export function TestCall({ step, isLive }: FormProps<'trigger'> & { isLive: boolean }): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const params = { id: useSessionState((state) => state.flowId) };
  const which = { step: step.id };
  const queryKey = ['flow', params.id, 'test-call', step.id];
  const { data } = useQuery({
    queryKey,
    queryFn: () => api.get('/flows/:id/test-call', { params, query: which }),
    enabled: !readOnly,
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => state.data?.status === 'listening' && POLL_MS,
    // The call is mostly sent from another tab.
    refetchIntervalInBackground: true,
  });
  const change = useMutation({
    async mutationFn(to: 'listen' | 'stop'): Promise<Standing> {
      await queryClient.cancelQueries({ queryKey });
      if (to === 'stop') return api.delete('/flows/:id/test-call', { params, query: which });
      // The wait belongs to the id, which would otherwise follow the name.
      session.settleIds({ steps: [step] });
      return api.post('/flows/:id/test-call', { params, body: which });
    },
    onSuccess: (standing) => queryClient.setQueryData(queryKey, standing),
  });

  const use = (call: HeardCall): void => {
    fillPreview(session, step.id, call);
    openDock(session, 'preview');
  };
  const wasListening = useRef(false);
  const follow = useEffectEvent((standing: Standing | undefined) => {
    if (wasListening.current && standing?.status === 'heard') use(standing.call);
    wasListening.current = standing?.status === 'listening';
  });
  useEffect(() => follow(data), [data]);

  if (readOnly) return null;
  if (data?.status === 'listening')
    return <Listening standing={data} isLive={isLive} onStop={() => change.mutate('stop')} />;
  return (
    <>
      {data?.status === 'heard' && <Heard call={data.call} onUse={() => use(data.call)} />}
      <Button icon={Ear} className="self-start" busy={change.isPending} onClick={() => change.mutate('listen')}>
        Listen for a test call
      </Button>
    </>
  );
}

interface ListeningProps {
  standing: Extract<Standing, { status: 'listening' }>;
  isLive: boolean;
  onStop(): void;
}

function Listening({ standing: { path, until, refusal }, isLive, onStop }: ListeningProps): ReactNode {
  const time = new Date(until).toLocaleTimeString(undefined, { timeStyle: 'short' });
  const stop = (
    <Button size="sm" onClick={onStop}>
      Stop listening
    </Button>
  );
  return (
    <div className="flex flex-col gap-3" ref={scrollTo}>
      <Callout icon={Ear} title={<span role="status">Listening until {time}</span>} actions={stop}>
        Call the URL above, or the test URL below.{isLive && ' A call to the URL above also starts a real run.'}
      </Callout>
      {refusal && (
        <Callout tone="failed" title="A call came, and was refused">
          {refusal}
        </Callout>
      )}
      <Field label="Test URL" hint="It takes one call, needs no secret, and starts no run.">
        <CopyField label="Test URL" value={`${location.origin}${path}`} />
      </Field>
    </div>
  );
}

function Heard({ call, onUse }: { call: HeardCall; onUse(): void }): ReactNode {
  const samples = useMemo(() => [call.input], [call]);
  const names = Object.keys(call.input);
  const actions = (
    <>
      <Button size="sm" onClick={onUse}>
        Use in the preview
      </Button>
      <DeclareButton samples={samples} variant="secondary" />
    </>
  );
  return (
    <div ref={scrollTo}>
      <Callout
        tone="passed"
        title={
          <span role="status">
            A {call.request.method} came <RelativeTime time={call.at} />
          </span>
        }
        actions={actions}
      >
        <p className="line-clamp-2">{names.length > 0 ? `It has ${names.join(', ')}.` : 'It has no input.'}</p>
      </Callout>
    </div>
  );
}
