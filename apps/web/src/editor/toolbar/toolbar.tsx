import { Sparkles } from 'lucide-react';
import { Toolbar as Radix } from 'radix-ui';
import { memo, type ReactNode } from 'react';
import { endMotion, motionStore } from '../../flow-ui/drawing/motion.ts';
import { commit } from '../../flow-ui/placement/placed-flow.ts';
import { KindIcon } from '../../flow-ui/steps/step-look.tsx';
import { type Entry, groupsFor, lookOfEntry, sortOf } from '../../flow-ui/steps/toolbar-entries.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Tooltip } from '../../ui/tooltip.tsx';
import { addStep } from '../editing/add-step.ts';

/** Every step that can be added, by a click or by dragging it onto the canvas. It narrows to icons when room is short. */
export const Toolbar = memo(function Toolbar(): ReactNode {
  const agents = useSessionState(({ flow }) => flow.agents);
  const sort = useSessionState(({ flow }) => sortOf(flow));
  return (
    <Radix.Root
      orientation="vertical"
      aria-label="Add a step"
      className="w-12 shrink-0 overflow-y-auto overflow-x-hidden border-r bg-surface p-1.5 pt-0 @5xl:w-44"
    >
      {groupsFor(agents, sort).map(({ title, entries }) => (
        <fieldset key={title} className="mt-2 min-w-0">
          <legend className="sr-only px-1.5 font-medium text-2xs text-faint @5xl:not-sr-only @5xl:px-1.5 @5xl:py-0.5">
            {title}
          </legend>
          {entries.map((entry) => (
            <EntryButton key={entry.id} entry={entry} />
          ))}
        </fieldset>
      ))}
    </Radix.Root>
  );
});

function EntryButton({ entry }: { entry: Entry }): ReactNode {
  const session = useSession();
  const hint = `${entry.label}: ${entry.hint}. ${lookOfEntry(entry).usesModel ? 'Uses a model.' : 'Needs no model.'}`;
  return (
    <Tooltip content={hint} side="right">
      <Radix.Button
        draggable
        aria-label={`Add ${entry.label}`}
        className="-outline-offset-2 flex h-6.5 w-full items-center gap-2 rounded-md px-1.5 text-left hover:bg-hover"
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
