import { counted } from '@signalbox/conditions';
import type { Usage, Used } from '@signalbox/contracts/used-by';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Popover } from '../../ui/popover.tsx';
import type { Column } from '../../ui/table.tsx';

type Users = Pick<Usage, 'flows' | 'hidden' | 'features'>;

const NOBODY: Users = { flows: [], hidden: 0, features: [] };

/** One request serves a whole page, and another is made whenever more is shown. */
function useUsers({ kind, name }: Used): UseQueryResult<Users> {
  return useQuery({
    queryKey: ['used-by'],
    queryFn: () => api.get('/used-by'),
    select: ({ used }) => used.find((each) => each.kind === kind && each.name === name) ?? NOBODY,
    staleTime: 0,
  });
}

export function usedByColumn<Row>(usedOf: (row: Row) => Used): Column<Row> {
  return { header: 'Used by', className: 'w-0 whitespace-nowrap', cell: (row) => <UsedBy {...usedOf(row)} /> };
}

/** Such as "2 flows, 1 feature". Empty if nothing uses it. */
function countsOf({ flows, hidden, features }: Users): string {
  const counts = Object.entries({ flow: flows.length + hidden, feature: features.length });
  return counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])).join(', ');
}

/** How many use it, which opens the list of them. */
export function UsedBy(used: Used): ReactNode {
  const { data: users } = useUsers(used);
  if (!users) return null;
  const counts = countsOf(users);
  if (!counts) return <span className="whitespace-nowrap text-faint">No flows</span>;
  return (
    <Popover
      label={`What uses ${used.name}`}
      align="end"
      trigger={
        <button
          type="button"
          aria-label={`${used.name} is used by ${counts}`}
          className="relative min-h-6 whitespace-nowrap text-muted underline hover:text-ink"
        >
          {counts}
        </button>
      }
    >
      <UserList {...users} />
    </Popover>
  );
}

/** For a question before a change. It says nothing from an earlier look, which may be out of date. */
export function UsedByNote(used: Used): ReactNode {
  const { data: users, isFetchedAfterMount, isError } = useUsers(used);
  if (isError) return <p className="text-failed">Which flows use it could not be found out.</p>;
  if (!users || !isFetchedAfterMount) return <p className="text-faint">Looking for flows that use it…</p>;
  if (!countsOf(users)) return <p className="text-muted">No flow uses it.</p>;
  return (
    <div className="flex flex-col gap-1.5">
      <p className="font-medium text-ink text-xs">Used by</p>
      <div className="max-h-48 overflow-y-auto rounded-lg border px-3 py-1.5">
        <UserList {...users} />
      </div>
    </div>
  );
}

function UserList({ flows, hidden, features }: Users): ReactNode {
  return (
    <ul aria-label="Used by">
      {flows.map(({ id, name, inDraft, inPublished }) => (
        <li key={id} className="flex min-h-6 items-baseline justify-between gap-3 py-0.5">
          <a href={`/flows/${id}`} target="_blank" rel="noreferrer" className="wrap-anywhere text-ink underline">
            {name}
          </a>
          <span className="shrink-0 text-faint text-xs">
            {inPublished ? (inDraft ? 'published and draft' : 'published') : 'draft'}
          </span>
        </li>
      ))}
      {hidden > 0 && <li className="py-0.5 text-muted">{counted(hidden, 'flow')} that you can’t see</li>}
      {features.map((feature) => (
        <li key={feature} className="py-0.5 text-ink">
          {feature}
        </li>
      ))}
    </ul>
  );
}
