import { counted } from '@signalbox/conditions';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Page } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { EraseDialog } from './erase-dialog.tsx';
import { USER_DATA } from './refresh.ts';
import { UserRunList } from './user-run-list.tsx';
import { ValuesTable } from './values-table.tsx';

export function UserPage({ id }: { id: string }): ReactNode {
  const held = useQuery({
    queryKey: [USER_DATA, 'held', id],
    queryFn: () => api.get('/users/held', { query: { id } }),
  });
  const [isErasing, setErasing] = useState(false);
  const { data } = held;
  const summary =
    data &&
    Object.entries({
      chat: data.chats,
      'other run': data.runs - data.chats,
      file: data.files,
      review: data.reviews,
      rating: data.ratings,
      'data set row': data.dataRows,
      value: data.values.length,
    }).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return (
    <Page
      title={id}
      description={summary?.join(' · ')}
      actions={
        <>
          <Link to="/users" className={buttonClass()}>
            All users
          </Link>
          <Button variant="danger" icon={Trash2} disabled={!data} onClick={() => setErasing(true)}>
            Erase user
          </Button>
        </>
      }
    >
      <Section title="Memory">
        <Loaded query={held}>
          {({ values }) =>
            values.length > 0 ? (
              <ValuesTable label="Memory" values={values} />
            ) : (
              <NoneYet>No flow remembers them.</NoneYet>
            )
          }
        </Loaded>
      </Section>
      <UserRunList id={id} />
      {isErasing && data && <EraseDialog id={id} held={data} onClose={() => setErasing(false)} />}
    </Page>
  );
}
