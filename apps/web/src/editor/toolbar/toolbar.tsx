import { flowKindOf } from '@signalbox/graph';
import { ChevronDown, ChevronRight, type LucideIcon, Search, Sparkles } from 'lucide-react';
import { Toolbar as Radix } from 'radix-ui';
import { type ComponentProps, memo, type ReactNode, useState } from 'react';
import { endMotion, motionStore } from '../../flow-ui/drawing/motion.ts';
import { commit } from '../../flow-ui/placement/placed-flow.ts';
import { KindIcon } from '../../flow-ui/steps/step-look.tsx';
import { type Entry, type EntryGroup, lookOfEntry } from '../../flow-ui/steps/toolbar-entries.ts';
import { groupsFor, keeping } from '../../flow-ui/steps/toolbar-groups.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { cn } from '../../ui/cn.ts';
import { runCommand } from '../../ui/commands/commands.ts';
import { Tooltip } from '../../ui/tooltip.tsx';
import { addStep } from '../editing/add-step.ts';

const ROW = '-outline-offset-2 flex h-6.5 w-full items-center gap-2 rounded-md px-1.5 text-left hover:bg-hover';

/** The usual steps for the flow at hand, added by a click or by dragging. It narrows to icons when room is short. */
export const Toolbar = memo(function Toolbar(): ReactNode {
  const agents = useSessionState(({ flow }) => flow.agents);
  const kind = useSessionState(({ flow }) => flowKindOf(flow));
  const [showsAll, setShowsAll] = useState(false);
  const groups = groupsFor(agents, kind);
  const isUsual = ({ shownIn }: Entry): boolean => shownIn?.includes(kind) === true;
  return (
    <Radix.Root
      orientation="vertical"
      aria-label="Add a step"
      className="w-12 shrink-0 overflow-y-auto overflow-x-hidden border-r bg-surface p-1.5 @5xl:w-44"
    >
      <PlainButton icon={Search} label="Find a step or tool" onClick={() => runCommand('find-step')} />
      <Groups groups={keeping(groups, isUsual)} />
      <PlainButton
        icon={showsAll ? ChevronDown : ChevronRight}
        label="More steps"
        aria-expanded={showsAll}
        className="mt-2"
        onClick={() => setShowsAll(!showsAll)}
      />
      {showsAll && <Groups groups={keeping(groups, (entry) => !isUsual(entry))} />}
    </Radix.Root>
  );
});

function Groups({ groups }: { groups: EntryGroup[] }): ReactNode {
  return groups.map(({ title, entries }) => (
    <fieldset key={title} className="mt-2 min-w-0">
      <legend className="sr-only px-1.5 font-medium text-2xs text-faint @5xl:not-sr-only @5xl:px-1.5 @5xl:py-0.5">
        {title}
      </legend>
      {entries.map((entry) => (
        <EntryButton key={entry.id} entry={entry} />
      ))}
    </fieldset>
  ));
}

function PlainButton({
  icon: Icon,
  label,
  className,
  ...rest
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Tooltip content={label} side="right">
      <Radix.Button aria-label={label} className={cn(ROW, 'text-muted', className)} {...rest}>
        <Icon aria-hidden size={14} className="w-5 shrink-0" />
        <span className="hidden truncate @5xl:block">{label}</span>
      </Radix.Button>
    </Tooltip>
  );
}

function EntryButton({ entry }: { entry: Entry }): ReactNode {
  const session = useSession();
  const hint = `${entry.label}: ${entry.hint}. ${lookOfEntry(entry).usesModel ? 'Uses a model.' : 'Needs no model.'}`;
  return (
    <Tooltip content={hint} side="right">
      <Radix.Button
        draggable
        aria-label={`Add ${entry.label}`}
        className={ROW}
        onClick={({ currentTarget }) => {
          // The new step then takes the keyboard. Left here, a Space that was meant to pan would add another.
          currentTarget.blur();
          commit(session, (placed) => addStep(placed, entry));
        }}
        onDragStart={({ currentTarget, dataTransfer }) => {
          currentTarget.blur();
          dataTransfer.setData('application/x-signalbox-step', entry.id);
          dataTransfer.effectAllowed = 'copy';
          motionStore(session).setState({ entry });
        }}
        onDragEnd={() => endMotion(session)}
      >
        <EntryFace entry={entry} className="hidden @5xl:flex" />
      </Radix.Button>
    </Tooltip>
  );
}

export function EntryFace({
  entry,
  className = 'flex',
  children,
}: {
  entry: Entry;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  const { kind, usesModel } = lookOfEntry(entry);
  return (
    <>
      <KindIcon kind={kind} className="size-5" />
      <span className={`min-w-0 flex-1 items-center gap-2 ${className}`}>
        <span className="max-w-full shrink-0 truncate @5xl:shrink">{entry.label}</span>
        {children}
        {usesModel && <Sparkles role="img" aria-label="Uses a model" size={12} className="ml-auto text-model" />}
      </span>
    </>
  );
}
