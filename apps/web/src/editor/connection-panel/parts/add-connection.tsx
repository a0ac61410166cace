import { type Connection, type Edit, freshId, type Step, stepName } from '@signalbox/graph';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  after,
  type Change,
  commit,
  currentPlacedFlow,
  type PlacedFlow,
} from '../../../flow-ui/placement/placed-flow.ts';
import { StepIcon } from '../../../flow-ui/steps/step-look.tsx';
import type { Entry } from '../../../flow-ui/steps/toolbar-entries.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { moveOnInPanel } from '../../../session/panel-mark.ts';
import type { FlowSession } from '../../../session/session.ts';
import { Button } from '../../../ui/button.tsx';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../../../ui/menu.tsx';
import { addStep } from '../../editing/add-step.ts';
import { canConnect } from '../../editing/connect.ts';

type NewConnection = Omit<Connection, 'id' | 'to'>;

/** Adds a connection to a step, or to a new one, and opens it. */
export function addConnection(
  session: FlowSession,
  name: string,
  connection: NewConnection,
  target: string | Entry,
): void {
  const add = (placed: PlacedFlow): Change => {
    const { edits, to } =
      typeof target === 'string' ? { edits: [], to: target } : addTarget(placed, connection.from, target);
    const id = freshId(after(placed, edits).flow, `${connection.from}_to_${to}`);
    return {
      name,
      edits: [...edits, { type: 'addConnection', connection: { id, to, ...connection } }],
      select: [id],
    };
  };
  moveOnInPanel(session, () => commit(session, add));
}

/** Placed as the + handle would place it, but without that connection. */
function addTarget(placed: PlacedFlow, from: string, entry: Entry): { edits: Edit[]; to: string } {
  const { edits, select = [] } = addStep(placed, entry, { outlet: { from } });
  return { edits: edits.filter(({ type }) => type === 'addStep' || type === 'addAgent'), to: select[0] ?? '' };
}

interface AddConnectionProps {
  label: string;
  connection: NewConnection;
  /** The new step that it can lead to. */
  fresh: Entry;
}

export function AddConnection({ label, connection, fresh }: AddConnectionProps): ReactNode {
  const session = useSession();
  if (useSessionState((state) => state.readOnly)) return null;
  return (
    <Menu
      align="start"
      trigger={
        <Button size="sm" icon={Plus} className="self-start">
          {label}
        </Button>
      }
    >
      <MenuItem icon={Plus} onSelect={() => addConnection(session, label, connection, fresh)}>
        To a new {fresh.label}
      </MenuItem>
      <MenuSeparator />
      <MenuLabel>To a step</MenuLabel>
      <Targets from={connection.from} onChoose={({ id }) => addConnection(session, label, connection, id)} />
    </Menu>
  );
}

function Targets({ from, onChoose }: { from: string; onChoose: (step: Step) => void }): ReactNode {
  const session = useSession();
  return targetsOf(session, from).map((step) => (
    <MenuItem key={step.id} textValue={stepName(step)} onSelect={() => onChoose(step)}>
      <span className="flex max-w-64 items-center gap-2">
        <StepIcon step={step} className="size-5" />
        <span className="truncate">{stepName(step)}</span>
      </span>
    </MenuItem>
  ));
}

export function targetsOf(session: FlowSession, from: string): Step[] {
  const placed = currentPlacedFlow(session);
  return placed.flow.steps.filter(({ id }) => id !== from && canConnect(placed, { from, to: id }));
}
