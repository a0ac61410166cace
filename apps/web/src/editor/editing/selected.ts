import type { Connection, StepNode } from '@signalbox/graph';
import type { FlowSession } from '../../session/session.ts';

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
