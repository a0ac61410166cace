import type { Rating } from '@signalbox/contracts/ratings';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';

const CHOICES = [
  { rating: 'good', label: 'Good reply', icon: ThumbsUp },
  { rating: 'bad', label: 'Bad reply', icon: ThumbsDown },
] as const;

interface RateReplyProps {
  token: string;
  chatId: string;
  position: number;
}

/** A second press takes the rating back. */
export function RateReply({ token, chatId: id, position }: RateReplyProps): ReactNode {
  const queries = useQueryClient();
  const queryKey = ['chat-ratings', id];
  const { data } = useQuery({
    queryKey,
    queryFn: () => api.get('/public/chat/:token/chats/:id/ratings', { params: { token, id } }),
    refetchOnMount: false,
  });
  const rate = useMutation({
    meta: { inline: true },
    scope: { id: queryKey.join() },
    mutationFn: (rating: Rating | null) =>
      api.put('/public/chat/:token/chats/:id/ratings/:position', { params: { token, id, position }, body: { rating } }),
    onSuccess: (ratings) => queries.setQueryData(queryKey, ratings),
  });
  const given = rate.isPending ? rate.variables : data?.ratings.find((each) => each.position === position)?.rating;
  return (
    <>
      {CHOICES.map(({ rating, label, icon }) => (
        <Button
          key={rating}
          variant="ghost"
          icon={icon}
          aria-label={label}
          aria-pressed={given === rating}
          className="min-h-8! min-w-9! px-0"
          onClick={() => rate.mutate(given === rating ? null : rating)}
        />
      ))}
      {rate.isError && (
        <p role="alert" className="ml-2 text-failed text-xs">
          Your rating was not saved.
        </p>
      )}
    </>
  );
}
