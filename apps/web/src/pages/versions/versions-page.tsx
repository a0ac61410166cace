import type { VersionSummary } from '@signalbox/contracts/flows';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { versionsQuery } from '../../api/flows.ts';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { Badge } from '../../ui/badge.tsx';
import { cn } from '../../ui/cn.ts';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { VersionView } from './version-view.tsx';

function VersionLink({ version, shown }: { version: VersionSummary; shown: boolean }): ReactNode {
  const { id, publishedVersion, isEntryPolicy } = useFlowSummary();
  return (
    <Link
      to="/flows/$flowId/versions"
      params={{ flowId: id }}
      search={{ version: version.number }}
      className={cn('block rounded-md px-2.5 py-2 hover:bg-hover', shown && 'bg-hover')}
    >
      <span className="flex items-center justify-between font-medium">
        Version {version.number}{' '}
        {version.number === publishedVersion && (
          <Badge tone="passed" lamp>
            {isEntryPolicy ? 'Active' : 'Published'}
          </Badge>
        )}
      </span>
      {version.note && <span className="wrap-anywhere line-clamp-3 text-muted">{version.note}</span>}
      <span className="block truncate text-muted text-xs">
        <RelativeTime time={version.createdAt} /> {version.createdBy && `· ${version.createdBy}`}
      </span>
    </Link>
  );
}

export function VersionsPage({ flowId, chosen }: { flowId: string; chosen?: number }): ReactNode {
  return (
    <Loaded query={useQuery(versionsQuery(flowId))}>
      {(versions) => {
        const shown = chosen ?? versions[0]?.number;
        if (!shown) {
          return (
            <Empty icon={History} title="No versions yet">
              Save checks the draft and keeps it as a version, which never changes.
            </Empty>
          );
        }
        return (
          <div className="flex min-h-0 flex-1">
            <nav aria-label="Versions" className="w-64 shrink-0 space-y-px overflow-y-auto border-r bg-surface p-2">
              {versions.map((version) => (
                <VersionLink key={version.number} version={version} shown={version.number === shown} />
              ))}
            </nav>
            <VersionView key={shown} number={shown} />
          </div>
        );
      }}
    </Loaded>
  );
}
