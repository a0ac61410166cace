import { type Flow, writeFlow } from '@signalbox/graph';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { versionQuery } from '../../api/flows.ts';
import { useHasRole, usePerson } from '../../api/signed-in.ts';
import { publishRightsOf } from '../../editor/header/publishing.ts';
import { FlowCanvas } from '../../flow-ui/drawing/flow-canvas.tsx';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { useSession } from '../../session/context.ts';
import { useIsUnsaved } from '../../session/sync/use-unsaved.ts';
import { restoreVersion } from '../../session/sync/versions.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choices.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { useLiveCommands } from '../../ui/commands/commands.ts';
import { confirm } from '../../ui/confirm.tsx';
import { Loaded } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.ts';

const VIEWS = [
  { value: 'canvas', label: 'Canvas' },
  { value: 'text', label: 'YAML' },
] as const;

function RestoreButton({ number }: { number: number }): ReactNode {
  const session = useSession();
  const { id } = useFlowSummary();
  const unsaved = useIsUnsaved();
  const navigate = useNavigate();
  const restore = useMutation({
    mutationFn: async () => {
      const body = 'The draft has changes that are in no version. Undo brings them back while this flow stays open.';
      if (unsaved && !(await confirm({ title: `Replace the draft with version ${number}?`, body, action: 'Restore' })))
        return;
      await restoreVersion(session, number);
      toast.success(`Version ${number} is now the draft`, {
        description: 'The flow keeps its name and its newer tests.',
      });
      await navigate({ to: '/flows/$flowId', params: { flowId: id } });
    },
  });
  return (
    <CommandButton size="sm" icon={RotateCcw} busy={restore.isPending} onClick={() => restore.mutate()}>
      Restore
    </CommandButton>
  );
}

function Source({ flow }: { flow: Flow }): ReactNode {
  return (
    <textarea
      readOnly
      aria-label="The version as YAML"
      value={writeFlow(flow, 'yaml')}
      className="size-full resize-none p-4 font-mono text-xs -outline-offset-2"
    />
  );
}

export function VersionView({ number }: { number: number }): ReactNode {
  const summary = useFlowSummary();
  const params = { flowId: summary.id };
  const version = useQuery(versionQuery(summary.id, number));
  const mayEdit = useHasRole('developer');
  const { mayPublish, verb } = publishRightsOf(summary, usePerson());
  const [view, setView] = useState<'canvas' | 'text'>('canvas');
  const linkClass = buttonClass({ size: 'sm' });
  const navigate = useNavigate();
  const canGoLive = mayPublish && number !== summary.publishedVersion;
  useLiveCommands([
    {
      id: 'version.publish',
      group: 'This page',
      label: `${verb} this version`,
      offered: canGoLive,
      run: () => navigate({ to: '/flows/$flowId/publish', params, search: { version: number } }),
    },
  ]);
  return (
    <section aria-label={`Version ${number}`} className="flex min-w-0 flex-1 flex-col">
      <div className="flex h-11 shrink-0 items-center gap-2 border-b bg-surface px-4">
        <h2 className="font-semibold">Version {number}</h2>
        <Segmented label="View as" value={view} onChange={setView} options={VIEWS} className="mr-auto ml-2" />
        {summary.latestVersion !== 1 && (
          <Link
            to="/flows/$flowId/compare"
            params={params}
            search={{ from: Math.max(number - 1, 1), to: Math.max(number, 2) }}
            className={linkClass}
          >
            Compare
          </Link>
        )}
        {canGoLive && (
          <Link to="/flows/$flowId/publish" params={params} search={{ version: number }} className={linkClass}>
            {verb} this version
          </Link>
        )}
        {mayEdit && <RestoreButton number={number} />}
      </div>
      <div className="relative flex min-h-0 flex-1">
        <Loaded query={version}>
          {({ document }) => (view === 'canvas' ? <FlowCanvas flow={document} /> : <Source flow={document} />)}
        </Loaded>
      </div>
    </section>
  );
}
