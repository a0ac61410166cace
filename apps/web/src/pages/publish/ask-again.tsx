import { counted } from '@signalbox/conditions';
import type { Replay, ReplaySample, SampleEstimate } from '@signalbox/contracts/replay';
import { dollars } from '@signalbox/engine';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Columns2, Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { type RunNoun, sampleFindingsOf } from './replay-words.ts';
import { SideBySide } from './side-by-side.tsx';

/** Offers to settle some of a replay's unknown runs with real models, and shows what came of it. */
export function AskAgain({ replay, noun }: { replay: Replay; noun: RunNoun }): ReactNode {
  const params = { id: replay.id };
  const estimate = useQuery({
    queryKey: ['replay', replay.id, 'sample'],
    queryFn: () => api.get('/replays/:id/sample', { params }),
  });
  const asking = useRef<AbortController>(undefined);
  const ask = useMutation({
    meta: { inline: true },
    mutationFn() {
      asking.current = new AbortController();
      return api.post('/replays/:id/sample', { params, signal: asking.current.signal });
    },
  });
  // Nobody would see what the rest of the calls bought.
  useEffect(() => () => asking.current?.abort(), []);

  if (estimate.error) return <Callout tone="failed">{estimate.error.message}</Callout>;
  if (!estimate.data?.calls) return null;
  const stop = (): void => {
    asking.current?.abort();
    ask.reset();
  };
  return (
    <section aria-label="Ask the models again" className="flex flex-col items-start gap-2 rounded-lg border px-3 py-2">
      {ask.data ? (
        <Findings replay={replay} sample={ask.data} noun={noun} />
      ) : (
        <p className="text-muted">{offerOf(estimate.data, replay.unknown, noun)}</p>
      )}
      {ask.error && <Callout tone="failed">{ask.error.message}</Callout>}
      {ask.isPending ? (
        <div className="flex items-center gap-3">
          <span role="status">Asking…</span>
          <Button size="sm" onClick={stop}>
            Stop
          </Button>
        </div>
      ) : (
        <Button size="sm" icon={Sparkles} onClick={() => (ask.data ? ask.reset() : ask.mutate())}>
          {ask.data ? 'Ask once more…' : 'Ask the models again'}
        </Button>
      )}
    </section>
  );
}

function offerOf({ runs, calls, cost }: SampleEstimate, unknown: number, noun: RunNoun): string {
  const which = `${runs < unknown ? `${runs} of ` : ''}the ${counted(unknown, `unknown ${noun}`)}`;
  const price = cost === null ? 'at an unknown cost, as a model has no price' : `for about ${dollars(cost)}`;
  return `Real models can answer for ${which}: about ${counted(calls, 'call')}, ${price}. No tool is called.`;
}

function Findings({ replay, sample, noun }: { replay: Replay; sample: ReplaySample; noun: RunNoun }): ReactNode {
  const findings = sampleFindingsOf(sample.runs, noun);
  const [opened, open] = useState<string>();
  const shown = findings.find(({ title }) => title === opened);
  return (
    <>
      <p role="status" className="text-muted">
        With the models asked again, for {sample.cost === null ? 'an unknown cost' : dollars(sample.cost)}. A model may
        answer otherwise each time.
      </p>
      <ul className="flex flex-col gap-2">
        {findings.map(({ title, runs }) => (
          <li key={title} className="flex flex-col items-start gap-1">
            <p className="font-medium">{title}</p>
            {runs[0]?.verdict !== 'same' && <p className="wrap-anywhere text-muted">{runs[0]?.reason}</p>}
            <Button size="sm" icon={Columns2} onClick={() => open(title)}>
              Side by side
            </Button>
          </li>
        ))}
      </ul>
      {shown && (
        <SideBySide
          replay={replay}
          runIds={shown.runs.map(({ runId }) => runId)}
          played={shown.runs}
          title={shown.title}
          onClose={() => open(undefined)}
        />
      )}
    </>
  );
}
