import { counted } from '@signalbox/conditions';
import type { Lack, Push, PushOutcome } from '@signalbox/contracts/deploy';
import type { FailedChecks } from '@signalbox/contracts/flows';
import type { Caller } from '../../platform/access/caller.ts';
import { type AuditEntry, recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { storeDraft } from '../flows/drafts.ts';
import { callsOf } from '../flows/facts.ts';
import { Overtaken, refusal } from '../flows/gates.ts';
import { LiveFlows } from '../flows/live-flows.ts';
import { Release } from '../flows/release.ts';
import { type FlowRow, holdFlow, WITHOUT_DRAFT } from '../flows/summary.ts';
import { addVersion, keepDraft } from '../flows/versions.ts';
import type { Incoming } from './incoming.ts';
import { whyOutOfReach } from './reach.ts';
import { ServerChanges } from './server-changes.ts';

export interface PushedFlow {
  /** Absent if it was refused. */
  flowId?: string;
  outcome: PushOutcome;
}

interface Context {
  caller: Caller;
  order: Push;
  /** By slug, for each flow that is to be published. */
  checks: Map<string, FailedChecks>;
  hidden: string[];
}

/** Writes the flows of a push, in a transaction that holds publishing and slugs. It goes on past a refusal, to find the rest. */
export class PushWriter {
  readonly #tx: Transaction;
  readonly #context: Context;
  /** The slugs of those whose publishing was refused. Their callers would only be refused for that. */
  readonly #heldUp = new Set<string>();

  constructor(tx: Transaction, context: Context) {
    this.#tx = tx;
    this.#context = context;
  }

  async write(flow: Incoming, lacks: Lack[]): Promise<PushedFlow> {
    const outcome: PushOutcome = { slug: flow.slug, draft: 'unchanged', overwrites: [], lacks, refusals: [] };
    try {
      return { flowId: await this.#write(flow, outcome), outcome };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { code, message } = error.body.error;
      outcome.refusals.push({ code, message });
      this.#heldUp.add(flow.slug);
      return { outcome };
    }
  }

  async #write(flow: Incoming, outcome: PushOutcome): Promise<string> {
    const { caller, order } = this.#context;
    const outOfReach = await whyOutOfReach(this.#tx, caller, flow);
    if (outOfReach) throw new ApiError(403, outOfReach);

    const before = await this.#holdOrCreate(flow, outcome);
    const file = flow.columns.draftHash;
    const published = await this.#publishedFingerprint(before);
    const changes = new ServerChanges(before, published, { by: caller.name, base: flow.base });
    const [replacesDraft, publishes] = [file !== before.draftHash, order.publish && file !== published];

    const draftChange = replacesDraft && changes.toDraft;
    const publishedChange = publishes && outcome.draft !== 'created' && changes.toPublished;
    for (const change of [draftChange, publishedChange]) {
      if (change && order.force) outcome.overwrites.push(change);
      else if (change) outcome.refusals.push({ code: 'changed-on-server', message: change });
    }
    if (draftChange && order.force) outcome.kept = await keepDraft(this.#tx, before, 'As it was before a push');
    if (replacesDraft) outcome.draft = 'updated';
    await storeDraft(this.#tx, before, { by: caller }, flow.columns);

    if (outcome.draft !== 'unchanged' || publishes) {
      const version = await this.#save(before.id, flow, outcome);
      if (publishes) await this.#publish(before.id, flow, version, outcome);
    }
    const lastPush = changes.record(file, order.publish ?? false);
    if (lastPush !== before.lastPush) await this.#tx.flow.updateMany({ where: { id: before.id }, data: { lastPush } });
    return before.id;
  }

  async #holdOrCreate({ slug, columns }: Incoming, outcome: PushOutcome): Promise<FlowRow> {
    const found = await this.#tx.flow.findUnique({ where: { slug }, select: { id: true } });
    if (found) return holdFlow(this.#tx, found.id);
    const data = { ...columns, slug, updatedBy: this.#context.caller.name };
    const row = await this.#tx.flow.create({ data, omit: WITHOUT_DRAFT });
    await this.#record('flow.created', row);
    outcome.draft = 'created';
    return row;
  }

  async #publishedFingerprint({ id: flowId, publishedVersion: number }: FlowRow): Promise<string | null> {
    if (!number) return null;
    const where = { flowId_number: { flowId, number } };
    return hashOf((await this.#tx.flowVersion.findUniqueOrThrow({ where, select: { document: true } })).document);
  }

  /** Gives the version that holds the file. One with errors stays a draft, as on the page. */
  async #save(id: string, { document, errors, columns }: Incoming, outcome: PushOutcome): Promise<number | undefined> {
    const { caller, order } = this.#context;
    const row = await holdFlow(this.#tx, id);
    if (errors.length === 0 && row.latestHash !== columns.draftHash) {
      outcome.saved = (await addVersion(this.#tx, row, document, caller.name, order.note)).version.number;
    }
    if (outcome.saved || outcome.draft === 'updated') {
      const overwrote = outcome.overwrites.length > 0 ? outcome.overwrites : undefined;
      await this.#record('flow.pushed', row, { version: outcome.saved, overwrote, kept: outcome.kept });
    }
    return errors.length === 0 ? (outcome.saved ?? row.latestVersion ?? undefined) : undefined;
  }

  async #publish(id: string, flow: Incoming, version: number | undefined, outcome: PushOutcome): Promise<void> {
    const { caller, order, checks, hidden } = this.#context;
    if (!version) {
      const message = `It has ${counted(flow.errors.length, 'error')}: ${flow.errors[0]?.message}`;
      throw new ApiError(422, message, { code: 'has-errors' });
    }
    if (callsOf(flow.document).some((slug) => this.#heldUp.has(slug))) {
      this.#heldUp.add(flow.slug);
      return;
    }
    const failed = checks.get(flow.slug);
    if (!failed) throw new Overtaken();
    const release = new Release(this.#tx, caller, await LiveFlows.read(this.#tx), await holdFlow(this.#tx, id), hidden);
    await release.publish(version, { activate: false, details: {} });
    if (failed.tests.length + failed.guarantees.length > 0) throw refusal(version, failed);
    if (order.failIfLacking && outcome.lacks.length > 0) {
      outcome.refusals.push({ code: 'lacking', message: 'The server lacks what it needs.' });
    }
    outcome.published = version;
  }

  #record(action: AuditEntry['action'], { id, name }: FlowRow, details?: object): Promise<void> {
    return recordAudit(this.#tx, { actor: this.#context.caller, action, subject: name, subjectId: id, details });
  }
}
