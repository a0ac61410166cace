import { hasEnded } from '@signalbox/contracts/runs';
import { converses, type Flow, writesOf } from '@signalbox/graph';
import type { ReactNode } from 'react';
import type { Names } from '../../flow-ui/feed/names.ts';
import { type Trace, variablesOf } from '../../flow-ui/runs/trace.ts';
import { ValueView } from '../../flow-ui/values/value-view.tsx';
import { useSessionState } from '../../session/context.ts';

/** Where the conversation stands, and what it has learnt. */
export function ChatState({ trace, names }: { trace: Trace; names: Names }): ReactNode {
  const flow = useSessionState((state) => state.flow);
  const executions = [...trace.executions.values()];
  const current =
    executions.findLast(({ status }) => status === 'running' || status === 'waiting') ?? executions.at(-1);
  const values = new Map(variablesOf(trace));
  const keys = [...new Set([...extractedKeys(flow), ...values.keys()])];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section aria-label="Variables" tabIndex={0} className="flex-1 overflow-y-auto p-3 -outline-offset-2">
      <h2 className="text-faint text-xs">{hasEnded(trace.status) ? 'Ended at' : 'Current step'}</h2>
      <p className="wrap-anywhere mb-3 font-semibold">{current ? names.of(current.step) : 'Starting'}</p>
      <h2 className="mb-1 text-faint text-xs">Variables</h2>
      {keys.length === 0 && <p className="text-muted">None yet. A Prompt’s Extract tab declares them.</p>}
      <dl className="grid grid-cols-[fit-content(50%)_1fr] gap-x-3 gap-y-1">
        {keys.map((key) => {
          const value = values.get(key);
          return (
            <div key={key} className="contents">
              <dt className="wrap-anywhere font-mono text-muted text-xs/5">{key}</dt>
              <dd className="min-w-0">
                {value === undefined ? (
                  <span className="text-faint">not yet</span>
                ) : (
                  <ValueView value={value} room={60} />
                )}
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

function extractedKeys(flow: Flow): string[] {
  return flow.steps.filter(converses).flatMap((step) => writesOf(step).map(({ key }) => key));
}
