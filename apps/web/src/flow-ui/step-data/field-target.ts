import { type Path, type PathKey, printPath, printShortPath } from '@signalbox/conditions';
import { type Flow, hiddenRootsOf } from '@signalbox/graph';
import { type DragEvent, useEffect } from 'react';
import { useSession } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import { copyText } from '../../ui/copy-field.tsx';
import { useSteadyCallback } from '../../ui/use-steady-callback.ts';
import type { Picking } from '../values/picking.ts';

const PATH_TYPE = 'application/x-signalbox-path';

/** `drop` is absent where the path comes by the keyboard, and then it goes in at the cursor. */
type Insert = (taken: { path: Path; drop?: DragEvent }) => void;

/** The field that last had the focus, and the path that is being dragged. */
const targetStore = sessionStore<{ insert?: Insert; dragged?: Path }>(() => ({}));

interface FieldTarget {
  onFocusCapture(): void;
  onDragOverCapture(event: DragEvent): void;
  onDropCapture(event: DragEvent): void;
}

/** Props that let a field, or an element round it, take a path from the data that a panel shows. */
export function useFieldTarget(onInsert: Insert): FieldTarget {
  const session = useSession();
  const store = targetStore(session);
  const insert = useSteadyCallback(onInsert);
  useEffect(
    () => () => {
      if (store.getState().insert === insert) store.setState({ insert: undefined });
    },
    [store, insert],
  );
  const accept = (event: DragEvent): Path | undefined => {
    if (session.state.readOnly || !event.dataTransfer.types.includes(PATH_TYPE)) return undefined;
    event.preventDefault();
    event.stopPropagation();
    return store.getState().dragged;
  };
  return {
    onFocusCapture: () => store.setState({ insert }),
    onDragOverCapture: accept,
    onDropCapture(event) {
      const path = accept(event);
      if (path) insert({ path, drop: event });
    },
  };
}

/** Where in a text field's value a drop came down, if the browser can say. */
export function dropOffset({ clientX, clientY }: DragEvent, control: Element | null): number | undefined {
  const caret = document.caretPositionFromPoint?.(clientX, clientY);
  return caret && caret.offsetNode === control ? caret.offset : undefined;
}

/** What a template holds to read the path. Where the flow has a key named `request` or `env`, only a formula reads that root. */
export function placeholderIn(flow: Flow, path: Path): string {
  return hiddenRootsOf(flow).has(path.root) ? `{{= ${printPath(path)} }}` : `{{${printShortPath(path)}}}`;
}

/** Lets the viewer's rows go into fields. With no field to go to, a path is copied as a placeholder. */
export function pickingInto(session: FlowSession, pathOf: (keys: PathKey[]) => Path): Picking {
  const store = targetStore(session);
  const placeholder = (keys: PathKey[]): string => placeholderIn(session.state.flow, pathOf(keys));
  return {
    label: 'Insert into the field that you were last in',
    onPick(keys) {
      const { insert } = store.getState();
      if (insert) insert({ path: pathOf(keys) });
      else void copyText(placeholder(keys));
    },
    onDragStart(keys, { dataTransfer }) {
      store.setState({ dragged: pathOf(keys) });
      dataTransfer.effectAllowed = 'copy';
      dataTransfer.setData(PATH_TYPE, 'path');
      dataTransfer.setData('text/plain', placeholder(keys));
    },
  };
}
