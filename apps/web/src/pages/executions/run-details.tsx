import { type Json, sameContent } from '@signalbox/conditions';
import { costOf } from '@signalbox/engine';
import { isSeenFrom } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { costText } from '../../flow-ui/costs/spent-text.ts';
import { describeCall } from '../../flow-ui/feed/call-lines.ts';
import { Cost, LineRow } from '../../flow-ui/feed/line-row.tsx';
import type { Names } from '../../flow-ui/feed/names.ts';
import { PromptDetails } from '../../flow-ui/feed/prompt-details.tsx';
import type { CallRecord, Execution, Trace } from '../../flow-ui/runs/trace.ts';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';

interface RunDetailsProps {
  trace: Trace;
  names: Names;
  /** A step or connection. */
  id: string;
  /** The prefix of the item that is picked, if one is. */
  item: string;
}

/** A step in a For each may have run thousands of times. */
const MOST_WHOLE = 20;

/** All that a run recorded about one step or connection. */
export function RunDetails({ trace, names, id, item }: RunDetailsProps): ReactNode {
  const all = [...trace.executions.values()].filter(({ step }) => isSeenFrom(item, step));
  const executions = all.filter(({ step }) => names.placeOf(step) === id);
  if (executions.length > 0) {
    const keys = executions.map(({ number }) => number);
    return (
      <VirtualList as="ol" items={executions} keys={keys} mostWhole={MOST_WHOLE} rowHeight={240}>
        {(execution, row, key) => (
          <li key={key} {...row} className="not-aria-[posinset='1']:border-t not-aria-[posinset='1']:pt-4 pb-4">
            <ExecutionDetails
              execution={execution}
              title={executions.length > 1 ? `${row['aria-posinset']}. ${names.of(execution.step)}` : 'Ran'}
              input={execution.started.task ?? execution.started.previous ?? trace.start?.input}
              names={names}
            />
          </li>
        )}
      </VirtualList>
    );
  }
  const decisions = all.flatMap((it) => it.decisions).filter((decision) => names.placeOf(decision.id) === id);
  const isOfItem = item !== '' && trace.holders.has(id);
  const skipped = trace.skipped.get(id);
  if (skipped !== undefined) return <LineRow line={{ kind: 'skip', title: 'Skipped', text: skipped }} />;
  if (decisions.length > 0) {
    return (
      <VirtualList as="ol" items={decisions} keys={[...decisions.keys()]} mostWhole={MOST_WHOLE} rowHeight={28}>
        {(decision, row, key) => (
          <li key={key} {...row}>
            <Decisions decisions={[decision]} names={names} />
          </li>
        )}
      </VirtualList>
    );
  }
  if (isOfItem) return <p className="text-muted">Nothing was recorded here for this item.</p>;
  return <p className="text-muted">{trace.taken.has(id) ? 'Taken.' : 'The run did not come this way.'}</p>;
}

interface ExecutionDetailsProps {
  execution: Execution;
  title: string;
  input: Json | undefined;
  names: Names;
}

function ExecutionDetails({ execution, title, input, names }: ExecutionDetailsProps): ReactNode {
  const { finished, calls, writes, decisions, notes } = execution;
  const holders = writes.filter(({ value }) => finished && value !== undefined && sameContent(value, finished.result));
  const written = writes.flatMap((write) =>
    write.value === undefined || holders.includes(write) ? [] : [[write.key, write.value]],
  );
  const keptAs = holders.map(({ key }) => `, kept as stm.${key}`).join('');
  return (
    <article className="flex flex-col gap-3">
      <header className="flex justify-between gap-2">
        <h3 className="font-semibold">{title}</h3>
        <Cost execution={execution} />
      </header>
      <ValuePart title="Input" value={input} />
      {calls.length > 0 && (
        <Part title="Calls">
          {calls.map((record) => (
            <CallDetails key={record.call.id} record={record} result={finished?.result} />
          ))}
        </Part>
      )}
      <ValuePart title={`${finished?.pinned ? 'Pinned result' : 'Result'}${keptAs}`} value={finished?.result} />
      <ValuePart title="Wrote" value={written.length > 0 ? Object.fromEntries(written) : undefined} />
      <ValuePart title="Notes" value={notes.join('\n') || undefined} />
      {decisions.length > 0 && (
        <Part title="Decisions">
          <Decisions decisions={decisions} names={names} />
        </Part>
      )}
    </article>
  );
}

/** What a tool gave is left out where it is the step's `result`, which follows. */
function CallDetails({ record, result }: { record: CallRecord; result?: Json }): ReactNode {
  const { call, usage } = record;
  const line = describeCall(record);
  const values = line?.values?.filter(
    ({ label, value }) => label !== 'Got' || result === undefined || !sameContent(value, result),
  );
  return (
    <div>
      {line && <LineRow line={{ ...line, values }} />}
      {usage && (
        <p className="px-2 text-faint text-xs">
          {usage.model ?? 'The model'}: {usage.inputTokens.toLocaleString('en')} tokens in
          {usage.cachedInputTokens ? ` (${usage.cachedInputTokens.toLocaleString('en')} cached)` : ''},{' '}
          {usage.outputTokens.toLocaleString('en')} out, {costText(costOf(record))}
        </p>
      )}
      {call.kind === 'agent' && <PromptDetails call={call} summary="What the model was sent" className="px-2" />}
    </div>
  );
}

function Decisions({ decisions, names }: { decisions: Execution['decisions']; names: Names }): ReactNode {
  return [...decisions.entries()].map(([place, { id, verdict, reason }]) => (
    <LineRow key={place} line={{ kind: verdict, title: names.of(id), text: reason }} />
  ));
}

function ValuePart({ title, value }: { title: string; value: Json | undefined }): ReactNode {
  if (value === undefined) return null;
  return (
    <Part title={title}>
      <ValueViewer label={title} value={value} className="max-h-80" />
    </Part>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <h4 className="font-medium text-faint text-xs">{title}</h4>
      {children}
    </div>
  );
}
