import { Link } from '@tanstack/react-router';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { useMayRename } from '../../flow-ui/flows/may-rename.ts';
import { PublishedBadge } from '../../flow-ui/flows/published-badge.tsx';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { syncStore } from '../../session/sync/sync-store.ts';
import { useIsUnsaved } from '../../session/sync/use-unsaved.ts';
import { Badge } from '../../ui/badge.tsx';
import { SettledInput } from '../../ui/settled-input.tsx';
import { usePresenceParts } from '../presence/load-presence.ts';
import { useFlowInPalette } from './flow-entries.tsx';
import { useFlowTabs } from './flow-tabs.ts';
import { HeaderActions } from './header-actions.tsx';
import { HeaderDialogs } from './header-dialogs.tsx';

function FlowName(): ReactNode {
  const session = useSession();
  const name = useSessionState((state) => state.flow.name);
  const readOnly = useSessionState((state) => state.readOnly);
  const mayRename = useMayRename(useFlowSummary());
  const rename = (value: string): void =>
    session.apply('Rename flow', () => [{ type: 'changeFlow', place: ['name'], value }]);
  return (
    <>
      <title>{`${name} · Signalbox`}</title>
      <h1 className="sr-only">{name}</h1>
      <SettledInput
        aria-label="Flow name"
        value={name}
        readOnly={readOnly || !mayRename}
        title={mayRename ? undefined : 'Only an admin can rename a live policy'}
        maxLength={200}
        onSettle={rename}
        faultOf={(text) => (text ? undefined : 'A flow needs a name.')}
        className="field-sizing-content h-7 w-auto min-w-16 max-w-64 truncate border-transparent px-1.5 font-semibold hover:border-line-strong"
      />
    </>
  );
}

const UNSTORED = {
  connecting: 'Connecting…',
  saving: 'Saving…',
  offline: 'Offline',
  refused: 'Not saved',
  ended: 'Not saved',
};

function StoredState(): ReactNode {
  const { latestVersion } = useFlowSummary();
  return useIsUnsaved() || latestVersion === null ? 'Draft saved' : `Saved as v${latestVersion}`;
}

function DraftState(): ReactNode {
  const status = useSessionStore(syncStore, (sync) => sync.status);
  return (
    <output aria-label="Draft" aria-live="off" className="min-w-18 whitespace-nowrap text-faint text-xs">
      {status === 'saved' ? <StoredState /> : UNSTORED[status]}
    </output>
  );
}

export function EditorHeader(): ReactNode {
  const flow = useFlowSummary();
  useFlowInPalette();
  const AlsoHere = usePresenceParts()?.AlsoHere;
  const tabs = useFlowTabs(flow.id);
  const readOnly = useSessionState((state) => state.readOnly);
  return (
    <header className="relative flex shrink-0 items-center gap-3 overflow-x-auto border-b bg-surface px-2.5">
      <div className="flex min-w-40 flex-1 items-center gap-2">
        <FlowName />
        {flow.publishedVersion !== null && <PublishedBadge flow={flow} />}
        {readOnly && <Badge icon={Eye}>Read-only</Badge>}
        <DraftState />
      </div>
      <nav aria-label="Flow" className="mx-3 flex gap-4">
        {tabs.map(({ label, to, exact }) => (
          <Link
            key={to}
            to={to}
            params={{ flowId: flow.id }}
            activeOptions={{ exact, includeSearch: false }}
            className="flex h-12 items-center border-transparent border-y-2 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-b-ink aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="flex flex-1 items-center justify-end gap-3">
        {AlsoHere && <AlsoHere />}
        <HeaderActions />
      </div>
      <HeaderDialogs />
    </header>
  );
}
