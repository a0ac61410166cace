import { flowSummarySchema } from '@signalbox/contracts/flows';
import { flowLabelsSchema } from '@signalbox/contracts/folders';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { holdFlow, summaryOf, WITHOUT_DRAFT } from '../flows/summary.ts';
import type { FolderDeps } from './deps.ts';

/** Tags and the owner are no part of the flow's document, and give nobody access. */
export function labelRoute(app: App, { db }: FolderDeps): void {
  app.patch(
    '/api/flows/:id',
    {
      config: { access: 'developer' },
      schema: { params, body: flowLabelsSchema, response: { 200: flowSummarySchema } },
    },
    (request) =>
      db.$transaction(async (tx) => {
        const before = await holdFlow(tx, request.params.id);
        const { ownerId = before.ownerId } = request.body;
        const tags = [...new Set(request.body.tags?.map(storable) ?? before.tags)].sort();
        const entry = { actor: personOf(request), subject: before.name, subjectId: before.id };
        if (ownerId !== before.ownerId) {
          const details = { from: await emailOf(tx, before.ownerId), to: await emailOf(tx, ownerId) };
          await recordAudit(tx, { ...entry, action: 'flow.owner-changed', details });
        }
        const [from, to] = [before.tags.join(', '), tags.join(', ')];
        if (from !== to) await recordAudit(tx, { ...entry, action: 'flow.tagged', details: { from, to } });
        return summaryOf(await tx.flow.update({ where: request.params, data: { tags, ownerId }, omit: WITHOUT_DRAFT }));
      }),
  );
}

async function emailOf(tx: Transaction, id: string | null): Promise<string> {
  return id === null ? 'Nobody' : ((await tx.user.findUnique({ where: { id } })) ?? notFound('person')).email;
}
