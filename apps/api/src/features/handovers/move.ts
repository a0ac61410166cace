import type { AnswerTo } from '@signalbox/engine';
import type { HandoverAct } from '@signalbox/graph';
import { accountOf, type SignedIn } from '../../platform/access/caller.ts';
import { type AuditEntry, recordAudit, SIGNALBOX } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Handover, Prisma } from '../../platform/database/generated/client.ts';
import { minutesFromNow } from '../../platform/timer/dates.ts';
import { type Posted, postCommand } from '../../runtime/log/commands.ts';
import type { HandoverDeps } from './deps.ts';
import { goneAt, WITHDRAWN } from './states.ts';
import { HANDOVERS_CHANGED } from './topics.ts';

export interface Move extends Pick<AnswerTo<'handover'>, 'act' | 'text'> {
  /** With none, it is the server's doing. */
  actor?: SignedIn;
  /** No two commands of a run have the same. */
  key?: string;
}

/** Sees the hand-over while nobody else can change it. It gives what is to be done, if anything, or throws. */
type Choose = (handover: Handover, tx: Transaction) => Promise<Move | undefined> | Move | undefined;

type Change = (handover: Handover, actor?: SignedIn) => Prisma.HandoverUncheckedUpdateInput;

const EFFECTS: Record<HandoverAct, { change: Change; audit?: AuditEntry['action'] }> = {
  take: {
    change: (_, actor) => ({ status: 'taken', personId: actor?.id, personName: actor?.name, dueAt: goneAt() }),
    audit: 'handover.taken',
  },
  say: { change: () => ({ dueAt: goneAt() }) },
  leave: {
    change: ({ timeoutMinutes }) => ({
      ...{ status: 'waiting', personId: null, personName: null },
      dueAt: minutesFromNow(timeoutMinutes),
    }),
    audit: 'handover.left',
  },
  return: { change: () => ({ status: 'returned', dueAt: null }), audit: 'handover.returned' },
  end: { change: () => ({ status: 'ended', dueAt: null }), audit: 'handover.ended' },
  timeout: { change: () => ({ status: 'unanswered', dueAt: null }), audit: 'handover.timed-out' },
};

/** Changes a hand-over, audits that and tells its run, all in one transaction. False if the run turns out to have ended. */
export async function moveHandover(deps: HandoverDeps, id: string, choose: Choose): Promise<boolean> {
  const { db, runs, pubsub } = deps;
  const posted = await db.$transaction(async (tx) => {
    // The run is locked first, as it is by whoever deletes it.
    await tx.$executeRaw`
      select from runs where id = (select "runId" from handovers where id = ${id}::uuid) for no key update`;
    const handover = await tx.handover.findUnique({ where: { id } });
    const move = handover && (await choose(handover, tx));
    return move ? make(tx, handover, move) : undefined;
  });
  if (!posted) return true;
  pubsub.publish(HANDOVERS_CHANGED);
  if (posted !== 'ended') await runs.deliver(posted);
  return posted !== 'ended';
}

async function make(tx: Transaction, handover: Handover, { act, text, actor, key }: Move): Promise<Posted | 'ended'> {
  const { id, runId, execution, personName } = handover;
  const { change, audit } = EFFECTS[act];
  const signed = { answer: { act, text, by: actor?.name }, account: actor && accountOf(actor) };
  const posted = await postCommand(tx, runId, { type: 'handover-act', execution, ...signed }, key);
  await tx.handover.update({ where: { id }, data: posted ? change(handover, actor) : WITHDRAWN });
  if (posted && audit) {
    // The title may quote the user, and an audit entry outlasts their erasure.
    const { flow } = await tx.run.findUniqueOrThrow({
      where: { id: runId },
      select: { flow: { select: { name: true } } },
    });
    const details = { handoverId: id, heldBy: personName ?? undefined };
    await recordAudit(tx, { actor: actor ?? SIGNALBOX, action: audit, subject: flow.name, subjectId: runId, details });
  }
  return posted ?? 'ended';
}
