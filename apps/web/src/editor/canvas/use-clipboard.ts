import { stringifyJson } from '@signalbox/conditions';
import type { Flow } from '@signalbox/graph';
import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { commit, currentBoard } from '../../flow-ui/board/board.ts';
import { useEditor } from '../../session/store.ts';
import { type Command, isBusyWithKeys, useCommands } from '../../ui/commands/commands.ts';
import { toast } from '../../ui/toast.ts';
import { remove } from '../editing/deleting.tsx';
import { copyFrom, pasteInto } from '../editing/paste.ts';
import { mayEdit } from '../editing/selected.ts';
import type { Stage } from '../editing/stage.ts';

/** A copy travels as a flow file's text, so it goes between flows and tabs, and any flow file can be pasted. */
export function useClipboard(stage: Stage): void {
  useCommands(useMemo(() => commandsOn(stage), [stage]));
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'copy' | 'cut' | 'paste', handle: (data: DataTransfer, event: Event) => void): void =>
      document.addEventListener(
        type,
        (event) => event.clipboardData && !isBusyWithKeys(event.target) && handle(event.clipboardData, event),
        listening,
      );
    const copy = (data: DataTransfer, event: Event): void => {
      if (!hasCopyable() || getSelection()?.isCollapsed === false) return;
      event.preventDefault();
      data.setData('text/plain', stringifyJson(selected()));
      if (event.type === 'cut' && mayEdit()) removeSelected();
    };
    on('copy', copy);
    on('cut', copy);
    on('paste', (data) => mayEdit() && pasteText(stage, data.getData('text/plain')));
    return () => listening.abort();
  }, [stage]);
}

function commandsOn(stage: Stage): Command[] {
  const group = 'Edit';
  const mayChange = (): boolean => mayEdit() && hasCopyable();
  const write = (): Promise<void> => navigator.clipboard.writeText(stringifyJson(selected()));
  return [
    {
      id: 'cut',
      icon: Scissors,
      group,
      label: 'Cut',
      shortcuts: ['$mod+x'],
      native: true,
      enabled: mayChange,
      run: withoutKeys(() => write().then(removeSelected)),
    },
    {
      id: 'copy',
      icon: Copy,
      group,
      label: 'Copy',
      shortcuts: ['$mod+c'],
      native: true,
      enabled: hasCopyable,
      run: withoutKeys(write),
    },
    {
      id: 'paste',
      icon: ClipboardPaste,
      group,
      label: 'Paste',
      shortcuts: ['$mod+v'],
      native: true,
      enabled: mayEdit,
      run: withoutKeys(async () => pasteText(stage, await navigator.clipboard.readText())),
    },
    {
      id: 'duplicate',
      icon: CopyPlus,
      group,
      label: 'Duplicate',
      shortcuts: ['$mod+d'],
      enabled: mayChange,
      run: duplicate,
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

function selected(): Flow {
  return copyFrom(currentBoard(), useEditor.getState().selection);
}

function hasCopyable(): boolean {
  const { steps, notes = [] } = selected();
  return steps.length + notes.length > 0;
}

function removeSelected(): void {
  remove('Cut', useEditor.getState().selection);
}

function duplicate(): void {
  commit((board) => {
    const change = pasteInto(board, selected());
    return change && { ...change, name: 'Duplicate' };
  });
}

async function pasteText(stage: Stage, text: string): Promise<void> {
  const { readFlow, UnreadableError } = await import('../../flow-ui/flows/flow-files.ts');
  try {
    const copy = readFlow(text);
    commit((board) => pasteInto(board, copy, stage.here()));
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    toast.error('There are no steps on the clipboard', {
      description: text.includes('steps') ? error.message : undefined,
    });
  }
}
