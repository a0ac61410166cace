import type { ItemsProgress } from '@signalbox/engine';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { logsAround } from '../runs/item-logs.ts';
import type { Trace } from '../runs/trace.ts';
import { progressText } from './item-lines.ts';
import type { ItemPick } from './item-pick.ts';
import { ItemsTable } from './items-table.tsx';
import type { Names } from './names.ts';

interface ItemsPaneProps {
  trace: Trace;
  names: Names;
  items: ItemPick & { list: ItemsProgress };
}

/** The items of one For each in a run. The lists to choose from are those round the picked item and inside it. */
export function ItemsPane({ trace, names, items: { list, index, log, pick } }: ItemsPaneProps): ReactNode {
  const [wantsFailed, setWantsFailed] = useState(false);
  const hasFailed = list.totals.failed > 0;
  const lists = logsAround(log).flatMap((level) => level.lists);
  const options = lists.map(({ step, execution }) => {
    const round = trace.executions.get(execution)?.started.round;
    return { value: String(execution), label: names.of(step) + (round ? `, round ${round + 1}` : '') };
  });
  const choose = (execution: string): void => pick(lists.find((it) => it.execution === Number(execution)) ?? list);
  return (
    <section
      aria-label="Items"
      className="flex max-h-[45%] min-h-0 shrink-0 flex-col border-b @xl:max-h-none @xl:w-2/5 @xl:border-r @xl:border-b-0"
    >
      <div className="flex h-8 shrink-0 items-center gap-2 pr-1 pl-3 text-xs">
        {lists.length > 1 ? (
          <Select
            aria-label="For each"
            className="-ml-2 h-6"
            value={String(list.execution)}
            options={options}
            onChange={choose}
          />
        ) : (
          <h3 className="truncate font-semibold">{names.of(list.step)}</h3>
        )}
        <span className="mr-auto shrink-0 text-muted tabular-nums">{progressText(list)}</span>
        {hasFailed && (
          <Button size="sm" variant="ghost" aria-pressed={wantsFailed} onClick={() => setWantsFailed(!wantsFailed)}>
            Failed only
          </Button>
        )}
      </div>
      <ItemsTable
        key={list.execution}
        list={list}
        atWork={trace.executions.get(list.execution)?.status ?? 'running'}
        failedOnly={wantsFailed && hasFailed}
        picked={index}
        onPick={(next) => pick(list, next)}
      />
    </section>
  );
}
