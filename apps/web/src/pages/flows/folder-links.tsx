import type { FlowSummary } from '@signalbox/contracts/flows';
import type { Folder } from '@signalbox/contracts/folders';
import { Link } from '@tanstack/react-router';
import { FolderClosed, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { isIn, NONE } from './filters.ts';

export function FolderIcon({ folder }: { folder: Folder }): ReactNode {
  if (folder.people) return <Lock role="img" aria-label="Limited" size={13} className="shrink-0" />;
  return <FolderClosed aria-hidden size={13} className="shrink-0" />;
}

export function FolderLinks({ folders, flows }: { folders: Folder[]; flows: FlowSummary[] }): ReactNode {
  if (folders.length === 0) return null;
  const link = (id: string | undefined, name: string, icon?: ReactNode): ReactNode => (
    <Link
      key={id}
      from="/flows/"
      search={(search) => ({ ...search, folder: id })}
      activeOptions={{ explicitUndefined: true }}
      className="flex h-7 max-w-56 items-center gap-1.5 rounded-md px-2 text-muted hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent"
    >
      {icon}
      <span className="truncate">{name}</span>
      <span className="text-xs tabular-nums">{flows.filter((flow) => isIn(id, flow)).length}</span>
    </Link>
  );
  return (
    <nav aria-label="Folders" className="flex flex-wrap gap-1">
      {link(undefined, 'All flows')}
      {folders.map((folder) => link(folder.id, folder.name, <FolderIcon folder={folder} />))}
      {flows.some(({ folderId }) => folderId === null) && link(NONE, 'No folder')}
    </nav>
  );
}
