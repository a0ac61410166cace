import { type Caller, isAdmin, type SignedIn } from '../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import { type AuditEntry, recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { Posted } from '../../runtime/log/commands.ts';
import { withdrawRequestsOf } from '../../runtime/requests/withdraw.ts';
import { type CancelledPage, cancelPage } from '../../runtime/runs/cancel.ts';
import { setClocks } from '../clocks/set-clocks.ts';
import { CLOCKS_CHANGED } from '../clocks/topics.ts';
import type { FlowDeps } from './deps.ts';
import { keepVersions } from './kept-versions.ts';
import { LiveFlows } from './live-flows.ts';
import { type FlowRow, holdFlow, WITHOUT_DRAFT } from './summary.ts';
import { checkToolNames } from './tool-names.ts';
import { PUBLISHED_CHANGED } from './topics.ts';
import { checkNoUnfinishedRuns, unfinishedRunsOf } from './unfinished-runs.ts';
import { refuseUnsetVariables } from './unset-variables.ts';
import { refuseLimited, usesOf } from './uses.ts';

/** Makes one change to what is live, in one transaction with its audit entry, and then tells every process. */
export async function release<T>(
  { db, pubsub }: FlowDeps,
  actor: Caller,
  flowId: string,
  change: (release: Release) => Promise<T>,
): Promise<T> {
  const result = await db.$transaction(async (tx) =>
    change(
      new Release(tx, actor, await LiveFlows.hold(tx), await holdFlow(tx, flowId), await hiddenFlowIds(tx, actor)),
    ),
  );
  pubsub.publish(PUBLISHED_CHANGED, { flowId });
  pubsub.publish(CLOCKS_CHANGED);
  return result;
}

export class Release {
  readonly #tx: Transaction;
  readonly #actor: Caller;
  readonly #live: LiveFlows;
  readonly #flow: FlowRow;
  /** The flows that no refusal may name to the actor. */
  readonly #hidden: string[];

  constructor(tx: Transaction, actor: Caller, live: LiveFlows, flow: FlowRow, hidden: string[]) {
    this.#tx = tx;
    this.#actor = actor;
    this.#live = live;
    this.#flow = flow;
    this.#hidden = hidden;
    if (hidden.includes(flow.id)) notFound('flow');
    if (flow.locked) this.#requireAdmin('An admin has locked this flow');
    if (live.decidesRequests(flow.slug)) this.#requireAdmin('This flow is a policy, or a policy calls it');
  }

  /** As they stood when the lock was taken. */
  get live(): LiveFlows {
    return this.#live;
  }

