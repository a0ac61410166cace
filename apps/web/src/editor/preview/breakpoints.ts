import { useMemo } from 'react';
import { show, shownNow, useShown } from '../../flow-ui/runs/shown-runs.ts';
import { type Light, useLighting } from '../../flow-ui/scene/lighting.ts';
import { useSession } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { type Command, useCommands } from '../../ui/commands/commands.ts';

export function toggleBreakpoint(session: FlowSession, id: string): void {
  const { breakpoints = [] } = shownNow(session);
  session.settleIds(session.state.flow);
  show(session, {
    breakpoints: breakpoints.includes(id) ? breakpoints.filter((it) => it !== id) : [...breakpoints, id],
  });
}

function selectedSteps(session: FlowSession): string[] {
  const { selection, shape } = session.state;
  return selection.filter((id) => shape.node(id));
}

function breakpointCommands(session: FlowSession): Command[] {
  return [
    {
      id: 'toggle-breakpoint',
      label: 'Toggle breakpoint',
      group: 'Preview',
      keywords: ['pause', 'debug'],
      shortcuts: ['F9'],
      whileTyping: true,
      enabled: () => selectedSteps(session).length > 0,
      run() {
        for (const id of selectedSteps(session)) toggleBreakpoint(session, id);
      },
    },
    {
      id: 'clear-breakpoints',
      label: 'Remove all breakpoints',
      group: 'Preview',
      enabled: () => Boolean(shownNow(session).breakpoints?.length),
      run: () => show(session, { breakpoints: [] }),
    },
  ];
}

/** Marks the breakpoints on the canvas, and offers the command that sets them. */
export function useBreakpointMarks(): void {
  const session = useSession();
  const { breakpoints } = useShown();
  useCommands(useMemo(() => breakpointCommands(session), [session]));
  useLighting(
    useMemo(() => {
      const mark = (id: string): [string, Light] => [
        id,
        { badge: 'Breakpoint', hint: 'Remove the breakpoint', onBadgeClick: () => toggleBreakpoint(session, id) },
      ];
      return breakpoints?.length ? { lights: new Map(breakpoints.map(mark)) } : undefined;
    }, [session, breakpoints]),
  );
}
