import { Outlet, useNavigate, useParams } from '@tanstack/react-router';
import { MousePointerClick, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Shelf, useLiveReviews, useReviews } from '../../api/reviews.ts';
import { Badge } from '../../ui/badge.tsx';
import { cn } from '../../ui/cn.ts';
import { Empty } from '../../ui/states.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { ReviewList } from './review-list.tsx';

/** The list beside the open review. A phone shows one or the other. */
export function ReviewsPage({ show }: { show: Shelf }): ReactNode {
  const isOpen = useParams({ strict: false, select: (params) => 'reviewId' in params });
  const navigate = useNavigate();
  const isConnected = useLiveReviews();
  const reviews = useReviews(show);
  const { pending = 0, reviews: first = [] } = reviews.data?.pages[0] ?? {};
  return (
    <div className="flex min-h-0 flex-1">
      <title>{`${pending > 0 ? `(${pending}) ` : ''}Reviews · Signalbox`}</title>
      <Tabs
        value={show}
        onValueChange={(shelf) => navigate({ to: '.', search: { show: shelf === 'settled' ? shelf : undefined } })}
        className={cn('flex w-full min-w-0 flex-col lg:w-88 lg:shrink-0 lg:border-r', isOpen && 'max-lg:hidden')}
      >
        <header className="flex items-center justify-between gap-2 px-4 pt-4 pb-1 md:pt-7">
          <h1 className="font-semibold text-xl tracking-tight">Reviews</h1>
          {!isConnected && (
            <Badge role="status" tone="undecided" icon={WifiOff}>
              Reconnecting…
            </Badge>
          )}
        </header>
        <TabList aria-label="Reviews to show" className="px-4">
          <Tab value="pending">Waiting {pending > 0 && <Badge tone="accent">{pending}</Badge>}</Tab>
          <Tab value="settled">Settled</Tab>
        </TabList>
        <TabPanel value={show} className="flex flex-1 flex-col overflow-y-auto">
          <ReviewList show={show} query={reviews} />
        </TabPanel>
      </Tabs>
      <div className={cn('flex min-w-0 flex-1 flex-col bg-surface', !isOpen && 'max-lg:hidden')}>
        <Outlet />
        {!isOpen && first.length > 0 && (
          <Empty icon={MousePointerClick} title="Choose a review">
            It shows what is asked for, and why it came here.
          </Empty>
        )}
      </div>
    </div>
  );
}