  async publish(version: number, options: { activate: boolean; details: object }): Promise<FlowRow> {
    const { publishedVersion, publishedBefore } = this.#flow;
    const isEntryPolicy = options.activate || this.#flow.isEntryPolicy;
    await this.#checkVersion(version, isEntryPolicy);
    if (options.activate) await this.#replaceEntryPolicy();
    await this.#record(isEntryPolicy ? 'policy.activated' : 'flow.published', { version, ...options.details });
    const replaced = publishedVersion && publishedVersion !== version ? [publishedVersion] : [];
    return this.#update({
      publishedVersion: version,
      isEntryPolicy,
      publishedBefore: [...publishedBefore, ...replaced],
    });
  }

  async rollBack(): Promise<FlowRow> {
    const { publishedVersion, publishedBefore, isEntryPolicy } = this.#flow;
    const version = publishedBefore.at(-1);
    if (!version) throw new ApiError(409, 'No other version was published before this one.');
    await this.#checkVersion(version, isEntryPolicy);
    await this.#record(isEntryPolicy ? 'policy.rolled-back' : 'flow.rolled-back', { from: publishedVersion, version });
    return this.#update({ publishedVersion: version, publishedBefore: publishedBefore.slice(0, -1) });
  }

  async unpublish(): Promise<FlowRow> {
    const { slug, publishedVersion, publishedBefore, isEntryPolicy } = this.#flow;
    if (!publishedVersion) return this.#flow;
    this.#live.checkCanLeave(slug, this.#hidden);
    await this.#record(isEntryPolicy ? 'policy.deactivated' : 'flow.unpublished', { version: publishedVersion });
    return this.#update({
      publishedVersion: null,
      isEntryPolicy: null,
      publishedBefore: [...publishedBefore, publishedVersion],
    });
  }

  /** Gives the cancellations of the requests that its previews wait for, which go with it. */
  async remove(by: SignedIn): Promise<Posted[]> {
    this.#checkCanRemove();
    await checkNoUnfinishedRuns(this.#tx, this.#flow.id);
    await this.#record('flow.deleted');
    await keepVersions(this.#tx, this.#flow.id);
    const withdrawals: Posted[] = [];
    const previews = await this.#tx.run.findMany({
      where: { flowId: this.#flow.id, finishedAt: null },
      select: { id: true },
    });
    for (const { id } of previews) {
      withdrawals.push(...(await withdrawRequestsOf(this.#tx, id, by, 'The flow that asked was deleted.')));
    }
    // With the flow gone, nothing would hide the runs of other flows that hold its data.
    await this.#tx.run.updateMany({
      where: { origin: { id: this.#flow.id, folder: { isLimited: true } } },
      data: { adminsOnly: true },
    });
    await this.#tx.flow.deleteMany({ where: { id: this.#flow.id } });
    return withdrawals;
  }

  /** Cancels a page of the runs that keep the flow from being deleted. The audit log has each, as the runs will go. */
  async cancelRuns(id: { lt?: string; lte: string }): Promise<CancelledPage> {
    this.#checkCanRemove();
    const unfinished = unfinishedRunsOf(this.#flow.id);
    if (await this.#tx.run.count({ where: { ...unfinished, source: 'request' } })) {
      this.#requireAdmin('Requests are waiting for this policy');
    }
    return cancelPage(this.#tx, this.#actor, { ...unfinished, id });
  }

  #checkCanRemove(): void {
    if (this.#flow.isEntryPolicy) {
      throw new ApiError(409, 'This is the entry policy. Activate another, or unpublish it, first.', {
        code: 'in-use',
      });
    }
    this.#live.checkCanLeave(this.#flow.slug, this.#hidden);
  }

  async #replaceEntryPolicy(): Promise<void> {
    const [former] = await this.#tx.flow.updateManyAndReturn({
      where: { isEntryPolicy: true, id: { not: this.#flow.id } },
      data: { isEntryPolicy: null },
      omit: WITHOUT_DRAFT,
    });
    if (!former) return;
    const entry = {
      actor: this.#actor,
      action: 'policy.deactivated',
      subject: former.name,
      subjectId: former.id,
    } as const;
    await recordAudit(this.#tx, {
      ...entry,
      details: { version: former.publishedVersion, replacedBy: this.#flow.name },
    });
  }

  async #checkVersion(number: number, isEntryPolicy: boolean | null): Promise<void> {
    const where = { flowId_number: { flowId: this.#flow.id, number } };
    const { isPolicy, calls, document } = (await this.#tx.flowVersion.findUnique({ where })) ?? notFound('version');
    if (isPolicy) this.#requireAdmin('This flow is a policy');
    if (isEntryPolicy && !isPolicy) {
      throw new ApiError(422, `Version ${number} has no request trigger, so it can't be the entry policy.`, {
        code: 'not-a-policy',
      });
    }
    await refuseLimited(this.#tx, this.#actor, this.#flow.id, usesOf(JSON.parse(document)));
    this.#live.without(this.#hidden).checkCanJoin({ slug: this.#flow.slug, calls });
    await refuseUnsetVariables(this.#tx, JSON.parse(document));
    await checkToolNames(this.#tx, this.#flow.id, number, this.#hidden);
  }

  #requireAdmin(reason: string): void {
    if (!isAdmin(this.#actor)) throw new ApiError(403, `${reason}, so only an admin can do that.`);
  }

  #record(action: AuditEntry['action'], details?: object): Promise<void> {
    const { id, name } = this.#flow;
    return recordAudit(this.#tx, { actor: this.#actor, action, subject: name, subjectId: id, details });
  }

  async #update(data: Prisma.FlowUpdateInput): Promise<FlowRow> {
    const flow = await this.#tx.flow.update({ where: { id: this.#flow.id }, data, omit: WITHOUT_DRAFT });
    await setClocks(this.#tx, flow.id, flow.publishedVersion);
    return flow;
  }
}
