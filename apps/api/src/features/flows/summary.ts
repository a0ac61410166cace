import type { FlowSummary, VersionSummary } from '@signalbox/contracts/flows';
import type { TriggerKind } from '@signalbox/graph';
import type { Transaction } from '../../platform/database/database.ts';
import type { Flow, FlowVersion } from '../../platform/database/generated/client.ts';
import { notFound } from '../../platform/http/api-error.ts';

export type FlowRow = Omit<Flow, 'draft'>;
export const WITHOUT_DRAFT = { draft: true } as const;

export function summaryOf(row: FlowRow): FlowSummary {
  return {
    id: row.id,
    slug: row.slug,
    name: row.name,
    description: row.description,
    stepCount: row.stepCount,
    triggers: row.triggers as TriggerKind[],
    isPolicy: row.triggers.includes('request'),
    isEntryPolicy: row.isEntryPolicy ?? false,
    locked: row.locked,
    folderId: row.folderId,
    tags: row.tags,
    ownerId: row.ownerId,
    revision: row.revision,
    unsaved: row.draftHash !== row.latestHash,
    latestVersion: row.latestVersion,
    publishedVersion: row.publishedVersion,
    previousVersion: row.publishedBefore.at(-1) ?? null,
    updatedAt: row.updatedAt.toISOString(),
    updatedBy: row.updatedBy,
  };
}

export function versionSummaryOf({
  number,
  note,
  createdAt,
  createdBy,
}: Omit<FlowVersion, 'document'>): VersionSummary {
  return { number, note, createdAt: createdAt.toISOString(), createdBy };
}

/** Reads a flow and keeps other writers from it until the transaction ends. Runs may still refer to it meanwhile. */
export async function holdFlow(tx: Transaction, id: string): Promise<FlowRow> {
  await tx.$executeRaw`select from flows where id = ${id} for no key update`;
  return (await tx.flow.findUnique({ where: { id }, omit: WITHOUT_DRAFT })) ?? notFound('flow');
}
