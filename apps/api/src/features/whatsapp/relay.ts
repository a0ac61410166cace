import { runLogged } from '../../runtime/log/topics.ts';
import { converse } from './conversation.ts';
import type { WhatsAppDeps } from './deps.ts';
import { LeaseLostError, SenderLease } from './lease.ts';
import { SENDER_DUE } from './topics.ts';

/** In one process. */
const SENDERS_AT_ONCE = 16;
const AFTER_A_FAULT_MS = 5000;

/** Carries messages between senders and their chats. All that it must remember is in the database. */
export class Relay {
  readonly #deps: WhatsAppDeps;
  readonly #tending = new Map<string, Promise<void>>();
  /** By sender. It only makes replies prompt: `findUnread` finds those that nobody watches for. */
  readonly #watched = new Map<string, { runId: string; unsubscribe(): void }>();

  constructor(deps: WhatsAppDeps) {
    this.#deps = deps;
  }

  /** Begins on the senders that are due, and gives the time of the next. */
  async tendDue(): Promise<Date | undefined> {
    const senders = await this.#deps.db.whatsAppSender.findMany({
      where: { dueAt: { not: null }, heldBy: null, id: { notIn: [...this.#tending.keys()] } },
      select: { id: true, dueAt: true },
      orderBy: { dueAt: 'asc' },
      take: SENDERS_AT_ONCE + 1,
    });
    for (const { id, dueAt } of senders) {
      if (dueAt && dueAt > new Date()) return dueAt;
      if (this.#tending.size >= SENDERS_AT_ONCE || this.#deps.stopping.aborted) break;
      this.#tending.set(id, this.#tend(id));
    }
    return undefined;
  }

  /** Frees the senders of a process that has died, and marks those whose chats have moved on unwatched. */
  async findUnread(): Promise<void> {
    const { db, pubsub } = this.#deps;
    const now = new Date();
    const freed = await db.whatsAppSender.updateMany({
      where: { heldUntil: { lt: now } },
      data: { heldBy: null, heldUntil: null, dueAt: now },
    });
    const unread = await db.$executeRaw`
      update whatsapp_senders sender set "dueAt" = ${now} where "dueAt" is null and "heldBy" is null and (
        exists (select from runs where id = sender."runId" and "lastSeq" > "seqRead")
        or "runId" is null and exists (select from whatsapp_incoming where "senderId" = sender.id and text is not null)
      )`;
    if (freed.count + unread > 0) pubsub.publish(SENDER_DUE);
  }

  /** Lets the sends under way finish, so that their outcome is known. */
  async stop(): Promise<void> {
    await Promise.all(this.#tending.values());
    for (const id of this.#watched.keys()) this.#watch(id, undefined);
  }

  async #tend(id: string): Promise<void> {
    const { db, log, pubsub } = this.#deps;
    let lease: SenderLease | undefined;
    try {
      lease = await SenderLease.take(db, id);
      await lease?.release(await converse(this.#deps, lease, (runId) => this.#watch(id, runId)));
    } catch (err) {
      if (!(err instanceof LeaseLostError)) log.error({ err }, 'A WhatsApp chat failed, and will be tried again');
      // If this fails too, the lease runs out.
      await lease?.release(new Date(Date.now() + AFTER_A_FAULT_MS)).catch(() => undefined);
    }
    this.#tending.delete(id);
    // Another process may be the one that has room for what is due next.
    pubsub.publish(SENDER_DUE);
  }

  #watch(id: string, runId: string | undefined): void {
    const { db, pubsub, stopping } = this.#deps;
    const watched = this.#watched.get(id);
    if (watched?.runId === runId) return;
    watched?.unsubscribe();
    this.#watched.delete(id);
    if (!runId) return;
    const unsubscribe = pubsub.subscribe(runLogged(runId), async () => {
      if (stopping.aborted) return;
      // Whoever tends the sender next watches again, if there is more to wait for.
      this.#watch(id, undefined);
      await db.whatsAppSender.updateMany({ where: { id }, data: { dueAt: new Date() } });
      pubsub.publish(SENDER_DUE);
    });
    this.#watched.set(id, { runId, unsubscribe });
  }
}
