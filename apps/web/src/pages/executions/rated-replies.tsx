import { useQuery } from '@tanstack/react-query';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';

const MARKS = {
  good: <ThumbsUp role="img" aria-label="Good" size={14} className="mt-0.5 text-passed" />,
  bad: <ThumbsDown role="img" aria-label="Bad" size={14} className="mt-0.5 text-failed" />,
};

/** What a visitor thought of a chat's replies. That is no part of its log, as a chat can be rated after its end. */
export function RatedReplies({ runId }: { runId: string }): ReactNode {
  const { data } = useQuery({
    queryKey: ['run', runId, 'ratings'],
    queryFn: () => api.get('/runs/:runId/ratings', { params: { runId } }),
  });
  if (!data?.ratings.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section aria-label="Rated replies" tabIndex={0} className="max-h-40 shrink-0 overflow-y-auto border-b px-3 py-2">
      <h3 className="font-medium text-muted text-xs">Rated by the visitor</h3>
      <ul>
        {data.ratings.map(({ position, rating, text }) => (
          <li key={position} className="mt-1 flex gap-2">
            {MARKS[rating]}
            <span title={text} className="wrap-anywhere line-clamp-2">
              {text}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
