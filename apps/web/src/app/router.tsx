import { createRouter, Link } from '@tanstack/react-router';
import { Signpost } from 'lucide-react';
import { routeTree } from '../route-tree.gen.ts';
import { buttonClass } from '../ui/button.tsx';
import { Empty, ErrorState, Loading } from '../ui/states.tsx';
import { parseSearch } from './parse-search.ts';

export const router = createRouter({
  routeTree,
  parseSearch,
  defaultPreload: 'intent',
  defaultPendingComponent: () => <Loading />,
  defaultErrorComponent: ({ error }) => <ErrorState error={error} onRetry={() => location.reload()} />,
  defaultNotFoundComponent: () => (
    <Empty
      icon={Signpost}
      title="There is no page at this address"
      action={
        <Link to="/" className={buttonClass()}>
          Go to your flows
        </Link>
      }
    />
  ),
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
