import type { Handover, PersonsAct } from '@signalbox/contracts/handovers';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { usePerson } from '../../api/signed-in.ts';
import { Composer } from '../../flow-ui/chat/composer.tsx';
import { useSendMessage } from '../../flow-ui/chat/use-send-message.ts';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { HandBackDialog } from './hand-back-dialog.tsx';
import { actOn } from './queries.ts';

/** What this person can do with the chat now. */
export function HandoverControls({ handover }: { handover: Handover }): ReactNode {
  const { id, status, isYours, mayReturn } = handover;
  const me = usePerson();
  const [isReturning, setReturning] = useState(false);
  // It shares the messages' scope, so that a last word goes out before the chat is let go.
  const acting = useMutation({ scope: { id }, mutationFn: (act: PersonsAct) => actOn(id, act) });
  const sending = useSendMessage(id, ({ text, key }) => actOn(id, { act: 'say', text }, key));
  const isMine = status === 'taken' && isYours;
  const button = (act: 'take' | 'leave') => ({ busy: acting.isPending, onClick: () => acting.mutate({ act }) });
  const end = async (): Promise<void> => {
    const body = 'The user can write no more in it.';
    if (await confirm({ title: 'End this chat?', body, action: 'End chat' })) acting.mutate({ act: 'end' });
  };
  return (
    <div className="flex shrink-0 flex-col gap-2 border-t p-3">
      <div className="flex flex-wrap items-center gap-2">
        <p role="status" className="wrap-anywhere mr-auto text-muted max-sm:w-full">
          {standingOf(handover, me.name)}
        </p>
        {status === 'waiting' && (
          <Button variant="primary" {...button('take')}>
            Take this chat
          </Button>
        )}
        {status === 'taken' && (isYours || me.role === 'admin') && (
          <Button size="sm" variant="ghost" {...button('leave')}>
            Put back for others
          </Button>
        )}
        {isMine && mayReturn && (
          <Button size="sm" onClick={() => setReturning(true)}>
            Hand back…
          </Button>
        )}
        {isMine && (
          <Button size="sm" onClick={end}>
            End chat
          </Button>
        )}
      </div>
      {/* Hidden, it keeps a half-written message for when the chat is taken again. */}
      <Composer onSend={sending.mutateAsync} takesLostFocus={isMine} className={isMine ? undefined : 'hidden'} />
      {isReturning && isMine && (
        <HandBackDialog
          onReturn={(text) => acting.mutate({ act: 'return', text })}
          onClose={() => setReturning(false)}
        />
      )}
    </div>
  );
}

function standingOf({ status, isYours, personName }: Handover, ownName: string): string {
  const who = isYours ? 'You' : personName;
  return {
    waiting: `The user will see you as ${ownName}.`,
    taken: isYours ? 'You have this chat.' : `${who} has this chat.`,
    returned: `${who} handed it back.`,
    ended: `${who} ended it.`,
    unanswered: 'Nobody took it in time.',
    withdrawn: 'Its run has ended.',
  }[status];
}
