import { type DecideReview, MAX_COMMENT_LENGTH, type Review } from '@signalbox/contracts/reviews';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { ArrowRight, Check, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { api, isApiError } from '../../api/client.ts';
import { refreshReviews, useReviews } from '../../api/reviews.ts';
import type { ReviewFieldsState } from '../../editor/preview/forms/use-review-fields.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { cn } from '../../ui/cn.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { toneClass } from '../../ui/tones.ts';
import { DeliveryLine } from './delivery-line.tsx';
import { STATUS_LOOKS } from './review-status.tsx';

const THUMB_SIZED = 'max-md:h-11 max-md:flex-1 md:min-w-28';

/** A press that comes sooner was aimed at whatever stood there before. */
const TIME_TO_SEE_MS = 800;

function useHasBeenSeen(): boolean {
  const [hasBeenSeen, setSeen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), TIME_TO_SEE_MS);
    return () => clearTimeout(timer);
  }, []);
  return hasBeenSeen;
}

function sentenceOf({ status, decidedBy }: Review): string {
  if (decidedBy) return `${decidedBy} ${status} this`;
  return status === 'timeout' ? 'Nobody decided in time' : 'No decision is needed any more';
}

function Settlement({ review, takesFocus }: { review: Review; takesFocus: boolean }): ReactNode {
  const { status, decidedAt, comment } = review;
  const { tone, icon: Icon } = STATUS_LOOKS[status];
  const navigate = useNavigate();
  const next = useReviews('pending').data?.pages[0]?.reviews.find(({ id }) => id !== review.id);
  return (
    <div className="flex flex-wrap items-center gap-3">
      <div role="status" className={cn('flex min-w-60 flex-1 gap-2 rounded-lg px-3 py-2', toneClass[tone])}>
        <Icon aria-hidden size={14} className="mt-0.75" />
        <div className="wrap-anywhere min-w-0 text-ink">
          <span className="font-medium">{sentenceOf(review)}</span> · {decidedAt && <RelativeTime time={decidedAt} />}
          {comment && <p className="whitespace-pre-wrap">{comment}</p>}
          {status === 'withdrawn' && (
            <p>It was cancelled, its caller gave up or lost its key, or another branch denied it.</p>
          )}
          {status === 'timeout' && <p>It went to the next stage, or was denied if this was the last.</p>}
        </div>
      </div>
      {next && (
        <Button
          // The button that had the focus is gone.
          autoFocus={takesFocus}
          className={THUMB_SIZED}
          onClick={() => navigate({ to: '/reviews/$reviewId', params: { reviewId: next.id } })}
        >
          Next review <ArrowRight aria-hidden size={14} />
        </Button>
      )}
    </div>
  );
}

/** The form while the review waits, and afterwards what became of it. */
export function Decision({ review, form }: { review: Review; form: ReviewFieldsState }): ReactNode {
  const [comment, setComment] = useState('');
  const hasBeenSeen = useHasBeenSeen();
  const decide = useMutation({
    mutationFn: (answer: DecideReview) =>
      api.post('/reviews/:id/decision', { params: { id: review.id }, body: { ...answer, comment } }),
    onSettled: refreshReviews,
    meta: { inline: true },
  });
  const { error, isPending, variables } = decide;
  const refusal = error && (
    <div role="alert">
      <Callout tone="undecided">
        {error.message} {!isApiError(error, 'already-settled') && 'Try again.'}
      </Callout>
    </div>
  );
  if (review.status !== 'pending') {
    return (
      <>
        {isApiError(error, 'already-settled') && refusal}
        {review.delivery && <DeliveryLine delivery={review.delivery} />}
        <Settlement review={review} takesFocus={!decide.isIdle} />
      </>
    );
  }
  // The fields may be scrolled out of sight.
  const faulty = [...(form.faults?.keys() ?? [])];
  const button = (decision: DecideReview['decision']) => ({
    className: THUMB_SIZED,
    busy: isPending && variables.decision === decision,
    disabled: isPending || !hasBeenSeen,
    onClick: () => {
      const answer = form.answerFor(decision);
      if (answer) decide.mutate({ decision, ...answer });
    },
  });
  return (
    <>
      {refusal}
      {faulty.length > 0 && (
        <div role="alert">
          <Callout tone="undecided">Nothing is decided yet. Check {faulty.join(', ')} above.</Callout>
        </div>
      )}
      <Field
        label="Comment"
        aside={
          <span className="text-faint">{review.isRequest ? 'Optional. The agent may be told it.' : 'Optional'}</span>
        }
      >
        <Textarea
          className="max-h-32 min-h-9"
          maxLength={MAX_COMMENT_LENGTH}
          value={comment}
          onChange={(event) => setComment(event.target.value)}
        />
      </Field>
      <div className="flex justify-end gap-2">
        <CommandButton icon={X} {...button('denied')}>
          Deny
        </CommandButton>
        <CommandButton icon={Check} variant="primary" {...button('approved')}>
          Approve
        </CommandButton>
      </div>
    </>
  );
}
