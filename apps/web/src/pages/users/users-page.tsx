import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { Input } from '../../ui/input.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Page } from '../../ui/page.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { rowLinkClass, Table } from '../../ui/table.tsx';
import { USER_DATA } from './refresh.ts';
import { ValuesTable } from './values-table.tsx';

export function UsersPage(): ReactNode {
  const [search, setSearch] = useState('');
  return (
    <Page
      title="User data"
      description="What is held about those who use your flows. Open a user to see it all, or to erase it."
    >
      <Input
        type="search"
        aria-label="Search"
        placeholder="A user id, a WhatsApp number or a key"
        className="max-w-sm"
        maxLength={200}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <UserList search={search} />
      <KeyedValues search={search} />
    </Page>
  );
}

function UserList({ search }: { search: string }): ReactNode {
  const list = useInfiniteQuery({
    queryKey: [USER_DATA, 'list', search],
    queryFn: ({ pageParam: after, signal }) => api.get('/users', { query: { search, after }, signal }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ users }) => users),
    placeholderData: keepPreviousData,
  });
  const none = search
    ? 'No user matches.'
    : 'None yet. A user is signed in by your site, named by an API key, or writes on WhatsApp.';
  return (
    <Section title="Users">
      <Loaded query={list}>
        {(users) =>
          users.length === 0 ? (
            <NoneYet>{none}</NoneYet>
          ) : (
            <Table
              label="Users"
              rows={users}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: 'Id',
                  className: 'wrap-anywhere',
                  cell: ({ id }) => (
                    <Link to="/users" search={{ id }} className={rowLinkClass}>
                      {id}
                    </Link>
                  ),
                },
                { header: 'Runs and chats', className: 'text-muted', cell: ({ runs }) => runs },
                { header: 'Values', className: 'text-muted', cell: ({ values }) => values },
                {
                  header: 'Last seen',
                  className: 'text-muted',
                  cell: (user) => <RelativeTime time={user.lastSeenAt} />,
                },
              ]}
            />
          )
        }
      </Loaded>
      {list.hasNextPage && (
        <Button className="self-center" busy={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          Show more
        </Button>
      )}
    </Section>
  );
}

function KeyedValues({ search }: { search: string }): ReactNode {
  const keyed = useQuery({
    queryKey: [USER_DATA, 'keyed', search],
    queryFn: ({ signal }) => api.get('/memory', { query: { search }, signal }),
    placeholderData: keepPreviousData,
  });
  const { values = [], count = 0 } = keyed.data ?? {};
  const cut = `The latest ${values.length} of ${count.toLocaleString('en')}. Search for a key to find others.`;
  return (
    <Section title="Memory under keys" description={count > values.length ? cut : undefined}>
      <Loaded query={keyed}>
        {() =>
          count === 0 ? (
            <NoneYet>{search ? 'No key matches.' : 'No flow has kept a value under a key.'}</NoneYet>
          ) : (
            <ValuesTable label="Memory under keys" values={values} />
          )
        }
      </Loaded>
    </Section>
  );
}
