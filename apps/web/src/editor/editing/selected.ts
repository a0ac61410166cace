import type { Connection, Position, StepNode } from '@signalbox/graph';
import { centreOf } from '../../flow-ui/layout/box.ts';
import { boxOf } from '../../flow-ui/scene/bounds.ts';
import type { FlowSession } from '../../session/session.ts';
import type { CanvasHandle } from './canvas-handle.ts';

export function mayEdit(session: FlowSession): boolean {
  return !session.state.readOnly;
}

/** The id of what is selected, if that is one thing. */
export function selectedId(session: FlowSession): string | undefined {
  const { selection } = session.state;
  return selection.length === 1 ? selection[0] : undefined;
}

export function selectedNode(session: FlowSession): StepNode | undefined {
  const id = selectedId(session);
  return id === undefined ? undefined : session.state.shape.node(id);
}

export function selectedConnection(session: FlowSession): Connection | undefined {
  const id = selectedId(session);
  return session.state.flow.connections?.find((connection) => connection.id === id);
}

/** Where to open a list that is about the selection. */
export function atSelected(session: FlowSession, canvas: CanvasHandle): Position {
  const box = boxOf(selectedId(session) ?? '', canvas.scene());
  return box ? centreOf(box) : canvas.here();
}
