import { useMemo } from 'react';
import { show, shownNow, useShown } from '../../flow-ui/runs/shown-runs.ts';
import { type Light, useLighting } from '../../flow-ui/scene/lighting.ts';
import { settleIds } from '../../session/step-ids.ts';
import { useEditor } from '../../session/store.ts';
import { type Command, useCommands } from '../../ui/commands/commands.ts';

export function toggleBreakpoint(id: string): void {
  const { breakpoints = [] } = shownNow();
  settleIds(useEditor.getState().flow);
  show({ breakpoints: breakpoints.includes(id) ? breakpoints.filter((it) => it !== id) : [...breakpoints, id] });
}

function selectedSteps(): string[] {
  const { selection, shape } = useEditor.getState();
  return selection.filter((id) => shape.node(id));
}

const COMMANDS: Command[] = [
  {
    id: 'toggle-breakpoint',
    label: 'Toggle breakpoint',
    group: 'Preview',
    keywords: ['pause', 'debug'],
    shortcuts: ['F9'],
    whileTyping: true,
    enabled: () => selectedSteps().length > 0,
    run: () => selectedSteps().forEach(toggleBreakpoint),
  },
  {
    id: 'clear-breakpoints',
    label: 'Remove all breakpoints',
    group: 'Preview',
    enabled: () => Boolean(shownNow().breakpoints?.length),
    run: () => show({ breakpoints: [] }),
  },
];

/** Marks the breakpoints on the canvas, and offers the command that sets them. */
export function useBreakpointMarks(): void {
  const { breakpoints } = useShown();
  useCommands(COMMANDS);
  useLighting(
    useMemo(() => {
      const mark = (id: string): [string, Light] => [
        id,
        { badge: 'Breakpoint', hint: 'Remove the breakpoint', onBadgeClick: () => toggleBreakpoint(id) },
      ];
      return breakpoints?.length ? { lights: new Map(breakpoints.map(mark)) } : undefined;
    }, [breakpoints]),
  );
}
