import { type ReactNode, useMemo } from 'react';
import { commit } from '../../../flow-ui/placement/placed-flow.ts';
import { KindIcon } from '../../../flow-ui/steps/step-look.tsx';
import { lookOfEntry } from '../../../flow-ui/steps/toolbar-entries.ts';
import { groupsFor } from '../../../flow-ui/steps/toolbar-groups.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { isFocusLost } from '../../../ui/lost-focus.ts';
import { Empty } from '../../../ui/states.tsx';
import { addStep } from '../../editing/add-step.ts';

/** By the toolbar entry that each kind of flow starts with. */
const BEGINNINGS = [
  { first: 'Task', title: 'A pipeline', text: 'Agents and tools work in turn' },
  { first: 'Start Call', title: 'A conversation', text: 'Prompts guide a chat' },
  { first: 'Sub-agent', title: 'A team', text: 'Sub-agents hand work on' },
  { first: 'Request trigger', title: 'A policy', text: 'Rules decide tool calls' },
];

/** So that the choices are one Tab away, and not behind the sidebar, the header and the toolbar. */
function takeLostFocus(choices: HTMLElement | null): void {
  if (isFocusLost()) choices?.focus();
}

export function EmptyCanvas(): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const entries = useMemo(() => groupsFor([], 'pipeline').flatMap((group) => group.entries), []);
  const choices = BEGINNINGS.flatMap(({ first, title, text }) =>
    entries
      .filter(({ id }) => id === first)
      .map((entry) => (
        <button
          key={first}
          type="button"
          className="pointer-events-auto flex w-60 items-center gap-2.5 rounded-xl border border-line-strong bg-raised p-3 text-left shadow-card hover:border-wire"
          onClick={() => commit(session, (placed) => addStep(placed, entry))}
        >
          <KindIcon kind={lookOfEntry(entry).kind} className="size-9 rounded-lg" />
          <span>
            <span className="block font-semibold">{title}</span>
            <span className="block text-muted text-xs">{text}</span>
          </span>
        </button>
      )),
  );
  return (
    <Empty
      title="This flow has no steps yet"
      className="pointer-events-none absolute inset-0 overflow-hidden"
      action={
        !readOnly && (
          <div ref={takeLostFocus} tabIndex={-1} className="flex max-w-lg flex-wrap justify-center gap-2 outline-none">
            {choices}
          </div>
        )
      }
    >
      {!readOnly && 'Drag one in from the toolbar, or begin with one of these.'}
    </Empty>
  );
}
