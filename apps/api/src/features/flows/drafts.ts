import type { StaleDetails } from '@signalbox/contracts/flows';
import { checkFlow, type Flow } from '@signalbox/graph';
import { type Caller, isAdmin, type SignedIn } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { type DraftColumns, draftColumnsOf } from './facts.ts';
import { holdFolder } from './hold-folder.ts';
import { LiveFlows } from './live-flows.ts';
import { freeSlug } from './slugs.ts';
import { type FlowRow, holdFlow, WITHOUT_DRAFT } from './summary.ts';

export interface DraftWrite {
  id: string;
  /** The revision that the writer started from. Without one, the change applies to whatever is there. */
  revision?: number;
  by: Caller;
}

export interface Placing {
  slug?: string;
  folderId?: string | null;
  tags?: string[];
}

export async function createFlow(
  tx: Transaction,
  document: Flow,
  by: SignedIn | null,
  { slug: wantedSlug, folderId, tags }: Placing = {},
): Promise<FlowRow> {
  if (by && typeof folderId === 'string') await holdFolder(tx, by, folderId);
  const slug = await freeSlug(tx, document.name, wantedSlug);
  const data = { ...draftColumnsOf(document), slug, folderId, tags, ownerId: by?.id, updatedBy: by?.name };
  return tx.flow.create({ data, omit: WITHOUT_DRAFT });
}

export async function writeDraft(tx: Transaction, { id, revision, by }: DraftWrite, document: Flow): Promise<FlowRow> {
  return storeDraft(tx, await holdFlow(tx, id), { revision, by }, draftColumnsOf(document));
}

/** For a flow that the transaction holds. */
export async function storeDraft(
  tx: Transaction,
  row: FlowRow,
  { revision, by }: Omit<DraftWrite, 'id'>,
  columns: DraftColumns,
): Promise<FlowRow> {
  // A write that is sent again because its answer was lost has an old revision, but overwrites nothing.
  if (columns.draftHash === row.draftHash) return row;
  if (revision !== undefined && revision !== row.revision) {
    const details: StaleDetails = { revision: row.revision, updatedBy: row.updatedBy };
    const message = `${row.updatedBy ?? 'Someone'} has changed this flow since revision ${revision}. Read it again, and make your change to that.`;
    throw new ApiError(409, message, { code: 'stale', details });
  }
  if (columns.name !== row.name) await admitRename(tx, row, columns.name, by);
  const data = { ...columns, revision: row.revision + 1, updatedAt: new Date(), updatedBy: by.name };
  return tx.flow.update({ where: { id: row.id }, data, omit: WITHOUT_DRAFT });
}

/** A draft's name is the flow's at once, with no publishing, and reviewers and the audit log know a policy by it. */
export async function whyNotRename(tx: Transaction, row: FlowRow, by: Caller): Promise<string | undefined> {
  if (isAdmin(by) || !(await LiveFlows.read(tx)).decidesRequests(row.slug)) return undefined;
  return `This flow is a live policy, or one calls it, so only an admin can rename it. Keep the name "${row.name}".`;
}

async function admitRename(tx: Transaction, row: FlowRow, name: string, by: Caller): Promise<void> {
  const { id, name: from } = row;
  const refusal = await whyNotRename(tx, row, by);
  if (refusal) throw new ApiError(403, refusal, { field: 'name' });
  await recordAudit(tx, { actor: by, action: 'flow.renamed', subject: name, subjectId: id, details: { from } });
}

/** Changes some fields of the draft and leaves the rest as they are stored. */
export async function amendDraft(tx: Transaction, write: DraftWrite, fields: Partial<Flow>): Promise<FlowRow> {
  return writeDraft(tx, write, checkFlow({ ...(await holdDraft(tx, write.id)), ...fields }));
}

/** The stored draft, which nobody else can change until the transaction ends. */
export async function holdDraft(tx: Transaction, id: string): Promise<Flow> {
  await holdFlow(tx, id);
  return JSON.parse((await tx.flow.findUniqueOrThrow({ where: { id }, select: { draft: true } })).draft);
}
