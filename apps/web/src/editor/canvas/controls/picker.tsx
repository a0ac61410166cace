import { flowKindOf } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { Popover } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { catalogueQuery } from '../../../api/tools.ts';
import { commit } from '../../../flow-ui/placement/placed-flow.ts';
import { KindIcon } from '../../../flow-ui/steps/step-look.tsx';
import type { Entry } from '../../../flow-ui/steps/toolbar-entries.ts';
import { groupsFor, keeping, searchEntries, toolEntries } from '../../../flow-ui/steps/toolbar-groups.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { focusSearch, type TypedAhead } from '../../../ui/late-search.tsx';
import { focusOn, useCanvas } from '../../editing/canvas-handle.ts';
import { type Picking, pick } from '../../editing/picking.ts';
import { EntryFace } from '../../toolbar/toolbar.tsx';

const MOST_STEPS = 50;
const GROUP =
  '**:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:py-1 **:[[cmdk-group-heading]]:text-2xs **:[[cmdk-group-heading]]:text-faint';

/** A searchable list of steps to add or to connect to. */
export function Picker({ picking, typedAhead }: { picking: Picking } & TypedAhead): ReactNode {
  const session = useSession();
  const canvas = useCanvas();
  const [anchor] = useState(() => ({
    current: { getBoundingClientRect: () => DOMRect.fromRect(canvas.flowToScreenPosition(picking.at)) },
  }));
  return (
    <Popover.Root open onOpenChange={() => pick(session, undefined)}>
      <Popover.Anchor virtualRef={anchor} />
      <Popover.Portal>
        <Popover.Content
          aria-label={picking.title}
          side="right"
          align="start"
          sideOffset={12}
          collisionPadding={8}
          className="floating w-96 overflow-hidden"
          onOpenAutoFocus={focusSearch}
          onFocusOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) focusOn(canvas, session.state.selection[0]);
          }}
        >
          <Choices {...picking} typedAhead={typedAhead} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Choices({ title, entries, steps, typedAhead }: Picking & TypedAhead): ReactNode {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const [search, setSearch] = useState(typedAhead);
  const wanted = search.trim().toLowerCase();
  const matches = (text: string): boolean => text.toLowerCase().includes(wanted);
  const { data: catalogue } = useQuery({ ...catalogueQuery, enabled: entries !== undefined });
  const allowed = (entry: Entry): boolean => entries?.allows(entry) === true;
  const all = groupsFor(flow.agents, flowKindOf(flow));
  const found = [
    {
      title: 'Steps',
      entries: searchEntries(
        all.flatMap((group) => group.entries),
        search,
      ),
    },
    {
      title: 'Tools',
      entries: searchEntries(toolEntries(catalogue?.tools.filter((tool) => !tool.flow) ?? []), search).slice(
        0,
        MOST_STEPS,
      ),
    },
  ];
  const groups = keeping(wanted ? found : all, allowed);
  const cards = useCanvas()
    .scene()
    .cards.filter(({ id, name }) => matches(name) && steps?.allows(id));
  const choose = (change: Parameters<typeof commit>[1]): void => {
    pick(session, undefined);
    commit(session, change);
  };
  return (
    <Command label={title} shouldFilter={false} loop>
      <div className="flex h-9 items-center gap-2 border-b px-3">
        <span className="max-w-56 shrink-0 truncate font-medium">{title}</span>
        <Command.Input
          value={search}
          onValueChange={setSearch}
          placeholder="Search…"
          className="min-w-0 flex-1 outline-none placeholder:text-faint"
        />
      </div>
      <Command.List className={`max-h-72 scroll-py-8 overflow-y-auto p-1 ${GROUP}`}>
        <Command.Empty className="px-2 py-4 text-center text-muted">
          No step fits.
          {entries && ' To reach another service, look for “http”, or add its MCP server on the Tools page.'}
        </Command.Empty>
        {groups.map((group) => (
          <Command.Group key={group.title} heading={group.title}>
            {group.entries.map((entry) => (
              <Command.Item
                key={entry.id}
                value={`add ${entry.id}`}
                aria-label={entry.label}
                className="menu-row"
                onSelect={() => choose((placed) => entries?.change(placed, entry))}
              >
                <EntryFace entry={entry}>
                  <span className="truncate text-faint text-xs">{entry.hint}</span>
                </EntryFace>
              </Command.Item>
            ))}
          </Command.Group>
        ))}
        {cards.length > 0 && (
          <Command.Group heading="In this flow">
            {cards.slice(0, MOST_STEPS).map((card) => (
              <Command.Item
                key={card.id}
                value={`step ${card.id}`}
                className="menu-row"
                onSelect={() => choose((placed) => steps?.change(placed, card.id))}
              >
                <KindIcon kind={card} className="size-5.5" />
                <span className="truncate">{card.name}</span>
              </Command.Item>
            ))}
          </Command.Group>
        )}
      </Command.List>
      {cards.length > MOST_STEPS && (
        <p className="border-t px-3 py-1.5 text-faint text-xs">
          Type to find the other {cards.length - MOST_STEPS} steps.
        </p>
      )}
    </Command>
  );
}
