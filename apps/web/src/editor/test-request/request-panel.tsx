import { textOf } from '@signalbox/conditions';
import { testFromRun } from '@signalbox/engine';
import { BookmarkPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { firstSampleOf, type Sample } from '../../flow-ui/runs/sample.ts';
import { closeTestRequest, testRequestStore } from '../../flow-ui/runs/test-request.ts';
import { engineEventsOf, type Trace } from '../../flow-ui/runs/trace.ts';
import { useSession, useSessionStore } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { Callout } from '../../ui/callout.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Loading } from '../../ui/states.tsx';
import { keepTests } from '../tests/keep-test.ts';
import { Blocks } from './blocks.tsx';
import { outcomeOf, RequestOutcome } from './request-outcome.tsx';
import { SampleFields } from './sample-fields.tsx';
import { SampleSources } from './sample-sources.tsx';
import { useRequestRun } from './use-request-run.ts';

function setSample(session: FlowSession, sample: Sample): void {
  testRequestStore(session).setState({ sample });
}

function keep(session: FlowSession, trace: Trace): void {
  const name = `${textOf(trace.start?.input.tool) || 'A request'}: ${outcomeOf(trace).title.toLowerCase()}`;
  keepTests(session, [testFromRun(name, engineEventsOf(trace))]);
}

export function RequestPanel(): ReactNode {
  const session = useSession();
  const [first] = useState(() => firstSampleOf(session.state.flow));
  const sample = useSessionStore(testRequestStore, (state) => state.sample) ?? first;
  const { trace, refusal } = useRequestRun(sample.request);
  const footer = (
    <>
      <p className="flex-1 text-faint text-xs">Nothing real is called.</p>
      <CommandButton
        icon={BookmarkPlus}
        disabled={!trace || sample.fault !== undefined}
        onClick={() => trace && keep(session, trace)}
      >
        Keep as test
      </CommandButton>
    </>
  );
  return (
    <div className="flex w-76 shrink-0 border-r">
      <Panel
        label="Test request"
        title="Test request"
        footer={footer}
        onClose={() => closeTestRequest(session)}
        className="gap-3 p-3"
      >
        <div role="status" className="sticky -top-3 z-10 -m-3 mb-0 border-b bg-surface p-3">
          {trace && <RequestOutcome trace={trace} />}
          {refusal && (
            <Callout tone="undecided" title="Refused" className="text-xs">
              {refusal}
            </Callout>
          )}
          {!trace && !refusal && <Loading label="Working out the decision…" />}
        </div>
        <SampleSources sample={sample} onChange={(sample) => setSample(session, sample)} />
        <SampleFields sample={sample} onChange={(sample) => setSample(session, sample)} />
        {trace && <Blocks trace={trace} />}
      </Panel>
    </div>
  );
}
