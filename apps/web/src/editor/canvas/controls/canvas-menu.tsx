import { EXITS, writesOf } from '@signalbox/graph';
import { ContextMenu } from 'radix-ui';
import { Fragment, type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useSession } from '../../../session/context.ts';
import { panesStore } from '../../../session/panes.ts';
import type { FlowSession } from '../../../session/session.ts';
import { type Command, isEnabled, useCommandList } from '../../../ui/commands/commands.ts';
import { showKey } from '../../../ui/commands/palette-state.ts';
import { Kbd } from '../../../ui/kbd.tsx';
import { selectedNode } from '../../editing/selected.ts';

/** Command ids, in sections. Those that don't apply just now are left out. */
const MENUS = {
  canvas: [
    ['add-step', 'add-note', 'paste'],
    ['select-all', 'layout-down', 'layout-right'],
    ['fit', 'picture'],
  ],
  selection: [
    ['add-next', 'connect', ...EXITS.map((exit) => `connect-${exit}`), 'insert', 'move-to', 'move-from'],
    ['start-here', 'make-entry'],
    ['add-inside', 'fold', 'fit-frame', 'unwrap', 'wrap', 'move-in', 'move-out'],
    ['cut', 'copy', 'duplicate'],
    ['preview.run-from', 'toggle-breakpoint', 'key-use', 'add-guarantee'],
    ['delete'],
  ],
};

export function CanvasMenu({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const [menu, setMenu] = useState<keyof typeof MENUS>('canvas');
  const aim = ({ target }: MouseEvent): void => {
    const { dataset } = (target as Element).closest<HTMLElement>('[data-id], [data-wire]') ?? {};
    const id = dataset?.id ?? dataset?.wire;
    const { selection, flow } = session.state;
    const isThere = [flow.steps, flow.connections ?? [], flow.notes ?? []].flat().some((item) => item.id === id);
    panesStore(session).setState({ menuOpen: true });
    if (id !== undefined && isThere && !selection.includes(id)) session.select([id]);
    setMenu(isThere ? 'selection' : 'canvas');
  };
  // A command runs once the menu has gone, so that what it opens keeps the keyboard.
  const chosen = useRef<Command>(undefined);
  const isOpen = useRef(false);
  const runChosen = (): void => {
    const command = chosen.current;
    chosen.current = undefined;
    setTimeout(() => {
      command?.run();
      panesStore(session).setState({ menuOpen: isOpen.current });
    });
  };
  useEffect(() => () => panesStore(session).setState({ menuOpen: false }), [session]);
  return (
    <ContextMenu.Root
      modal={false}
      onOpenChange={(open) => {
        isOpen.current = open;
      }}
    >
      <ContextMenu.Trigger asChild onContextMenu={aim}>
        <div className="size-full">{children}</div>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content collisionPadding={8} className="floating min-w-56 p-1" onCloseAutoFocus={runChosen}>
          <Items
            sections={MENUS[menu]}
            onChoose={(command) => {
              chosen.current = command;
            }}
          />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

function Items({ sections, onChoose }: { sections: string[][]; onChoose(command: Command): void }): ReactNode {
  const session = useSession();
  const commands = [...useCommandList(), ...keyCommands(session)];
  return sections
    .map((ids) => ids.flatMap((id) => commands.filter((command) => command.id === id && isEnabled(command))))
    .filter((section) => section.length > 0)
    .map((section, at) => (
      <Fragment key={section[0]?.id}>
        {at > 0 && <ContextMenu.Separator className="-mx-1 my-1 h-px bg-line" />}
        {section.map((command) => (
          <ContextMenu.Item
            key={command.label}
            className="menu-row justify-between gap-6"
            onSelect={() => onChoose(command)}
          >
            {command.label}
            {command.shortcuts?.[0] && (
              <span aria-hidden>
                <Kbd keys={command.shortcuts[0]} />
              </span>
            )}
          </ContextMenu.Item>
        ))}
      </Fragment>
    ));
}

function keyCommands(session: FlowSession): Command[] {
  const step = selectedNode(session)?.step;
  return (step ? writesOf(step) : [])
    .slice(0, 5)
    .map(({ key }) => ({ id: 'key-use', group: 'Keys', label: `Who reads stm.${key}`, run: () => showKey(key) }));
}
