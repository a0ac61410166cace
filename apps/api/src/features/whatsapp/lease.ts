import { randomUUID } from 'node:crypto';
import { CALL_LIMITS } from '@signalbox/providers/limits';
import type { Db, Transaction } from '../../platform/database/database.ts';
import type { Prisma, WhatsAppSender } from '../../platform/database/generated/client.ts';

/** Longer than one send can take. It is renewed before each. */
const LEASE_MS = (CALL_LIMITS.toolSeconds + 30) * 1000;

export class LeaseLostError extends Error {}

/** One process's turn at a sender. It is what keeps their messages in order, however many servers there are. */
export class SenderLease {
  sender: WhatsAppSender;
  readonly #db: Db;
  readonly #where: { id: string; heldBy: string | null };

  private constructor(db: Db, sender: WhatsAppSender) {
    this.#db = db;
    this.sender = sender;
    this.#where = { id: sender.id, heldBy: sender.heldBy };
  }

  /** Nothing, unless the sender is due and free. */
  static async take(db: Db, id: string): Promise<SenderLease | undefined> {
    const [sender] = await db.whatsAppSender.updateManyAndReturn({
      where: { id, heldBy: null, dueAt: { lte: new Date() } },
      data: { heldBy: randomUUID(), heldUntil: new Date(Date.now() + LEASE_MS), dueAt: null },
    });
    return sender && new SenderLease(db, sender);
  }

  /** Renews the lease as well. It throws if that has run out, and so takes back the rest of its transaction. */
  async update(change: Prisma.WhatsAppSenderUncheckedUpdateManyInput, tx: Transaction = this.#db): Promise<void> {
    const data = { ...change, heldUntil: new Date(Date.now() + LEASE_MS) };
    const [sender] = await tx.whatsAppSender.updateManyAndReturn({ where: this.#where, data });
    if (!sender) throw new LeaseLostError();
    this.sender = sender;
  }

  /** An earlier time, set by what came in meanwhile, stands. */
  async release(dueAt: Date | undefined): Promise<void> {
    await this.#db.$executeRaw`
      update whatsapp_senders set "heldBy" = null, "heldUntil" = null, "dueAt" = least("dueAt", ${dueAt ?? null}::timestamp)
      where id = ${this.#where.id} and "heldBy" = ${this.#where.heldBy}`;
  }
}
