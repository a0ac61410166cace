import type { PersonsAct } from '@signalbox/contracts/handovers';
import type { SignedIn } from '../../platform/access/caller.ts';
import type { Handover } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import type { HandoverDeps } from './deps.ts';
import { moveHandover } from './move.ts';

const ENDED = 'This chat has ended.';

/** Does what a person asks, if it is theirs to do. What they have done already is no fault, and is not done twice. */
export async function actOn(
  deps: HandoverDeps,
  id: string,
  actor: SignedIn,
  asked: PersonsAct,
  idempotencyKey?: string,
): Promise<void> {
  const key = idempotencyKey && hashOf(JSON.stringify(['handover', id, actor.id, idempotencyKey]));
  const isLive = await moveHandover(deps, id, async (handover, tx) => {
    const isRepeat = key && (await tx.runCommand.count({ where: { runId: handover.runId, key } }));
    if (isRepeat || isDone(handover, actor, asked)) return undefined;
    const refusal = refusalOf(handover, actor, asked);
    return refusal ? refuse(refusal) : { ...asked, actor, key };
  });
  if (!isLive) refuse(ENDED);
}

function isDone({ status, personId }: Handover, actor: SignedIn, { act }: PersonsAct): boolean {
  if (act === 'leave') return status === 'waiting';
  return personId === actor.id && status === { take: 'taken', return: 'returned', end: 'ended', say: undefined }[act];
}

function refusalOf(handover: Handover, actor: SignedIn, { act }: PersonsAct): string | undefined {
  const { status, personId, personName, mayReturn } = handover;
  if (status === 'waiting') return act === 'take' ? undefined : 'Take this chat first.';
  if (status === 'unanswered') return 'Nobody took this chat in time, so it has gone on without a person.';
  if (status === 'returned') return `${personName} has handed this chat back.`;
  if (status !== 'taken') return ENDED;
  if (personId !== actor.id)
    return act === 'leave' && actor.role === 'admin' ? undefined : `${personName} has this chat.`;
  return act === 'return' && !mayReturn
    ? 'This flow has no way on from here, so the chat can only be ended.'
    : undefined;
}

function refuse(message: string): never {
  throw new ApiError(409, message, { code: 'already-settled' });
}
