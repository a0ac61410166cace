import type { PathKey } from '@signalbox/conditions';
import type { DragEvent } from 'react';

/** What can be done with a part of a value, which `keys` lead to. */
export interface Picking {
  /** Says what Enter on a row, or its button, does. */
  label: string;
  onPick(keys: PathKey[]): void;
  onDragStart(keys: PathKey[], event: DragEvent): void;
}

export function dragProps(
  picking: Picking | undefined,
  keys: () => PathKey[],
): { draggable?: true; onDragStart?(event: DragEvent): void } {
  return picking ? { draggable: true, onDragStart: (event) => picking.onDragStart(keys(), event) } : {};
}
