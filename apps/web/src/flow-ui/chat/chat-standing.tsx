import type { Chat } from '@signalbox/contracts/chat';
import type { ReactNode } from 'react';
import { ArrivingBubble } from './bubbles.tsx';

const WAITS = {
  person: 'Waiting for a person to join. You can keep writing.',
  review: 'A person is checking this. The answer will appear here.',
};

/** What comes after a chat's messages: the reply that is on its way or, where that is up to a person, a line to say so. */
export function ChatStanding({
  chat: { status, waitingFor, person },
  arriving,
}: {
  chat: Chat;
  arriving: string;
}): ReactNode {
  const words = person ? `You are talking to ${person}.` : waitingFor && WAITS[waitingFor];
  if (words) return <p className="wrap-anywhere py-2 text-center text-muted text-sm">{words}</p>;
  return status === 'replying' && <ArrivingBubble text={arriving} />;
}
