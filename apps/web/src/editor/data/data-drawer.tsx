import { isTrigger, type StepNode } from '@signalbox/graph';
import { ChevronRight, Play } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { type FieldAddress, readPointAt } from '../../flow-ui/problems/field-address.ts';
import { latestOf } from '../../flow-ui/step-data/run-data.ts';
import { useRunData } from '../../flow-ui/step-data/use-run-data.ts';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { sessionStore } from '../../session/session-store.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choices.tsx';
import { cn } from '../../ui/cn.ts';
import { useLiveCommands } from '../../ui/commands/commands.ts';
import { DataPickers } from './data-pickers.tsx';
import { InputPane } from './input-pane.tsx';
import { ResultPane } from './result-pane.tsx';
import { useRunAlone } from './use-run-alone.ts';

const PANES = [
  { value: 'input', label: 'Input' },
  { value: 'sent', label: 'Sent' },
  { value: 'result', label: 'Result' },
] as const;
type Pane = (typeof PANES)[number]['value'];

/** Whether it is open under a step and under a connection, once the person has said, and the pane for each step. */
const drawerStore = sessionStore<{ step?: boolean; connection?: boolean; shown?: { id: string; pane: Pane } }>(
  () => ({}),
);

/** The values at the selected step or connection, under its panel. */
export function DataDrawer({ id }: { id: string }): ReactNode {
  const shape = useSessionState((state) => state.shape);
  const address = { id, place: [] };
  const node = readPointAt(shape.flow, shape, address)?.node;
  return node && <Drawer address={address} node={node} kind={shape.node(id) ? 'step' : 'connection'} />;
}

interface DrawerProps {
  address: FieldAddress;
  /** The step, or the one that the connection leaves. */
  node: StepNode;
  kind: 'step' | 'connection';
}

function Drawer({ address, node, kind }: DrawerProps): ReactNode {
  const session = useSession();
  const { id } = address;
  const data = useRunData();
  const state = useSessionStore(drawerStore);
  const section = useRef<HTMLElement>(null);
  const ofStep = kind === 'step';
  const isOpen = state[kind] ?? (ofStep && (data.trace !== undefined || data.alone.size + data.pinned.size > 0));
  const sent = data.pinned.has(id) ? undefined : latestOf(data, node)?.execution.finished?.args;
  const panes = PANES.filter(({ value }) => (value === 'input' ? !isTrigger(node.step) : value === 'result' || sent));
  const startsWithResult = data.pinned.has(id) || (node.incoming.length === 0 && !node.parent);
  const wanted = state.shown?.id === id ? state.shown.pane : startsWithResult ? 'result' : 'input';
  const pane = ofStep ? (panes.find(({ value }) => value === wanted)?.value ?? 'result') : 'input';
  const show = (pane: Pane): void => drawerStore(session).setState({ [kind]: true, shown: { id, pane } });
  useLiveCommands([
    {
      id: 'data.pick',
      group: 'Preview',
      label: 'Pick a value from the data',
      keywords: ['insert', 'input', 'field'],
      shortcuts: ['F4'],
      whileTyping: true,
      run() {
        show('input');
        requestAnimationFrame(() => section.current?.querySelector<HTMLElement>('[role=tree]')?.focus());
      },
    },
  ]);
  return (
    <section
      ref={section}
      aria-label="Data"
      className={cn('flex shrink-0 flex-col gap-1.5 border-t bg-page px-2', isOpen && 'h-[46%] min-h-64 pb-1.5')}
    >
      <div className={cn('flex h-10 shrink-0 items-center gap-2', isOpen && '-mb-1.5')}>
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex h-7 flex-1 items-center gap-1 rounded-md px-1 font-medium"
          onClick={() => drawerStore(session).setState({ [kind]: !isOpen })}
        >
          <ChevronRight aria-hidden size={14} className={cn('text-faint', isOpen && 'rotate-90')} />
          Data
        </button>
        {isOpen && ofStep && panes.length > 1 && (
          <Segmented label="Show" value={pane} options={panes} onChange={show} />
        )}
        {ofStep && <RunStep node={node} onRun={() => show('result')} />}
      </div>
      {isOpen && (
        <>
          <DataPickers node={node} data={data} />
          {pane === 'input' && <InputPane address={address} />}
          {pane === 'sent' && sent && <ValueViewer label="What it sent" value={sent} className="flex-1" />}
          {pane === 'result' && <ResultPane node={node} data={data} />}
        </>
      )}
    </section>
  );
}

function RunStep({ node, onRun }: { node: StepNode; onRun(): void }): ReactNode {
  const { offered, busy, run } = useRunAlone(node);
  const start = (): void => {
    run();
    onRun();
  };
  useLiveCommands([
    {
      id: 'data.run-step',
      group: 'Preview',
      label: 'Run this step alone',
      keywords: ['test', 'try', 'execute'],
      offered: offered && !busy,
      run: start,
    },
  ]);
  return (
    offered && (
      <Button size="sm" icon={Play} busy={busy} onClick={start}>
        Run step
      </Button>
    )
  );
}
