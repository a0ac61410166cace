import type { RunSummary } from '@signalbox/contracts/runs';
import { ancestorsOf, type StepNode, stepName } from '@signalbox/graph';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SOURCE_WORDS, STATUS_WORDS, WITH_FAILURES } from '../../flow-ui/feed/words.ts';
import { chooseItem, chooseRun, chooseVisit, runsSeenStore } from '../../flow-ui/runs/latest-run.ts';
import { type RunData, visitOf, visitsOf } from '../../flow-ui/step-data/run-data.ts';
import { listSeenBy } from '../../flow-ui/step-data/values-at.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { IconButton } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { useStoredRuns } from './use-stored-runs.ts';

const WHEN = new Intl.DateTimeFormat('en', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  second: '2-digit',
});

function labelOf({ source, createdAt, status, failures }: RunSummary): string {
  const ending = status === 'completed' && failures > 0 ? WITH_FAILURES : STATUS_WORDS[status];
  return `${SOURCE_WORDS[source]} · ${WHEN.format(new Date(createdAt))} · ${ending}`;
}

/** Which run, item and round the values are of. */
export function DataPickers({ node, data }: { node: StepNode; data: RunData }): ReactNode {
  const session = useSession();
  const shape = useSessionState((state) => state.shape);
  const chosen = useSessionStore(runsSeenStore, (seen) => seen.chosen);
  const runs = useStoredRuns([undefined, 'manual', 'api', 'webhook', 'schedule', 'tool']);
  const visits = visitsOf(data, node);
  const visit = visitOf(data, node);
  const eaches = ancestorsOf(node).reverse();
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1">
      <Select
        aria-label="Values from"
        value={chosen ?? ''}
        onChange={(id) => chooseRun(session, id || undefined)}
        options={[
          { value: '', label: 'Latest preview' },
          ...runs.map((run) => ({ value: run.id, label: labelOf(run) })),
        ]}
        className="h-6 min-w-32 flex-1 *:text-xs"
      />
      {eaches.map((each) => (
        <Stepper
          key={each.step.id}
          noun={eaches.length > 1 ? `${stepName(each.step)}: item` : 'Item'}
          first={0}
          index={data.items.get(each.step.id) ?? 0}
          count={listSeenBy(data, shape, each).count}
          onChange={(index) => chooseItem(session, each.step.id, index)}
        />
      ))}
      <Stepper
        noun="Round"
        first={1}
        index={visit ? visits.indexOf(visit) : 0}
        count={visits.length}
        onChange={(index) => chooseVisit(session, node.step.id, index)}
      />
    </div>
  );
}

interface StepperProps {
  noun: string;
  /** The number that the first one goes by. */
  first: number;
  index: number;
  count: number;
  onChange(index: number): void;
}

function Stepper({ noun, first, index, count, onChange }: StepperProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  if (count < 2 && index === 0) return null;
  const go = (to: number): void => onChange(Math.max(0, Math.min(to, count - 1)));
  return (
    <div className="flex items-center gap-1 text-muted text-xs">
      <label className="flex items-center gap-1">
        {noun}
        <input
          inputMode="numeric"
          value={typed ?? index + first}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (/^\d+$/.test(value)) go(Number(value) - first);
          }}
          onBlur={() => setTyped(undefined)}
          className="control h-6 w-12 px-1 text-center text-xs tabular-nums"
        />
      </label>
      of {first === 0 ? `0–${Math.max(count - 1, 0)}` : count}
      <IconButton
        data-repeats
        icon={ChevronLeft}
        label={`${noun} before`}
        className="h-6"
        onClick={() => go(index - 1)}
      />
      <IconButton
        data-repeats
        icon={ChevronRight}
        label={`${noun} after`}
        className="-ml-1 h-6"
        onClick={() => go(index + 1)}
      />
    </div>
  );
}
