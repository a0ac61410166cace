import type { Flow } from '@signalbox/graph';
import { FlowDocument, LIVE_LIMITS } from '@signalbox/live';
import type { Transaction } from '../../platform/database/database.ts';
import type { DraftUpdate } from '../../platform/database/generated/client.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { holdDraft } from '../flows/drafts.ts';
import type { FlowRow } from '../flows/summary.ts';

/** The updates are folded into one when there are this many, or this many bytes of them. */
const FOLD_AT = { updates: 100, bytes: 8 * 2 ** 20 };
/** These stay, so that another server that is a little behind need not read the whole document again. */
const RECENT_UPDATES = 20;

type Head = Pick<DraftUpdate, 'seq' | 'token' | 'lineage'>;
const HEAD = { seq: true, token: true, lineage: true } as const;

/** Something that the document gained. */
export interface Gain {
  update: Uint8Array;
  /** The update that an editor submitted, and so has. */
  isSubmitted: boolean;
}

/**
 * A flow's shared document, in step with its rows. Use it only in a transaction that holds the flow, and throw it
 * away if that fails.
 *
 * The flow's `draft` column is written with every update, and it alone is what the rest of the server reads and
 * writes. When the column has changed by other means, the difference is written into the document before all else.
 */
export class StoredDocument {
  readonly document = new FlowDocument();
  /** It had outgrown its flow, and the rows now hold a new document. */
  isSuperseded = false;
  readonly #flowId: string;
  #head: Head;
  #draftHash: string | undefined;
  #source: 'rows' | 'server' | 'editor' = 'rows';
  #gains: Gain[] = [];
  #unstored: Uint8Array[] = [];
  #unfolded = { updates: 0, bytes: 0 };

  /** The first editor to open a flow seeds its document. */
  static async load(tx: Transaction, flow: FlowRow): Promise<StoredDocument> {
    const rows = await tx.draftUpdate.findMany({ where: { flowId: flow.id }, orderBy: { seq: 'asc' } });
    const first = rows[0] ?? (await seed(tx, flow.id, await holdDraft(tx, flow.id)));
    const stored = new StoredDocument(first);
    await stored.#read(tx, flow, rows.slice(1));
    stored.takeGains();
    return stored;
  }

  private constructor({ flowId, data, ...head }: DraftUpdate) {
    this.#flowId = flowId;
    this.#head = head;
    this.document.receive(data);
    this.document.onUpdate((update) => {
      this.#gains.push({ update, isSubmitted: this.#source === 'editor' });
      if (this.#source !== 'rows') this.#unstored.push(update);
    });
  }

  get lineage(): string {
    return this.#head.lineage;
  }

  /** Whether a look with no lock shows nothing new. */
  async isCurrent(db: Pick<Transaction, 'draftUpdate'>): Promise<boolean> {
    const last = await db.draftUpdate.findFirst({
      where: { flowId: this.#flowId },
      orderBy: { seq: 'desc' },
      select: { token: true, flow: { select: { draftHash: true } } },
    });
    return last?.token === this.#head.token && last.flow.draftHash === this.#draftHash;
  }

  /** False if the rows no longer go on from what it has read: they were folded, or the database was restored. */
  async catchUp(tx: Transaction, flow: FlowRow): Promise<boolean> {
    const { seq, token } = this.#head;
    const where = { flowId: flow.id, seq: { gte: seq } };
    const [known, next] = await tx.draftUpdate.findMany({ where, orderBy: { seq: 'asc' }, select: HEAD, take: 2 });
    if (known?.token !== token) return false;
    const rows =
      next && (await tx.draftUpdate.findMany({ where: { ...where, seq: { gt: seq } }, orderBy: { seq: 'asc' } }));
    await this.#read(tx, flow, rows ?? []);
    return true;
  }

  /** Gives the fields of the flow that an editor's update wrote in. */
  receive(update: Uint8Array): Set<string> {
    this.#source = 'editor';
    return this.document.receive(update);
  }

  write(flow: Flow): void {
    this.#source = 'server';
    this.document.write(flow);
  }

  /** Stores what it received and wrote. `draftHash` is that of the column, which now holds the same flow. */
  async store(tx: Transaction, draftHash: string): Promise<void> {
    this.#draftHash = draftHash;
    for (const update of this.#unstored.splice(0)) {
      const data = { flowId: this.#flowId, seq: this.#head.seq + 1, lineage: this.lineage, data: Buffer.from(update) };
      this.#advance(await tx.draftUpdate.create({ data, select: HEAD }), update);
    }
    if (this.#unfolded.updates >= FOLD_AT.updates || this.#unfolded.bytes >= FOLD_AT.bytes) await this.#fold(tx);
  }

  takeGains(): Gain[] {
    return this.#gains.splice(0);
  }

  async #read(tx: Transaction, flow: FlowRow, rows: DraftUpdate[]): Promise<void> {
    this.#source = 'rows';
    if (rows.length > 0) this.document.receive(...rows.map(({ data }) => data));
    for (const { data, ...head } of rows) this.#advance(head, data);
    if (rows.length > 0 || !this.#draftHash) this.#draftHash = hashOf(JSON.stringify(this.document.flow));
    if (this.#draftHash === flow.draftHash) return;
    this.write(await holdDraft(tx, flow.id));
    await this.store(tx, flow.draftHash);
  }

  #advance(head: Head, update: Uint8Array): void {
    this.#head = head;
    this.#unfolded.updates++;
    this.#unfolded.bytes += update.length;
  }

  async #fold(tx: Transaction): Promise<void> {
    const [flowId, state] = [this.#flowId, this.document.encode()];
    const recent = this.#unfolded.bytes >= FOLD_AT.bytes ? 0 : RECENT_UPDATES;
    this.#unfolded = { updates: 0, bytes: 0 };
    const { flow } = this.document;
    if (state.length > LIVE_LIMITS.documentBytes && state.length > 2 * FlowDocument.seed(flow).length) {
      await tx.draftUpdate.deleteMany({ where: { flowId } });
      await seed(tx, flowId, flow, this.lineage);
      this.isSuperseded = true;
      return;
    }
    const seq = this.#head.seq - recent;
    // None is found if another server has just folded further.
    const { count } = await tx.draftUpdate.updateMany({ where: { flowId, seq }, data: { data: Buffer.from(state) } });
    if (count > 0) await tx.draftUpdate.deleteMany({ where: { flowId, seq: { lt: seq } } });
  }
}

/** The same draft always gives the same lineage, so editors can still merge into a backup from before it was seeded. */
function seed(tx: Transaction, flowId: string, flow: Flow, formerLineage = ''): Promise<DraftUpdate> {
  const data = Buffer.from(FlowDocument.seed(flow));
  return tx.draftUpdate.create({
    data: { flowId, seq: 0, lineage: hashOf(formerLineage + data.toString('base64')), data },
  });
}
