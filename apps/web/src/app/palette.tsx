import { useQuery } from '@tanstack/react-query';
import { useNavigate, useParams } from '@tanstack/react-router';
import { Command } from 'cmdk';
import { ChevronRight, Search, Workflow } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { flowsQuery } from '../api/flows.ts';
import { Badge } from '../ui/badge.tsx';
import { isEnabled, shortcutsOf, useCommandList } from '../ui/commands/commands.ts';
import { type Entry, search } from '../ui/commands/palette-entries.ts';
import { showPalette, usePalette } from '../ui/commands/palette-state.ts';
import { Kbd } from '../ui/kbd.tsx';
import { focusSearch, type TypedAhead } from '../ui/late-search.tsx';

/** Lines per group, before and after something is typed. */
const MOST_UNASKED = 8;
const MOST_FOUND = 100;

function useEntries(key: string | undefined): Entry[] {
  const navigate = useNavigate();
  const { flowId } = useParams({ strict: false });
  const [inFlow] = useState(() => usePalette.getState().flowEntries?.(key));
  const { data: flows = [] } = useQuery(flowsQuery);
  const commands = useCommandList()
    .filter((command) => command.id !== 'palette' && isEnabled(command))
    .map(({ icon: Icon = ChevronRight, ...command }) => ({
      ...command,
      icon: <Icon aria-hidden size={14} />,
      shortcut: shortcutsOf(command)[0],
    }));
  const others = flows
    .filter(({ id }) => id !== flowId)
    .map(({ id, name }) => ({
      id,
      group: 'Open a flow',
      label: name,
      icon: <Workflow aria-hidden size={14} />,
      run: () => navigate({ to: '/flows/$flowId', params: { flowId: id } }),
    }));
  if (!inFlow) return [...others, ...commands];
  return key === undefined ? [...inFlow, ...commands, ...others] : inFlow;
}

function Line({ entry: { id, icon, label, detail, shortcut, run } }: { entry: Entry }): ReactNode {
  const choose = (): void => {
    showPalette(undefined);
    // After the focus has gone back to where it was, so that what is run can take it from there.
    setTimeout(() => setTimeout(run));
  };
  return (
    <Command.Item value={id} onSelect={choose} className="menu-row h-8 font-normal text-ink text-sm">
      <span className="grid w-4.5 shrink-0 place-items-center text-muted">{icon}</span>
      <span className="truncate">{label}</span>
      <span className="min-w-24 flex-1 truncate text-muted text-xs">{detail}</span>
      {shortcut && <Kbd keys={shortcut} />}
    </Command.Item>
  );
}

/** Every action, and search over the open flow. With a `scratchpadKey`, who writes and reads that. */
export function Palette({ scratchpadKey, typedAhead }: { scratchpadKey?: string } & TypedAhead): ReactNode {
  const [typed, setTyped] = useState(typedAhead);
  const [opener] = useState(document.activeElement);
  const entries = useEntries(scratchpadKey);
  const groups = search(entries, typed, typed || scratchpadKey ? MOST_FOUND : MOST_UNASKED);
  const unread = scratchpadKey !== undefined && !entries.some(({ group }) => group === 'Read by');
  return (
    <Dialog.Root open onOpenChange={() => showPalette(undefined)}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 bg-scrim" onClick={() => showPalette(undefined)} />
        <Dialog.Content
          aria-describedby={undefined}
          onOpenAutoFocus={focusSearch}
          onPointerDownOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={() => (opener as HTMLElement | null)?.focus()}
          className="floating fixed inset-x-3 top-[12vh] mx-auto max-w-xl rounded-xl"
        >
          <Dialog.Title className="sr-only">Command palette</Dialog.Title>
          <Command label="Search or run a command" shouldFilter={false} vimBindings={false} loop>
            <div className="flex h-11 items-center gap-2.5 border-b px-4">
              <Search aria-hidden size={15} className="text-faint" />
              {scratchpadKey !== undefined && (
                <Badge tone="accent" className="font-mono">
                  stm.{scratchpadKey}
                </Badge>
              )}
              <Command.Input
                value={typed}
                onValueChange={setTyped}
                placeholder={scratchpadKey === undefined ? 'Search or run a command…' : 'Filter…'}
                className="h-full min-w-0 flex-1 outline-none placeholder:text-faint"
              />
              <Kbd keys="Escape" />
            </div>
            <Command.List className="max-h-[55vh] scroll-py-8 overflow-y-auto p-1.5">
              {[...groups].map(([group, members]) => (
                <Command.Group
                  key={group}
                  heading={<span className="block px-2 pt-2 pb-1 font-medium text-faint text-xs">{group}</span>}
                >
                  {members.map((entry) => (
                    <Line key={entry.id} entry={entry} />
                  ))}
                </Command.Group>
              ))}
            </Command.List>
            {groups.size === 0 && (
              <p role="status" className="pb-7 pt-4 text-center text-muted">
                Nothing matches.
              </p>
            )}
            {unread && <p className="border-t px-4 py-2.5 text-muted">No condition or template reads this key.</p>}
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
