import type { LucideIcon } from 'lucide-react';
import { useEffect, useId, useMemo, useRef } from 'react';
import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import { create } from 'zustand';

/** Something that can be done from the palette, a menu or a shortcut. */
export interface Command {
  id: string;
  label: string;
  /** Its heading in the palette and the shortcut sheet. */
  group: string;
  icon?: LucideIcon;
  /** What it acts on, where several commands have one label. */
  detail?: string;
  /** Other words that it is looked for by. */
  keywords?: string[];
  /** As tinykeys spells them, such as `$mod+Shift+z`. The first is the one shown. */
  shortcuts?: string[];
  /** The browser has an event of its own for its shortcuts, so they are only shown. */
  native?: boolean;
  /** Its shortcuts also work in a text field. */
  whileTyping?: boolean;
  /** In what this selects, its shortcuts are its own, and the field never gets them. */
  outranks?: string;
  /** Where commands share a shortcut, whether it is this one's just now. */
  hasShortcut?(): boolean;
  /** Asked when it matters, so it may read any store. */
  enabled?(): boolean;
  run(): void;
}

/** Changed in place, as each of a long list's rows is an owner. `useRevision` tells those who watch it. */
const byOwner = new Map<string, Command[]>();
const useRevision = create(() => 0);

const announce = (): void => useRevision.setState((revision) => revision + 1);

/** Offers the commands while the caller is mounted. Pass a constant or memoised list. */
export function useCommands(commands: Command[]): void {
  const owner = useId();
  useEffect(() => {
    byOwner.set(owner, commands);
    announce();
    return () => {
      byOwner.delete(owner);
      announce();
    };
  }, [owner, commands]);
}

/** A command of a view, which knows at each render whether it can be run. */
export interface LiveCommand extends Omit<Command, 'enabled'> {
  offered?: boolean;
}

/** As `useCommands`, for a list that is made anew at each render. */
export function useLiveCommands(commands: LiveCommand[]): void {
  const latest = useRef(commands);
  latest.current = commands;
  const offered = commands.map(({ id, label, detail, offered = true }) => offered && `${id} ${label} ${detail}`).join();
  useCommands(
    useMemo(
      () =>
        latest.current.map(({ offered = true, ...command }, place) => ({
          ...command,
          enabled: () => offered,
          run: () => latest.current[place]?.run(),
        })),
      [offered],
    ),
  );
}

/** The actions of one row of a list. Every row has the same labels, so its `detail` says which it is. */
export function useRowCommands(
  row: Pick<Command, 'group' | 'detail'>,
  actions: Omit<LiveCommand, 'id' | 'group'>[],
): void {
  const owner = useId();
  useLiveCommands(actions.map((action) => ({ ...row, ...action, id: `${owner} ${action.label}` })));
}

export function useCommandList(): Command[] {
  useRevision();
  return allCommands();
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}

/** Runs commands from their shortcuts. Mount it once. */
export function useShortcuts(): void {
  useEffect(() => {
    const gone = new AbortController();
    const { signal } = gone;
    window.addEventListener('keydown', runOutranking, { signal, capture: true });
    window.addEventListener('keydown', runShortcut, { signal });
    return () => gone.abort();
  }, []);
}

function runOutranking(event: KeyboardEvent): void {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const command = allCommands().find((it) => it.outranks && isPressed(it, event) && target.closest(it.outranks));
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  if (isEnabled(command)) command.run();
}

/** Runs the command that a key press stands for, if there is one. */
export function runShortcut(event: KeyboardEvent): void {
  const busy = isBusyWithKeys(event.target) || isStray(event);
  const command = allCommands().find((it) => (it.whileTyping || !busy) && isPressed(it, event) && isEnabled(it));
  if (!command || isTaken(event)) return;
  event.preventDefault();
  command.run();
}

/** Monaco prevents the default of every Escape, and lets through only those that it had no use for. */
function isTaken({ defaultPrevented, key, target }: KeyboardEvent): boolean {
  return defaultPrevented && !(key === 'Escape' && target instanceof Element && target.closest('.monaco-editor'));
}

function allCommands(): Command[] {
  return [...byOwner.values()].flat();
}

/** Whether keys and the clipboard belong to a field, dialog or menu just now. */
export function isBusyWithKeys(target: EventTarget | null): boolean {
  const owners =
    'input, textarea, select, .monaco-editor, [role$=dialog], [role=menu], [role=listbox], [role=combobox]';
  return target instanceof Element && target.closest(owners) !== null;
}

/** A letter or Backspace in a panel has missed its field, and must not edit the canvas. */
function isStray({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isTyping = !ctrlKey && !metaKey && /^(\w|Backspace)$/.test(key);
  return isTyping && target instanceof Element && target.closest('[data-right-panel], [role=tabpanel]') !== null;
}

export function shortcutsOf({ shortcuts = [], hasShortcut }: Command): string[] {
  return (hasShortcut?.() ?? true) ? shortcuts : [];
}

function isPressed(command: Command, event: KeyboardEvent): boolean {
  return (
    !command.native &&
    shortcutsOf(command)
      .flatMap(parseKeybinding)
      .some((press) => matchKeybindingPress(event, press))
  );
}

/** Runs a command for a button that stands for it. */
export function runCommand(id: string): void {
  const command = allCommands().find((it) => it.id === id);
  if (command && isEnabled(command)) command.run();
}
