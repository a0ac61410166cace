import { counted } from '@signalbox/conditions';
import type { Replay, ReplayGroup } from '@signalbox/contracts/replay';
import { useQuery } from '@tanstack/react-query';
import { Columns2, RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flowsQuery } from '../../api/flows.ts';
import type { Names } from '../../flow-ui/feed/names.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Section } from '../../ui/section.tsx';
import { Select } from '../../ui/select.tsx';
import { AllClear } from './all-clear.tsx';
import { AskAgain } from './ask-again.tsx';
import { ReplayBreaches } from './replay-breaches.tsx';
import { findingOf, type RunNoun } from './replay-words.ts';
import { SideBySide } from './side-by-side.tsx';
import { useReplay } from './use-replay.ts';

const DEFAULT_LIMIT = 1000;
const LIMITS = [100, DEFAULT_LIMIT, 10_000].map((limit) => ({
  value: String(limit),
  label: `Latest ${limit.toLocaleString('en')}`,
}));

interface Wording {
  noun: RunNoun;
  names: Names;
  onSelect: (id: string) => void;
}

export function ReplaySection({
  flowId,
  version,
  asNewEntry,
  ...wording
}: { flowId: string; version: number; asNewEntry: boolean } & Wording): ReactNode {
  const [limit, setLimit] = useState(DEFAULT_LIMIT);
  const { replay, error, start, cancel } = useReplay(flowId, { version, limit, activate: asNewEntry });
  const running = !error && (replay?.status ?? 'running') === 'running';
  const replayLatest = (count: number): void => {
    setLimit(count);
    start(count);
  };
  const actions = running ? (
    <Button size="sm" disabled={!replay} onClick={cancel}>
      Cancel replay
    </Button>
  ) : (
    <>
      <Select
        aria-label="How many to replay"
        className="h-7 w-32"
        value={String(limit)}
        onChange={(count) => replayLatest(Number(count))}
        options={LIMITS}
      />
      <IconButton icon={RotateCw} label="Replay again" onClick={() => start(limit)} />
    </>
  );
  return (
    <Section title="Replay" description={`Real ${wording.noun}s again, with nothing called`} actions={actions}>
      {error && <Callout tone="failed">{error.message}</Callout>}
      {running && (
        <>
          <Progress label="Replay" value={replay?.done ?? 0} max={replay?.total} />
          <p className="text-muted">
            {replay ? `${replay.done.toLocaleString('en')} of ${counted(replay.total, wording.noun)}…` : 'Starting…'}
          </p>
        </>
      )}
      {replay && replay.status !== 'running' && <Report replay={replay} {...wording} />}
    </Section>
  );
}

function Report({ replay, noun, names, onSelect }: { replay: Replay } & Wording): ReactNode {
  const { status, total, done, same, changed, unknown, groups } = replay;
  const [opened, open] = useState<ReplayGroup>();
  const unknownAfter = groups.reduce((sum, group) => sum + (group.unknownAfter ? group.runIds.length : 0), 0);
  if (total === 0) return <p className="text-muted">There are no real {noun}s to replay yet. Previews don’t count.</p>;
  if (status === 'completed' && same === total && replay.breaches.length === 0)
    return <AllClear>No change in the latest {counted(total, noun)}.</AllClear>;
  return (
    <>
      {status !== 'completed' && (
        <Callout tone="undecided">
          The replay was {status} after {done.toLocaleString('en')} of {counted(total, noun)}. The rest were not looked
          at.
        </Callout>
      )}
      <p className="flex flex-wrap gap-1.5">
        <Badge tone={changed > 0 ? 'accent' : 'neutral'}>{changed.toLocaleString('en')} changed</Badge>{' '}
        {unknownAfter > 0 && (
          <Badge tone="undecided">{unknownAfter.toLocaleString('en')} of them unknown after that</Badge>
        )}{' '}
        <Badge tone={unknown > 0 ? 'undecided' : 'neutral'}>{unknown.toLocaleString('en')} unknown</Badge>{' '}
        <Badge>{same.toLocaleString('en')} the same</Badge>
      </p>
      <ReplayBreaches replay={replay} noun={noun} />
      <ul aria-label="What would change" className="flex flex-col gap-2">
        {groups.map((group) => {
          const { at, runIds, reason } = group;
          const isOwn = group.flowId === replay.flowId;
          return (
            <li key={runIds[0]} className="flex flex-col gap-1 rounded-lg border px-3 py-2">
              <p className="font-medium">{findingOf(group, done, noun)}</p>
              <p className="wrap-anywhere text-muted">
                {runIds.length > 1 && 'The latest: '}
                {reason}
              </p>
              <div className="flex items-center gap-3">
                <Button size="sm" icon={Columns2} onClick={() => open(group)}>
                  Side by side
                </Button>
                {!isOwn && <CallerName flowId={group.flowId} />}
                {isOwn && at !== null && (
                  <button
                    type="button"
                    className="link truncate text-xs"
                    onClick={() => onSelect(names.placeOf(at) ?? at)}
                  >
                    At {group.atName ?? names.of(at)}
                  </button>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {unknown > 0 && <AskAgain key={replay.id} replay={replay} noun={noun} />}
      {opened && (
        <SideBySide
          replay={replay}
          runIds={opened.runIds}
          title={findingOf(opened, done, noun)}
          onClose={() => open(undefined)}
        />
      )}
    </>
  );
}

/** Runs of the flows that call this one are replayed too. */
function CallerName({ flowId }: { flowId: string }): ReactNode {
  const caller = useQuery(flowsQuery).data?.find(({ id }) => id === flowId);
  return caller && <span className="truncate text-faint text-xs">In “{caller.name}”, which calls this flow</span>;
}
