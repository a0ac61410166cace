import type { Chat } from '@signalbox/contracts/chat';
import { hasEnded } from '@signalbox/contracts/runs';
import type { Runs } from '../../runtime/runs/runs.ts';
import type { StoredChat } from './chat-store.ts';

/** What a chat's user is told of the people that it depends on. A review may be in another run, such as the policy's. */
export async function peopleIn(
  runs: Runs,
  id: string,
  { status, state }: StoredChat,
): Promise<Pick<Chat, 'waitingFor' | 'person'>> {
  if (hasEnded(status)) return {};
  if (state.handover) return state.handover.person ? { person: state.handover.person } : { waitingFor: 'person' };
  const isHeldUp = status === 'waiting' && !state.waitsForMessage;
  return isHeldUp && (await runs.waitsFor({ id })) === 'review' ? { waitingFor: 'review' } : {};
}
