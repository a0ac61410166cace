import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { isApiError } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { Empty, ErrorState, Loading } from '../../ui/states.tsx';
import type { RunFeed } from './use-run-feed.ts';

export function FeedLoading({ feed, onClose }: { feed: RunFeed; onClose: () => void }): ReactNode {
  if (isApiError(feed.error, 'not-found')) {
    return (
      <Empty icon={SearchX} title="There is no such run" action={<Button onClick={onClose}>Close</Button>}>
        Runs are deleted after the time that admins set.
      </Empty>
    );
  }
  return feed.error ? <ErrorState error={feed.error} onRetry={feed.retry} /> : <Loading />;
}
