import { stringifyJson } from '@signalbox/conditions';
import type { Flow } from '@signalbox/graph';
import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { commit, currentPlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { frameAt } from '../../flow-ui/scene/bounds.ts';
import { useSession } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { type Command, isBusyWithKeys, useCommands } from '../../ui/commands/commands.ts';
import { toast } from '../../ui/toast.ts';
import type { CanvasHandle } from '../editing/canvas-handle.ts';
import { remove } from '../editing/deleting.tsx';
import { copyFrom, pasteInto } from '../editing/paste.ts';
import { siblingsAmong } from '../editing/rehome.ts';
import { mayEdit } from '../editing/selected.ts';

/** A copy travels as a flow file's text, so it goes between flows and tabs, and any flow file can be pasted. */
export function useClipboard(canvas: CanvasHandle): void {
  const session = useSession();
  useCommands(useMemo(() => commandsOn(session, canvas), [session, canvas]));
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'copy' | 'cut' | 'paste', handle: (data: DataTransfer, event: Event) => void): void =>
      document.addEventListener(
        type,
        (event) => event.clipboardData && !isBusyWithKeys(event.target) && handle(event.clipboardData, event),
        listening,
      );
    const copy = (data: DataTransfer, event: Event): void => {
      if (!hasCopyable(session) || getSelection()?.isCollapsed === false) return;
      event.preventDefault();
      data.setData('text/plain', stringifyJson(selected(session)));
      if (event.type === 'cut' && mayEdit(session)) removeSelected(session);
    };
    on('copy', copy);
    on('cut', copy);
    on('paste', (data) => mayEdit(session) && pasteText(session, canvas, data.getData('text/plain')));
    return () => listening.abort();
  }, [session, canvas]);
}

function commandsOn(session: FlowSession, canvas: CanvasHandle): Command[] {
  const group = 'Edit';
  const mayChange = (): boolean => mayEdit(session) && hasCopyable(session);
  const write = (): Promise<void> => navigator.clipboard.writeText(stringifyJson(selected(session)));
  return [
    {
      id: 'cut',
      icon: Scissors,
      group,
      label: 'Cut',
      shortcuts: ['$mod+x'],
      native: true,
      enabled: mayChange,
      run: withoutKeys(() => write().then(() => removeSelected(session))),
    },
    {
      id: 'copy',
      icon: Copy,
      group,
      label: 'Copy',
      shortcuts: ['$mod+c'],
      native: true,
      enabled: () => hasCopyable(session),
      run: withoutKeys(write),
    },
    {
      id: 'paste',
      icon: ClipboardPaste,
      group,
      label: 'Paste',
      shortcuts: ['$mod+v'],
      native: true,
      enabled: () => mayEdit(session),
      run: withoutKeys(async () => pasteText(session, canvas, await navigator.clipboard.readText())),
    },
    {
      id: 'duplicate',
      icon: CopyPlus,
      group,
      label: 'Duplicate',
      shortcuts: ['$mod+d'],
      enabled: mayChange,
      run: () => duplicate(session),
    },
  ];
}

/** From a menu the clipboard needs the browser's leave, which it never gives on plain HTTP. */
function withoutKeys(use: () => Promise<void>): () => Promise<void> {
  return async () => {
    try {
      await use();
    } catch {
      toast.error('This browser keeps menus from the clipboard. Use the keyboard shortcut instead.');
    }
  };
}

function selected(session: FlowSession): Flow {
  return copyFrom(currentPlacedFlow(session), session.state.selection);
}

function hasCopyable(session: FlowSession): boolean {
  const { steps, notes = [] } = selected(session);
  return steps.length + notes.length > 0;
}

function removeSelected(session: FlowSession): void {
  remove(session, 'Cut', session.state.selection);
}

function duplicate(session: FlowSession): void {
  commit(session, (placed) => {
    const [first] = siblingsAmong(placed, session.state.selection);
    const change = pasteInto(placed, selected(session), { inside: first?.parent?.step.id });
    return change && { ...change, name: 'Duplicate' };
  });
}

async function pasteText(session: FlowSession, canvas: CanvasHandle, text: string): Promise<void> {
  const { readFlow, UnreadableError } = await import('../../flow-ui/flows/flow-files.ts');
  try {
    const copy = readFlow(text);
    commit(session, (placed) =>
      pasteInto(placed, copy, { at: canvas.here(), inside: frameAt(canvas.here(), canvas.scene()) }),
    );
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    toast.error('There are no steps on the clipboard', {
      description: text.includes('steps') ? error.message : undefined,
    });
  }
}
