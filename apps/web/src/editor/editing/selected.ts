import type { Connection, StepNode } from '@signalbox/graph';
import { useEditor } from '../../session/store.ts';

export function mayEdit(): boolean {
  return !useEditor.getState().readOnly;
}

/** The id of what is selected, if that is one thing. */
export function selectedId(): string | undefined {
  const { selection } = useEditor.getState();
  return selection.length === 1 ? selection[0] : undefined;
}

export function selectedNode(): StepNode | undefined {
  const id = selectedId();
  return id === undefined ? undefined : useEditor.getState().shape.node(id);
}

export function selectedConnection(): Connection | undefined {
  const id = selectedId();
  return useEditor.getState().flow.connections?.find((connection) => connection.id === id);
}
