import { type Ref, type RefObject, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { changeBetween, positionAfter } from './text-change.ts';

/**
 * Keeps the caret among the same characters when a field's text is changed from outside, as by another person. The
 * browser would move it to the end. Give the field the ref that this returns.
 */
export function useSteadyCaret<Control extends HTMLInputElement | HTMLTextAreaElement>(
  value: unknown,
  outer?: Ref<Control>,
): RefObject<Control | null> {
  const control = useRef<Control>(null);
  useImperativeHandle(outer, () => control.current as Control, []);
  // Read while rendering: by the time of any effect, React has set the new text and the caret is lost.
  const shown = control.current;
  const isReplaced = typeof value === 'string' && shown === document.activeElement && shown?.value !== value;
  const {
    value: before = '',
    selectionStart: start,
    selectionEnd: end,
    selectionDirection,
  } = (isReplaced && shown) || {};
  useLayoutEffect(() => {
    if (!shown || start == null || end == null) return;
    markReplaced(shown);
    const change = changeBetween(before, shown.value);
    shown.setSelectionRange(positionAfter(change, start), positionAfter(change, end), selectionDirection ?? undefined);
  });
  return control;
}

/** Says that a field's text was changed from outside, so that its own Undo can no longer be trusted. */
export function markReplaced(field: HTMLElement): void {
  field.dataset.replaced = '';
}
