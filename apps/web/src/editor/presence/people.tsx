import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { elementName } from '../../flow-ui/scene/element-name.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { openPanel } from '../../session/panes.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { cn } from '../../ui/cn.ts';
import { Tooltip } from '../../ui/tooltip.tsx';
import { type Coloured, onePerPerson, useOthers, useOthersInPanel } from './others.ts';

const MOST_SHOWN = 4;
const PANEL_NAMES = { settings: 'Graph settings', agents: 'Agents' };

export function Face({ of, className }: { of: Coloured; className?: string }): ReactNode {
  return (
    <Avatar
      name={of.person.name}
      className={cn('ring-2 ring-surface', className)}
      style={{ background: of.colour, color: 'var(--color-inverse)' }}
    />
  );
}

/** Who else has this flow open. */
export function AlsoHere(): ReactNode {
  return (
    <People label="Also here" others={useOthers()}>
      {(other) => <GoToPerson other={other} />}
    </People>
  );
}

export function InThisPanel(): ReactNode {
  return (
    <People label="In this panel" others={useOthersInPanel()} className="mx-1.5">
      {(other) => (
        <Tooltip content={`${other.person.name} has this open too`}>
          <span>
            <Face of={other} />
          </span>
        </Tooltip>
      )}
    </People>
  );
}

interface PeopleProps {
  label: string;
  others: Coloured[];
  className?: string;
  children(other: Coloured): ReactNode;
}

function People({ label, others, className, children }: PeopleProps): ReactNode {
  const people = onePerPerson(others);
  const rest = people.slice(MOST_SHOWN).map(({ person }) => person.name);
  if (people.length === 0) return null;
  return (
    <ul aria-label={label} className={cn('flex items-center gap-0.5', className)}>
      {people.slice(0, MOST_SHOWN).map((other) => (
        <li key={other.person.id} className="flex">
          {children(other)}
        </li>
      ))}
      {rest.length > 0 && (
        <li title={rest.join(', ')} className="pl-0.5 text-faint text-xs">
          +{rest.length}
        </li>
      )}
    </ul>
  );
}

function GoToPerson({ other }: { other: Coloured }): ReactNode {
  const session = useSession();
  const navigate = useNavigate();
  const { person, panel, selection } = other;
  const [at] = selection;
  const element = useSessionState(({ flow, shape }) => at !== undefined && elementName(flow, shape, at));
  const place = panel ? PANEL_NAMES[panel] : element;
  const go = async (): Promise<void> => {
    if (!place) return;
    // The header is also over the flow's other tabs.
    await navigate({ to: '/flows/$flowId', params: { flowId: session.state.flowId }, search: { at } });
    if (panel) openPanel(session, panel);
    else if (at !== undefined) goTo(session, { at });
  };
  return (
    <Tooltip content={place ? `${person.name} is at ${place}` : `${person.name} has nothing open`}>
      <button
        type="button"
        aria-label={`Go to ${person.name}`}
        aria-disabled={!place}
        className="rounded-full aria-disabled:cursor-default"
        onClick={go}
      >
        <Face of={other} />
      </button>
    </Tooltip>
  );
}
